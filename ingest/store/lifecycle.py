"""Rename, order and remove releases."""

from shadermotif.cypher.database import Database, Transaction, statement
from shadermotif.cypher.errors import ShadermotifError
from shadermotif.cypher.lease import writing
from shadermotif.cypher.progress import stage
from shadermotif.cypher.releases import find_release, list_releases
from shadermotif.cypher.schema import MOTIF_PROPERTIES, key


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
            for shader in (row["shader"] for row in database.read(statement("release_shaders"), key=release["key"]))
        ]

        def work(tx: Transaction) -> None:
            tx.run(statement("rename_release"), old=release["key"], key=key("Release", new), name=new, shaders=rows)
            _forget(tx, release["name"])

        database.atomically(work)


def put_in_order(database: Database, names: list[str]) -> None:
    """Oldest first. Releases that are not named, and later ones, follow by version-aware name."""
    with writing(database):
        keys = [find_release(database, name)["key"] for name in names]

        def work(tx: Transaction) -> None:
            tx.run(statement("order_releases"), keys=keys)
            tx.run(statement("mark_stale"))

        database.atomically(work)


def remove(database: Database, name: str) -> None:
    """The release goes in one step. Its programs follow, and the next ingest or removal takes any that were left."""
    with writing(database):
        release = find_release(database, name)

        def work(tx: Transaction) -> None:
            tx.run(statement("delete_shaders"), release=release["key"])
            tx.run("MATCH (release:Shadermotif {key: $key}) DETACH DELETE release", key=release["key"])
            _forget(tx, release["name"])

        database.atomically(work)
        remove_unused(database)


def _forget(tx: Transaction, release: str) -> None:
    """Drop the results that name a release, and the motifs that this leaves uncounted and without a note."""
    tx.run(statement("delete_studies"), name=release)
    tx.run(statement("delete_scopes"), release=release)
    tx.run(statement("mark_stale"))
    for isa, ids in tx.run("MATCH (m:Motif:Shadermotif) RETURN m.isa, collect(m.id)").values():
        kept = tx.run(statement("motifs_to_keep"), isa=isa, scope="", views=[], own=list(MOTIF_PROPERTIES)).value()
        tx.run(statement("delete_motifs"), ids=sorted(set(ids) - set(kept)))


def remove_unused(database: Database) -> None:
    """Delete what no shader uses: the programs of a removed release, or of an ingest that was interrupted."""
    unused = database.read(statement("unused_programs"))
    with stage("Deleting unused programs", len(unused)) as step:
        batch, size = [], 0
        for row in unused:
            batch.append(row["key"])
            size += row["size"]
            if size >= 2000 or row is unused[-1]:
                database.write(statement("delete_programs"), keys=batch)
                step.advance(len(batch))
                batch, size = [], 0
    database.write(statement("delete_unused_applications"))
