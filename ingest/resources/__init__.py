"""What a program needs of the hardware."""

from typing import Any

from shadermotif.ingest.graph.build import Built
from shadermotif.ingest.resources.occupancy import occupancy
from shadermotif.ingest.resources.stack import stack


def resources(built: Built) -> dict[str, Any]:
    """Properties for the Program node."""
    return {**occupancy(built.decoded, built.flow), **stack(built.decoded)} if built.flow else {}
