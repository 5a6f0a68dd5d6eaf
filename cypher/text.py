"""Values as text for a person to read."""

import json
import math
from collections.abc import Mapping
from typing import Any

# Names come from users' files, and must not steer the terminal.
_CONTROL_CODES = {code: "?" for code in (*range(32), *range(127, 160)) if code != ord("\n")}


def printable(text: str) -> str:
    return text.translate(_CONTROL_CODES)


def finite(value: Any) -> Any:
    """With None for every number that JSON cannot hold."""
    if isinstance(value, Mapping):
        return {name: finite(item) for name, item in value.items()}
    if isinstance(value, list | tuple):
        return [finite(item) for item in value]
    return None if isinstance(value, float) and not math.isfinite(value) else value


def as_json(value: Any) -> str:
    return json.dumps(
        finite(value), ensure_ascii=False, default=lambda other: other.hex() if isinstance(other, bytes) else str(other)
    )


def readable(value: Any) -> str:
    """For a table's cell."""
    if finite(value) is None:
        return ""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, int | float):
        return f"{value:,.0f}" if isinstance(value, int) or abs(value) >= 1000 else f"{value:.3g}"
    if isinstance(value, list) and all(isinstance(item, str) for item in value):
        return printable(", ".join(value))
    return printable(value if isinstance(value, str) else as_json(value))


def shaders_in_words(count: int, kind: str | None = None) -> str:
    return " ".join(filter(None, [f"{count:,}", kind, "shader" if count == 1 else "shaders"]))
