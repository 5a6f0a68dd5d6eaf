"""Evaluate the studies on releases that are loaded and mined, in the home that SHADERMOTIF_HOME names. Only reads.

python benchmarks/studies.py similar BEFORE AFTER
python benchmarks/studies.py scenes|clusters|select|applications RELEASE
"""

import sys
from functools import partial

import numpy as np
from sklearn.metrics import adjusted_rand_score, roc_auc_score

from shadermotif.analytics.studies import clusters, representatives, scenes, suspects
from shadermotif.analytics.studies.fingerprints import Index
from shadermotif.analytics.studies.newcomer import resemblance
from shadermotif.analytics.studies.novelty import new_motifs
from shadermotif.analytics.studies.similar import best_first, refined
from shadermotif.analytics.studies.subject import Subject, one_scope, shares
from shadermotif.analytics.studies.texts import read_operands, read_texts, tf_idf_similarity
from shadermotif.cli.api import Workspace
from shadermotif.cli.printing.tables import TABLE, emit
from shadermotif.cypher.selection import Selection


def column(subject, name):
    return np.array([shader[name] for shader in subject.shaders])


def similar(database, before, after):
    """Each shader of BEFORE must find its namesake in AFTER. A shader with the namesake's very code counts too."""
    old, new = (Subject.of(database, Selection(release)) for release in (before, after))
    hashes = column(new, "hash").tolist()
    twin = {(s["application"], s["name"], s["stage"]): s["hash"] for s in new.shaders}
    truth = [twin.get((s["application"], s["name"], s["stage"])) for s in old.shaders]
    old = old.part(np.array([t not in (None, s["hash"]) for t, s in zip(truth, old.shaders, strict=True)]))
    truth = np.array([twin[s["application"], s["name"], s["stage"]] for s in old.shaders])
    queries = column(old, "hash").tolist()
    index, texts = Index.of(new.corpus.programs), (read_texts(database, queries), read_texts(database, hashes))
    operands = dict(zip(queries + hashes, read_operands(database, queries + hashes), strict=True))
    structure = [index.similarity(program) for program in old.corpus.programs]
    methods = {
        "TF-IDF, plain": tf_idf_similarity(*texts, tuned=False),
        "text (TF-IDF, tuned)": tf_idf_similarity(*texts),
        "structure": structure,
        "combined": [
            refined(own, query, hashes, partial(map, operands.get), 5)
            for own, query in zip(structure, queries, strict=True)
        ],
    }
    # The features were chosen on the first, third, fifth... application by name.
    held_out = np.isin(column(old, "application"), np.unique(column(new, "application"))[1::2])
    for method, scores in methods.items():
        hits = np.array([np.take(hashes, best_first(own, 5)) for own in scores]) == truth[:, None]
        for part, own in (("all", hits), ("held out", hits[held_out])):
            wrong = {"top1Errors": int((~own[:, 0]).sum()), "top5Errors": int((~own.any(axis=1)).sum())}
            right = {"top1": own[:, 0].mean(), "top5": own.any(axis=1).mean()}
            yield {"method": method, "applications": part, "queries": len(own), **right, **wrong}


def synthetic_draws(random, pool, count, noise, frames=240, draws=150):
    """Frames by shaders. Scenes share half of their draws, and `noise` of each frame's are of any shader."""
    common, *own = np.array_split(random.permutation(pool)[: 12 * (count + 1)], count + 1)
    usual = [random.dirichlet(np.ones(len(shaders))) for shaders in (common, *own)]
    planted = np.repeat(np.tile(np.arange(count), 2), frames // (2 * count))
    table = np.zeros((len(planted), pool.max() + 1))
    for row, scene in zip(table, planted, strict=True):
        row[pool] = noise / len(pool)
        row[common] += (1 - noise) / 2 * usual[0]
        row[own[scene]] += (1 - noise) / 2 * usual[scene + 1]
        row[:] = random.multinomial(draws, shares(row))
    return table, planted


def scene_recovery(database, release):
    """Synthetic sequences of real shaders: one for each application with 100 graphics shaders, with 1 to 6 scenes."""
    subject = Subject.of(database, Selection(release))
    application, graphics = column(subject, "application"), column(subject, "stage") != "cs"
    pools = [np.flatnonzero(graphics & (application == name)) for name in np.unique(application)]
    pools = [pool for pool in pools if len(pool) >= 100]
    for maximal in (True, False):
        counts = subject.motif_counts[:, scenes.motif_columns(subject, maximal=maximal)]
        for noise in (0.05, 0.2, 0.5):
            results = []
            for seed, pool in enumerate(pools):
                table, planted = synthetic_draws(np.random.default_rng(seed), pool, 1 + seed % 6, noise)
                found = scenes.find_scenes(table, counts[: table.shape[1]])
                right_count = len(found.representatives) == planted.max() + 1
                shown = len(set(planted[found.representatives])) / (planted.max() + 1)
                results.append([adjusted_rand_score(planted, found.of_frame), right_count, shown])
            means = zip(("randIndex", "rightCount", "scenesRepresented"), np.mean(results, axis=0), strict=True)
            yield {
                "motifs": counts.shape[1],
                "maximal": maximal,
                "noise": noise,
                "sequences": len(pools),
                **dict(means),
            }


def community_algorithms(database, release):
    found = clusters.Motifs.of(database, one_scope(database, Selection(release)), None)
    for basis in ("code", "shape", "both"):
        yield from ({"by": basis, **row} for row in clusters.compare(database, found.likeness(basis))[1])


def selection_errors(database, release, count=50):
    """The choice sees the motifs that it is tested on, so it is also made with half of them and tested on the rest."""
    subject = Subject.of(database, Selection(release))
    counts = subject.motif_counts
    chosen = representatives.choose(representatives.describe(subject, counts), count)
    yield from representatives.errors(subject, counts, *chosen)
    blind = representatives.choose(representatives.describe(subject, counts[:, ::2]), count)
    yield representatives.errors(subject, counts[:, 1::2], *blind)[0] | {"quantity": "motif mix, held-out half"}


def applications(database, release):
    """Leave out each in turn. For resemblance, half of it stays known, and ought to come first."""
    subject = Subject.of(database, Selection(release))
    application, table = column(subject, "application"), suspects.features(subject)
    for name in np.unique(application).tolist():
        known = application != name
        teacher, half = suspects.best_teacher(subject, known), known.copy()
        half[np.random.default_rng(0).permutation(np.flatnonzero(~known))[::2]] = True
        new, motifs = new_motifs(subject.part(~known), subject.part(known))
        row = {"application": name, "shaders": int((~known).sum()), "motifs": motifs, "new": len(new)}
        row["resembles"] = resemblance(subject, known)[0]["application"]
        if not half.all():
            row["ownHalfRank"] = [own["application"] for own in resemblance(subject, half)].index(name) + 1
        labels = teacher.labels[~known] if teacher else np.zeros(0)
        if {0, 1} <= set(labels):
            guesses = {"auc": suspects.scores(table, teacher.labels, known), "smallestFirstAuc": -subject.sizes[~known]}
            row["low"], labelled = int(np.nansum(labels)), ~np.isnan(labels)
            row |= {title: roc_auc_score(labels[labelled], guess[labelled]) for title, guess in guesses.items()}
        yield row


STUDIES = {
    "similar": similar,
    "scenes": scene_recovery,
    "clusters": community_algorithms,
    "select": selection_errors,
    "applications": applications,
}

if __name__ == "__main__":
    if len(sys.argv) < 3 or sys.argv[1] not in STUDIES:
        sys.exit(__doc__)
    with Workspace() as space:
        emit(STUDIES[sys.argv[1]](space.database, *sys.argv[2:]), TABLE)
