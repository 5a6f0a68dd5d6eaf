"""The studies' methods, on the sample. Nothing here writes to the database."""

import numpy as np
import pytest
from sklearn.metrics import adjusted_rand_score

from shadermotif.analytics import gds
from shadermotif.analytics.studies import catalogue, clusters, neighbours, representatives, scenes, suspects
from shadermotif.analytics.studies.fingerprints import Index
from shadermotif.analytics.studies.similar import similar_shaders
from shadermotif.analytics.studies.subject import Subject
from shadermotif.cypher.errors import ShadermotifError
from shadermotif.cypher.patterns.shape import Shape
from shadermotif.cypher.selection import Selection

OLD, NEW = "mesa-22.3.6-gfx1030", "mesa-25.0.7-gfx1030"
WATER = f"{NEW}/lighting/water.ps"


@pytest.fixture(scope="module")
def subject(sample):
    return Subject.of(sample.database, Selection(NEW))


@pytest.mark.parametrize("method", ["combined", "structure", "text"])
def test_shaders_find_their_other_release(sample, subject, tmp_path, method):
    ids = [shader["id"] for shader in subject.shaders[::8]]
    found = [similar_shaders(sample.database, tmp_path, name, OLD, 1, method)[0]["shader"] for name in ids]
    assert found == [name.replace(NEW, OLD) for name in ids]


def test_similar_lists_others_nearest_first_with_shared_motifs(sample, cli, tmp_path):
    rows = cli(sample, "similar", WATER, "--release", NEW, "--limit", 40, data=True)
    assert len(rows) == 40 and WATER not in {row["shader"] for row in rows}
    assert [row["similarity"] for row in rows] == sorted((row["similarity"] for row in rows), reverse=True)
    assert any(row["largestShared"] for row in rows)
    assert rows == similar_shaders(sample.database, tmp_path, WATER, NEW, 40, recount=True)


def test_similar_explains_wrong_names(sample, tmp_path):
    with pytest.raises(ShadermotifError, match=WATER):
        similar_shaders(sample.database, tmp_path, "water.ps")
    with pytest.raises(ShadermotifError, match=f"Stored releases: {OLD}"):
        similar_shaders(sample.database, tmp_path, WATER, "nightly")


def test_the_cache_survives_damage_and_forgets_what_is_gone(sample, tmp_path):
    expected = similar_shaders(sample.database, tmp_path, WATER)
    files = set(tmp_path.rglob("*.npz"))
    for path in files:
        path.write_bytes(path.read_bytes()[:100])
    (path.parent / "gone.npz").touch()
    assert similar_shaders(sample.database, tmp_path, WATER) == expected
    catalogue.refresh(sample.database, tmp_path)
    assert set(tmp_path.rglob("*.npz")) == files


def test_structural_similarity_is_symmetric_and_one_for_itself(subject):
    index = Index.of(subject.corpus.programs)
    alike = np.array([index.similarity(program) for program in subject.corpus.programs])
    assert np.allclose(alike, alike.T, atol=1e-5) and np.allclose(alike.diagonal(), 1, atol=1e-5)
    assert np.median(alike) < 0.3


def test_knn_agrees_with_an_exact_search(sample, subject):
    vectors = neighbours.embed(subject.corpus.programs)
    cosines = vectors @ vectors.T - 2 * np.eye(len(vectors))
    found = neighbours.nearest(sample.database, vectors, 3)
    assert [row["cosines"][0] for row in found] == pytest.approx(cosines.max(axis=1), abs=1e-4)


def test_synthetic_scenes_are_recovered_through_noise(subject):
    random, counts = np.random.default_rng(1), subject.motif_counts
    casts, planted = random.permutation(len(counts))[:24].reshape(4, 6), np.repeat([0, 1, 2, 0, 3], 12)
    draws = random.poisson(0.15, (len(planted), len(counts))).astype(float)
    for frame, scene in zip(draws, planted, strict=True):
        frame[casts[scene]] += random.poisson(10, 6)
    found = scenes.find_scenes(draws, counts)
    assert found.of_frame.tolist() == planted.tolist()
    assert planted[found.representatives].tolist() == [0, 1, 2, 3]
    assert len(scenes.find_scenes(draws, counts, 2).representatives) == 2
    assert len(scenes.find_scenes(random.poisson(5, draws.shape), counts).representatives) == 1


def test_characteristics_of_a_diamond():
    shape = Shape(("load", "mul", "mul", "add"), ((0, 1, 0), (0, 2, 0), (1, 3, 0), (2, 3, 0)))
    found = clusters.characteristics(shape, {"load": "memory", "mul": "vector", "add": "vector"})
    expected = {"size": 4, "depth": 2, "fanIn": 2, "fanOut": 2, "inputs": 1, "outputs": 1, "rejoins": 1}
    assert {name: value for name, value in found.items() if value} == expected | {"memory": 0.25, "vector": 0.75}


def test_every_algorithm_finds_planted_communities(sample):
    planted = np.array([0] * 6 + [1] * 6 + [2])
    weights = (planted[:, None] == planted) - np.eye(len(planted))
    for labels in clusters.cluster(sample.database, weights, list(gds.ALGORITHMS), trial=1).values():
        assert adjusted_rand_score(planted, labels) == 1
    assert clusters.modularity(weights, planted) == pytest.approx(0.5)


def test_weights_are_the_sizes_of_planted_groups():
    features = np.repeat(np.eye(3) + 0.1, [5, 20, 2], axis=0)
    chosen, weights = representatives.choose(features, 10)
    assert weights[np.argsort(chosen)] == pytest.approx([5, 20, 2])


def test_a_selection_beats_both_baselines(subject):
    chosen, weights = representatives.choose(representatives.describe(subject, subject.motif_counts), 12)
    assert len(set(chosen)) == 12 and (weights > 0).all()
    for row in representatives.errors(subject, subject.motif_counts, chosen, weights)[:2]:
        assert row["selected"] < min(row["random"], row["largestFirst"]), row


def test_a_new_applications_own_labels_are_not_learned_from(subject):
    known = np.array([shader["application"] != "lighting" for shader in subject.shaders])
    table, labels = suspects.features(subject), (subject.sizes > np.median(subject.sizes)).astype(float)
    scores = suspects.scores(table, labels, known)
    assert scores[labels[~known] == 1].mean() > scores[labels[~known] == 0].mean()
    assert scores.tolist() == suspects.scores(table, np.where(known, labels, 1 - labels), known).tolist()
