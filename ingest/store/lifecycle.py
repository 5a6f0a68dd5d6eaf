"""Rename, order and remove releases."""

from shadermotif.cypher.bulk import change_programs
from shadermotif.cypher.database import Database, Transaction, statement
from shadermotif.cypher.errors import ShadermotifError
from shadermotif.cypher.lease import writing
from shadermotif.cypher.releases import find_release, list_releases
from shadermotif.cypher.schema.keys import MOTIF_PROPERTIES, key

_INSTRUCTIONS_A_TRANSACTION = 2000


def rename(database: Database, old: str, new: str) -> None:
    with writing(database):
        release = find_release(database, old)
        if not new.strip() or any(row["release"] == new for row in list_releases(database)):
            raise ShadermotifError(f"'{new}' is blank or already names a release. Choose another name.")
        rows = [
            {
                "old": shader["key"],
                "key": key("Shader", new, *(shader[name] for name in ("application", "name", "stage", "target"))),
                "id": new + shader["id"].removeprefix(release["name"]),
            }
            for shader in (
                row["shader"] for row in database.read(statement("releases/release_shaders"), key=release["key"])
            )
        ]

        def work(tx: Transaction) -> None:
            tx.run(
                statement("releases/rename_release"),
                old=release["key"],
                key=key("Release", new),
                name=new,
                shaders=rows,
            )
            _forget(tx, release["name"])

        database.atomically(work)
        _drop_uncounted_motifs(database)


def put_in_order(database: Database, names: list[str]) -> None:
    """Oldest first. Releases that are not named, and later ones, follow by version-aware name."""
    with writing(database):
        keys = [find_release(database, name)["key"] for name in names]

        def work(tx: Transaction) -> None:
            tx.run(statement("releases/order_releases"), keys=keys)
            tx.run(statement("releases/mark_stale"))

        database.atomically(work)


def remove(database: Database, name: str) -> None:
    """The release goes in one step. Its programs follow, and the next ingest or removal takes any that were left."""
    with writing(database):
        release = find_release(database, name)

        def work(tx: Transaction) -> None:
            tx.run(statement("releases/delete_shaders"), release=release["key"])
            tx.run("MATCH (release:Shadermotif {key: $key}) DETACH DELETE release", key=release["key"])
            _forget(tx, release["name"])

        database.atomically(work)
        _drop_uncounted_motifs(database)
        remove_unused(database)


def _forget(tx: Transaction, release: str) -> None:
    """Drop the results that name a release."""
    tx.run(statement("releases/delete_studies"), name=release)
    tx.run(statement("releases/delete_scopes"), release=release)
    tx.run(statement("releases/mark_stale"))


def _drop_uncounted_motifs(database: Database) -> None:
    """Those that no scope ranks any longer, unless they have a note. Each goes by itself, as it may have many links."""
    for row in database.read("MATCH (m:Motif:Shadermotif) RETURN m.isa AS isa, collect(m.id) AS ids"):
        kept = database.read(
            statement("motifs/to_keep"), isa=row["isa"], scope="", views=[], own=list(MOTIF_PROPERTIES)
        )
        for name in sorted(set(row["ids"]) - {motif["id"] for motif in kept}):
            database.write(statement("motifs/delete_motifs"), ids=[name])


def remove_unused(database: Database) -> None:
    """Delete what no shader uses: the programs of a removed release, or of an ingest that was interrupted."""
    unused = database.read(statement("releases/unused_programs"))
    query = statement("releases/delete_programs")
    change_programs(database, "Deleting unused programs", query, unused, _INSTRUCTIONS_A_TRANSACTION)
    database.write(statement("releases/delete_unused_applications"))
