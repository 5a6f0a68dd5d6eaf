"""One statement over many stored programs, in small transactions on every core."""

from operator import itemgetter

from shadermotif.cypher.batches import batched
from shadermotif.cypher.database import Database, Row
from shadermotif.cypher.progress import stage
from shadermotif.cypher.workers import in_parallel


def change_programs(database: Database, title: str, query: str, programs: list[Row], instructions: int) -> None:
    """The query takes `$programs`: rows whose `size` adds up to about so many instructions."""
    with stage(title, len(programs)) as step:

        def change(batch: list[Row]) -> None:
            database.write(query, programs=batch)
            step.advance(len(batch))

        in_parallel(change, batched(programs, itemgetter("size"), instructions))
