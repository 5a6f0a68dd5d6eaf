"""The schema page, from schema.toml and the table of kinds."""

import tomllib
from pathlib import Path

from shadermotif.cypher.kinds import KINDS

Entry = dict[str, str]


def description() -> dict[str, dict[str, Entry]]:
    return tomllib.loads(Path(__file__).with_name("schema.toml").read_text())


def properties(entry: Entry) -> dict[tuple[str, ...], str]:
    return {tuple(names.split()): text for names, text in entry.items() if names not in ("about", "ends")}


def _code(names: tuple[str, ...]) -> str:
    return ", ".join(f"`{name}`" for name in names)


def markdown_table(*rows: tuple[str, ...]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in (rows[0], ("---",) * len(rows[0]), *rows[1:]))


def schema_page() -> str:
    schema = description()
    relationships = [
        (
            "`(:{1})-[:{0}]->(:{2})`".format(name, *entry["ends"].split()),
            entry.get("about", ""),
            "; ".join(f"{_code(names)}: {text}" for names, text in properties(entry).items()),
        )
        for name, entry in schema["relationships"].items()
    ]
    parts = [
        "# Schema",
        "Generated from `cypher/schema/schema.toml` by `make docs`; `shadermotif schema` prints it.",
        "## Relationships",
    ]
    parts.append(markdown_table(("relationship", "meaning", "properties"), *relationships))
    for label, entry in schema["nodes"].items():
        rows = [(_code(names), text) for names, text in properties(entry).items()]
        parts += [f"## {label}", entry["about"], markdown_table(("property", "meaning"), *rows)]
    kinds = [(f"`{name}`", kind.flow_class, kind.unit, kind.meaning) for name, kind in KINDS.items()]
    return (
        "\n\n".join([*parts, "## Kinds", markdown_table(("`kind`", "`flowClass`", "unit", "meaning"), *kinds)]) + "\n"
    )
