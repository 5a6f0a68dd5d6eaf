"""ShaderAnalyzer's published graphs: NAME_nodelist with id,CLASS rows, and NAME_edgelist with from,to rows."""

import re

from shadermotif.cypher.errors import InputError
from shadermotif.ingest.listing import Listing

_NODE = re.compile(r'\s*"?(\d+)"?\s*[,;\t ]\s*"?#?([A-Za-z_]+)"?[\s,;]*$')
_EDGE = re.compile(r'\s*"?(\d+)"?\s*[,;\t ]\s*"?(\d+)"?(?:[,;\t ]\s*\d+)?[\s,;]*$')
_CLASS = re.compile(r'^\s*"?\d+"?\s*[,;\t ]\s*"?(OTHERS|SMEM|EXPORT)\b', re.MULTILINE | re.IGNORECASE)


def is_node_list(text: str) -> bool:
    return bool(_CLASS.search(text, 0, 4096))


def is_edge_list(text: str) -> bool:
    rows = [line for line in text[:4096].split("\n")[:50] if line.strip(" ,;\t")]
    return bool(rows) and all(_EDGE.match(row) for row in rows[1:-1] or rows)


def _rows(text: str, form: re.Pattern[str], example: str) -> list[tuple[int, str, str]]:
    rows = []
    for number, line in enumerate(text.split("\n"), 1):
        if row := form.match(line):
            rows.append((number, row[1], row[2]))
        elif rows and line.strip(" ,;\t"):
            raise InputError(f"expected a row such as '{example}'. Correct or remove the line", number)
    return rows


def read_nodes(text: str) -> tuple[Listing, dict[int, int]]:
    """The nodes, and the position of each id."""
    listing, positions = Listing("paper", target="paper", flow_edges=[]), {}
    for number, node, flow_class in _rows(text, _NODE, "7,IMAGE_SAMPLE"):
        positions[int(node)] = len(listing.texts)
        listing.add(flow_class.upper(), number)
    return listing, positions


def read_edges(text: str, positions: dict[int, int]) -> list[tuple[int, int]]:
    edges = set()
    for number, source, target in _rows(text, _EDGE, "8,9"):
        if int(source) not in positions or int(target) not in positions:
            raise InputError("this edge names a node that the node list lacks. Check that the two files match", number)
        edges.add((positions[int(source)], positions[int(target)]))
    return sorted(edges)
