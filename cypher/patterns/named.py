"""Named patterns: the rows of named.toml, and of patterns.toml in the user's home."""

import tomllib
from pathlib import Path
from typing import Any, NamedTuple

from shadermotif.cypher.errors import ShadermotifError
from shadermotif.cypher.patterns.parsing import parse
from shadermotif.cypher.patterns.pattern import Pattern, PatternError

_ISAS = ("amd", "nvidia")
_TEXTS = ("title", "explanation", "remedy", "instruction")


class NamedPattern(NamedTuple):
    name: str
    title: str
    explanation: str | None
    #: Only rows with a remedy are problems, which `check` reports.
    remedy: str | None
    #: The one instruction that already does all of this.
    instruction: str | None
    #: By instruction set, the forms that it takes.
    forms: dict[str, list[Pattern]]


def _row(name: str, row: Any) -> NamedPattern:
    if not isinstance(row, dict) or row.keys() - {*_ISAS, *_TEXTS} or not row.keys() & set(_ISAS):
        raise ValueError(f"it needs amd or nvidia, and may have only {', '.join(_TEXTS)} besides")
    forms = {isa: row[isa] if isinstance(row[isa], list) else [row[isa]] for isa in _ISAS if isa in row}
    texts = [row.get(field, "") for field in _TEXTS] + [text for own in forms.values() for text in own]
    if not all(isinstance(text, str) for text in texts):
        raise ValueError("its values must be strings")
    parsed = {isa: [parse(text) for text in own] for isa, own in forms.items()}
    return NamedPattern(
        name, row.get("title", name), row.get("explanation"), row.get("remedy"), row.get("instruction"), parsed
    )


def named_patterns(home: Path | None = None) -> dict[str, NamedPattern]:
    """A user's row replaces ours of the same name."""
    patterns = {}
    own = [home / "patterns.toml"] if home and (home / "patterns.toml").exists() else []
    for path in (Path(__file__).with_name("named.toml"), *own):
        place = str(path)
        try:
            for name, row in tomllib.loads(path.read_text(encoding="utf-8-sig")).items():
                place = f"{path}, [{name}]"
                patterns[name] = _row(name, row)
        except (ValueError, PatternError) as error:
            raise ShadermotifError(f"{place}: {error}\nCorrect it; docs/patterns.md shows a row.") from error
    return patterns


def catalogue(home: Path, *, brief: bool) -> list[dict[str, Any]]:
    rows = []
    for row in named_patterns(home).values():
        forms = {isa: [" ".join(form.text.split()) for form in own] for isa, own in row.forms.items()}
        details = (
            {"isas": " ".join(forms)} if brief else {"explanation": row.explanation, "remedy": row.remedy, **forms}
        )
        kind = "problem" if row.remedy else "instruction" if row.instruction else "idiom"
        rows.append({"name": row.name, "kind": kind, "title": row.instruction or row.title, **details})
    return rows
