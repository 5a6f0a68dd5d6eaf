"""Graph Data Science on graphs that are given as arrays. Nothing is written to the database."""

import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np

from shadermotif.cypher.database import Database, statement
from shadermotif.cypher.errors import ShadermotifError
from shadermotif.cypher.program import Array

#: The community algorithms, with their own options. The clusters study compares them.
ALGORITHMS: dict[str, dict[str, int]] = {
    "leiden": {"random_seed": 1},
    "louvain": {},
    "modularity_optimization": {},
    "label_propagation": {},
}
# Leiden in GDS 2.13 fails if no node moves. With gamma left at 1, one always does.
BEST_ALGORITHM = "leiden"


def require(database: Database) -> None:
    if not database.read("SHOW PROCEDURES YIELD name WHERE name = 'gds.wcc.stream' RETURN name"):
        raise ShadermotifError(
            f"The server at {database.credentials.uri} has no Graph Data Science plugin, which this command needs. "
            "Install GDS 2.13 there, or unset NEO4J_URI to use the managed server."
        )


@contextmanager
def projected(database: Database, how: str, **columns: Array) -> Iterator[str]:
    """The name of a projection that the statement `how` makes of these columns."""
    # A projection lives on one server of a cluster, so all of this goes to the writer.
    name = f"shadermotif-{uuid.uuid4().hex}"
    database.write(statement(f"gds/{how}"), name=name, **{title: own.tolist() for title, own in columns.items()})
    try:
        yield name
    finally:
        database.write("CALL gds.graph.drop($name, false) YIELD graphName RETURN graphName", name=name)


def components(database: Database, edges: Array, least: int) -> tuple[Array, Array]:
    """The nodes of connected components with `least` nodes or more, and the component of each."""
    if not len(edges):
        return np.zeros(0, np.int64), np.zeros(0, np.int64)
    with projected(database, "project_edges", sources=edges[:, 0], targets=edges[:, 1]) as name:
        row = database.write(statement("gds/stream_components"), name=name, least=least)[0]
    return np.array(row["nodes"], np.int64), np.array(row["components"], np.int64)


@contextmanager
def client(database: Database) -> Iterator[Any]:
    """The graphdatascience client. Importing it takes a second, so only the jobs that need it do."""
    from graphdatascience import GraphDataScience

    server = database.credentials
    with GraphDataScience(
        server.uri, (server.user, server.password), aura_ds=False, arrow=False, show_progress=False
    ) as gds:
        yield gds


def communities(database: Database, edges: Array, weights: Array) -> dict[int, int]:
    """The community of each node that has an edge."""
    return communities_by(database, edges, weights, [BEST_ALGORITHM])[BEST_ALGORITHM]


def communities_by(
    database: Database, edges: Array, weights: Array, algorithms: list[str]
) -> dict[str, dict[int, int]]:
    """Communities by each of these algorithms. Seeded and on one thread, they are the same on every run."""
    if not len(edges):
        return {algorithm: {} for algorithm in algorithms}
    columns = {"sources": edges[:, 0], "targets": edges[:, 1], "weights": weights}
    with projected(database, "project_weighted_edges", **columns) as name, client(database) as gds:
        graph, options = gds.graph.get(name), {"relationship_weight_property": "weight", "concurrency": 1}
        found = {a: getattr(gds, a).stream(graph, **options, **ALGORITHMS[a]) for a in algorithms}
    return {a: dict(zip(f["nodeId"].tolist(), f["communityId"].tolist(), strict=True)) for a, f in found.items()}
