"""Named queries. A file opens with its question, then a line `// $name = JSON` for each parameter with a default."""

import json
import re
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple


class Query(NamedTuple):
    name: str
    question: str
    cypher: str
    parameters: list[str]
    defaults: dict[str, Any]


@cache
def library() -> dict[str, Query]:
    queries = {}
    for path in sorted(Path(__file__).parent.glob("*.cypher"), key=lambda path: path.stem):
        text = path.read_text()
        defaults = {name: json.loads(value) for name, value in re.findall(r"^// \$(\w+) = (.*)", text, re.MULTILINE)}
        parameters = sorted(set(re.findall(r"\$(\w+)", text)))
        queries[path.stem] = Query(path.stem, text.partition("\n")[0].removeprefix("// "), text, parameters, defaults)
    return queries


def catalogue() -> list[dict[str, str]]:
    def usage(query: Query, name: str) -> str:
        return f"{name}={query.defaults[name]}" if name in query.defaults else name

    return [
        {
            "query": query.name,
            "question": query.question,
            "parameters": " ".join(usage(query, p) for p in query.parameters),
        }
        for query in library().values()
    ]
