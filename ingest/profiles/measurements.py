"""What a profiler measured on the instructions of one listing."""

from dataclasses import dataclass


@dataclass
class Measurements:
    tool: str
