"""The vendor-neutral instruction kinds, and the two views of a program."""

from typing import NamedTuple


class Opcode(NamedTuple):
    opcode: str
    operation: str
    kind: str
    flowClass: str


class Kind(NamedTuple):
    flow_class: str
    unit: str
    meaning: str


UNITS = ("vector", "transcendental", "scalar", "memory", "shared", "export", "branch")

KINDS = {
    "valu": Kind("OTHERS", "vector", "arithmetic, logic and moves, for each lane"),
    "transcendental": Kind("OTHERS", "transcendental", "reciprocal, root, logarithm, exponential, sine"),
    "double": Kind("OTHERS", "vector", "64-bit floating point"),
    "matrix": Kind("OTHERS", "vector", "matrix multiply and accumulate"),
    "interpolate": Kind("OTHERS", "vector", "interpolation of a vertex attribute"),
    "crosslane": Kind("OTHERS", "vector", "moves between lanes, votes and reductions"),
    "salu": Kind("OTHERS", "scalar", "arithmetic and logic, once for the wave"),
    "constant_load": Kind("SMEM", "scalar", "scalar or constant memory"),
    "load": Kind("BUFFER_LOAD", "memory", "buffer or global load"),
    "store": Kind("BUFFER_STORE", "memory", "buffer or global store"),
    "atomic": Kind("BUFFER_STORE", "memory", "buffer or global atomic"),
    "scratch_load": Kind("BUFFER_LOAD", "memory", "load from a thread's own stack"),
    "scratch_store": Kind("BUFFER_STORE", "memory", "store to a thread's own stack"),
    "shared_load": Kind("LDS", "shared", "load from LDS or shared memory"),
    "shared_store": Kind("LDS", "shared", "store to LDS or shared memory"),
    "shared_atomic": Kind("LDS", "shared", "atomic in LDS or shared memory"),
    "shuffle": Kind("LDS", "shared", "lane exchange through the shared-memory unit"),
    "sample": Kind("IMAGE_SAMPLE", "memory", "filtered texture read"),
    "image_load": Kind("IMAGE_LOAD", "memory", "unfiltered image read"),
    "image_store": Kind("IMAGE_STORE", "memory", "image write or atomic"),
    "export": Kind("EXPORT", "export", "output of a position, attribute or colour"),
    "branch": Kind("LABEL", "branch", "branch, call or return"),
    "barrier": Kind("BARRIER", "branch", "workgroup barrier"),
    "wait": Kind("WAIT", "branch", "wait for memory operations"),
    "control": Kind("OTHERS", "branch", "hints, modes, messages, cache control and the end of a program"),
    "unknown": Kind("OTHERS", "vector", "not in the instruction tables, or not readable"),
}

MEMORY_READS = ("constant_load", "load", "scratch_load", "shared_load", "shuffle", "sample", "image_load")

EDGE_TYPES = ("FEEDS", "AWAITED_BY", "THEN")
FEEDS, AWAITED_BY, THEN = range(3)


class View(NamedTuple):
    """A label property and a set of relationship types."""

    label: str
    edges: tuple[int, ...]


VIEWS = {"dataflow": View("operation", (FEEDS, AWAITED_BY)), "flow": View("flowClass", (THEN,))}
