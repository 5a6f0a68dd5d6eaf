"""What a program needs of the hardware."""

from typing import Any

from shadermotif.ingest.graph.build import Built


def resources(built: Built) -> dict[str, Any]:
    """Properties for the Program node."""
    return {}
