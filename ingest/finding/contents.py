"""What one file holds, told by its content."""

import re
from collections.abc import Iterable

from shadermotif.cypher.errors import InputError
from shadermotif.ingest.finding.files import File, to_text
from shadermotif.ingest.listing import Listing, NotAListing
from shadermotif.ingest.readers import code_object, foreign, paper, reader_of

LISTING_EXTENSIONS = (".s", ".asm", ".isa", ".sass", ".amdgcn", ".disasm", ".co", ".hsaco")
_LIST = re.compile(r"(.*?)[_.-]?(node|edge)_?list(\.\w+)?", re.IGNORECASE)


class PaperPairs:
    """The paper's graphs come as NAME_nodelist and NAME_edgelist, in one folder or in two beside each other."""

    def __init__(self, files: Iterable[File]) -> None:
        self._lists: dict[tuple[str, str], list[File]] = {}
        for file in files:
            if match := _LIST.fullmatch(file.place.name):
                self._lists.setdefault((match[1], match[2].lower()), []).append(file)

    def partner(self, file: File, kind: str) -> File:
        match = _LIST.fullmatch(file.place.name)
        named = self._lists.get((match[1], kind), []) if match else []
        near = [other for other in named if other.place.parent == file.place.parent]
        near += [other for other in named if other.place.parent.parent == file.place.parent.parent]
        if not near:
            # Under another name it may be any table of numbered words.
            fault = InputError if match else NotAListing
            raise fault(f"this graph has no {kind} list. Load NAME_nodelist and NAME_edgelist together")
        return near[0]


def listings_in(file: File, data: bytes, text: str, pairs: PaperPairs) -> list[Listing]:
    """Raises NotAListing for a file of another kind. An edge list gives nothing, since its node list reads it."""
    if code_object.recognises(data):
        disassembly, target = code_object.disassemble(data)
        listings = listings_in(file, b"", to_text(disassembly), pairs)
        for listing in listings:
            listing.target = target
        return listings
    if not foreign.is_binary(text):
        if reader := reader_of(text):
            if listings := list(reader.read(text)):
                return listings
            raise _refusal(file, "there are no instructions here. Dump the listing again")
        if paper.is_node_list(text):
            return [_graph(text, pairs.partner(file, "edge"))]
        if _LIST.fullmatch(file.place.name) and (paper.is_edge_list(text) or not text.strip()):
            pairs.partner(file, "node")
            return []
    what = "the file is empty. Dump the listing again" if not text.strip() else foreign.describe(data, text)
    raise _refusal(file, what or foreign.UNKNOWN)


def _refusal(file: File, cause: str) -> InputError:
    return InputError(cause) if file.place.suffix.lower() in LISTING_EXTENSIONS else NotAListing(cause)


def _graph(text: str, edges: File) -> Listing:
    listing, positions = paper.read_nodes(text)
    try:
        listing.flow_edges = paper.read_edges(edges.read()[1], positions)
    except InputError as error:
        raise error.at(edges.shown) from None
    return listing
