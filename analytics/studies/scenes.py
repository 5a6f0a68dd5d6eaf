"""Scenes: the frames of a capture, clustered by the motifs that they run."""

from dataclasses import dataclass
from itertools import groupby

import numpy as np
from scipy import sparse
from sklearn.cluster import KMeans
from sklearn.metrics import silhouette_score

from shadermotif.analytics.studies.store import Finding, Link, releases_of, store_study
from shadermotif.analytics.studies.subject import Subject, shares, title_of
from shadermotif.cypher.database import Database, Row, Tables, statement
from shadermotif.cypher.errors import ShadermotifError
from shadermotif.cypher.program import Array
from shadermotif.cypher.progress import say, stage
from shadermotif.cypher.schema.keys import key

_MOST_SCENES, _SILHOUETTE_SAMPLE, _MOTIFS_SHOWN, _TYPICAL = 16, 2000, 8, 3
# Frames that differ only by noise reach about 0.25.
_LEAST_SILHOUETTE = 0.35
_RIDGE, _SHUFFLES, _MARGIN = 0.05, 5, 1.2


@dataclass
class Scenes:
    #: Each frame's scene, numbered by first appearance, and each scene's representative frame.
    of_frame: Array
    representatives: list[int]
    silhouette: float | None


def motif_columns(subject: Subject, *, maximal: bool) -> Array:
    """The motifs that these shaders have, or the maximal ones among them."""
    wanted = np.array([motif["maximal"] or not maximal for motif in subject.motifs])
    return np.flatnonzero(wanted & subject.motif_counts.any(axis=0))


def find_scenes(weights: Array | sparse.csr_array, counts: Array, count: int | None = None) -> Scenes:
    """`weights` is frames, in order, by shaders, and `counts` is shaders by motifs.

    With no count of scenes, the best silhouette chooses it.
    """
    # Each shader's profile has length 1, or one stray draw of a long shader would outweigh the rest of its frame.
    profiles = weights @ np.sqrt(shares(counts)) / np.maximum(weights.sum(axis=1), 1e-30)[:, None]
    points = _lasting_changes(profiles).round(9)
    distinct = len(np.unique(points, axis=0))
    if count and count > distinct:
        raise ShadermotifError(
            f"Only {distinct} of the frames differ in their motifs. Ask for that many scenes or fewer."
        )
    labels, best = np.zeros(len(points), np.int64), None
    for scenes in [count] if count else range(2, min(_MOST_SCENES, distinct, len(points) - 1) + 1):
        found = KMeans(scenes, n_init=5, random_state=0).fit_predict(points)
        score = _silhouette(points, found)
        if count or (score or 0) > (best or _LEAST_SILHOUETTE):
            labels, best = found, score
    first_frames = np.unique(labels, return_index=True)[1]
    labels = np.argsort(np.argsort(first_frames))[labels]
    representatives = []
    for scene in range(labels.max() + 1):
        own = np.flatnonzero(labels == scene)
        representatives.append(int(own[np.linalg.norm(profiles[own] - profiles[own].mean(axis=0), axis=1).argmin()]))
    return Scenes(labels, representatives, best)


def _lasting_changes(profiles: Array) -> Array:
    """The directions in which frames differ more over the capture than from one to the next, as scenes do.

    A direction must beat the same frames shuffled. If none does, order says nothing and the profiles stay as they are.
    """

    def directions(frames: Array) -> Array:
        steps = np.diff(frames, axis=0)
        noise, axes = np.linalg.eigh(steps.T @ steps)
        scaled = (frames - frames.mean(axis=0)) @ axes / np.sqrt(np.maximum(noise, 0) + _RIDGE * noise.mean() + 1e-12)
        return np.asarray(scaled @ np.linalg.svd(scaled, full_matrices=False)[2].T)

    if not np.ptp(profiles, axis=0).max() > 1e-9:
        return profiles
    found, random = directions(profiles), np.random.default_rng(0)
    by_chance = max(directions(random.permutation(profiles))[:, 0].var() for _ in range(_SHUFFLES))
    lasting = found.var(axis=0) > _MARGIN * by_chance
    return found[:, lasting] if lasting.any() else profiles


def _silhouette(points: Array, labels: Array) -> float | None:
    taken = np.random.default_rng(0).permutation(len(points))[:_SILHOUETTE_SAMPLE]
    defined = 1 < len(np.unique(labels[taken])) < len(taken)
    return float(silhouette_score(points[taken], labels[taken])) if defined else None


def study_scenes(database: Database, capture: str | None, count: int | None, *, maximal: bool) -> Tables:
    capture, timed = _capture(database, capture)
    frames = database.read(statement("studies/frames"), key=key("Capture", capture))
    shaders = database.read(statement("studies/frame_shaders"), key=key("Capture", capture))
    # The paper's files repeat a shader for each draw, so counting goes by program.
    subject = Subject(database, shaders[0]["isa"], list({shader["hash"]: shader for shader in shaders}.values()))
    columns = motif_columns(subject, maximal=maximal)
    if maximal and not len(columns):
        say("No maximal motif occurs in these frames, so all stored motifs are used.")
        columns = motif_columns(subject, maximal=False)
    if not len(columns):
        raise ShadermotifError(f"No stored motif occurs in '{capture}'. Run 'shadermotif mine' on its release.")
    motifs = [subject.motifs[column] for column in columns]
    weights, counts = _weights(frames, subject.shaders), subject.motif_counts[:, columns]
    with stage("Clustering frames"):
        scenes = find_scenes(weights, counts, count)
    # A time already grows with a shader's length, so it is spread over the shader's instructions.
    use = weights @ (counts / subject.sizes[:, None] if timed else counts)
    cover = use * [motif["size"] for motif in motifs]
    cover /= np.maximum(weights @ (np.ones(len(counts)) if timed else subject.sizes), 1e-30)[:, None]
    tables = _tables(frames, motifs, scenes, cover, weights.sum(axis=1))
    tables["capture"][0] |= {"capture": capture, "weightedBy": "time" if timed else "draws"}
    findings = []
    for scene, row in enumerate(tables["scenes"]):
        links = [Link("SPANS", frames[frame]["key"]) for frame in np.flatnonzero(scenes.of_frame == scene)]
        findings.append(
            Finding("Scene", row, [*links, Link("REPRESENTED_BY", frames[scenes.representatives[scene]]["key"])])
        )
    store_study(database, "scenes", capture, releases_of(shaders), tables, findings)
    return tables


def _capture(database: Database, name: str | None) -> tuple[str, bool]:
    rows = database.read("MATCH (c:Capture:Shadermotif) RETURN c.name AS name, c.timed AS timed ORDER BY name")
    if not rows:
        raise ShadermotifError("No frames are stored yet. Load some with 'shadermotif frames'.")
    named = [row for row in rows if name in (None, row["name"])]
    if len(named) != 1:
        cause = f"No capture is called '{name}'" if name else "Several captures are stored"
        raise ShadermotifError(f"{cause}. Name one of: {', '.join(row['name'] for row in rows[:40])}.")
    return named[0]["name"], named[0]["timed"]


def _weights(frames: list[Row], shaders: list[Row]) -> sparse.csr_array:
    number = {shader["hash"]: place for place, shader in enumerate(shaders)}
    rows = np.repeat(np.arange(len(frames)), [len(frame["hashes"]) for frame in frames])
    columns = [number[name] for frame in frames for name in frame["hashes"]]
    return sparse.csr_array((np.concatenate([frame["weights"] for frame in frames]).astype(float), (rows, columns)))


def _tables(frames: list[Row], motifs: list[Row], scenes: Scenes, cover: Array, load: Array) -> Tables:
    """`cover` is the share of each frame's work that is in each motif, and `load` is each frame's time or draws."""
    members = [np.flatnonzero(scenes.of_frame == scene) for scene in range(len(scenes.representatives))]
    means = np.array([cover[own].mean(axis=0) for own in members])
    excess = np.sqrt(means) - np.sqrt(cover.mean(axis=0))
    changing = np.argsort(-np.sqrt(cover).std(axis=0), kind="stable")[:_MOTIFS_SHOWN].tolist()
    summary = {"capture": None, "frames": len(frames), "motifs": len(motifs), "silhouette": scenes.silhouette}
    return {
        "capture": [summary],
        "scenes": [
            {
                "scene": scene + 1,
                "frames": len(own),
                "representative": frames[scenes.representatives[scene]]["frame"],
                "weight": float(shares(load)[own].sum()),
                "ranges": _ranges(frames, own),
                "typicalMotifs": [
                    motifs[m]["id"] for m in np.argsort(-excess[scene])[:_TYPICAL] if excess[scene, m] > 1e-9
                ],
            }
            for scene, own in enumerate(members)
        ],
        "motifs": [
            {"motif": motifs[m]["id"]}
            | {f"scene{scene + 1}": share for scene, share in enumerate(means[:, m].tolist())}
            | {"pattern": title_of(motifs[m])}
            for m in changing
        ],
        "frames": [
            {"frame": frame["frame"], "scene": int(scene) + 1, "draws": frame["draws"], "time": frame["time"]}
            | {motifs[m]["id"]: round(float(own[m]), 6) for m in changing}
            for frame, scene, own in zip(frames, scenes.of_frame, cover, strict=True)
        ],
    }


def _ranges(frames: list[Row], own: Array) -> str:
    runs = [list(run) for _, run in groupby(enumerate(own.tolist()), lambda pair: pair[1] - pair[0])]
    ends = [dict.fromkeys(str(frames[place]["frame"]) for _, place in (run[0], run[-1])) for run in runs]
    return ", ".join("-".join(pair) for pair in ends)
