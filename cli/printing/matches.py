"""Matches and findings on a screen: the first few, with their listing lines."""

import textwrap
from typing import TYPE_CHECKING, Any

import typer

from shadermotif.cli.printing.tables import TABLE, Style, emit
from shadermotif.cypher.text import printable, shaders_in_words

if TYPE_CHECKING:
    from shadermotif.analytics.workbench.searching import Search

Rows = list[dict[str, Any]]
_SHOWN, _LINES = 10, 8


def emit_matches(search: "Search", matches: Rows, limit: int | None, style: Style) -> None:
    from shadermotif.analytics.workbench.findings import listing, totals

    if style != TABLE:
        emit(matches[:limit], style)
        return
    emit([totals(search, matches)], style)
    # The match that runs most often in each shader says more than one shader's many.
    hottest: dict[str, dict[str, Any]] = {}
    for match in sorted(matches, key=lambda match: -match["runs"]):
        hottest.setdefault(match["shader"], match)
    for match in list(hottest.values())[: limit or _SHOWN]:
        loop = f", loop depth {match['loopDepth']}" * bool(match["loopDepth"])
        typer.secho(printable(f"\n{match['shader']}, block {match['block']}{loop}"), bold=True)
        for row in listing(search, match):
            print(printable(f"{row['line']:>8}  {row['text']}"))
    if (more := len(hottest) - (limit or _SHOWN)) > 0:
        print(f"\n{shaders_in_words(more, 'more')}: raise --limit, or use --format csv for every match.")


def emit_findings(tables: dict[str, Rows], limit: int, style: Style) -> None:
    if style != TABLE:
        emit(tables, style)
        return
    for row in (row for row in tables["patterns"] if row["occurrences"]):
        counts = f"{row['occurrences']:,} in {shaders_in_words(row['shaders'])}, {row['inLoops']:,} of them in loops"
        typer.secho(printable(f"{row['title']} ({row['pattern']}): {counts}"), bold=True)
        for text in filter(None, (row["explanation"], row["remedy"] and f"Remedy: {row['remedy']}")):
            print(textwrap.fill(printable(text), 120, initial_indent="  ", subsequent_indent="  "))
        own = [finding for finding in tables["findings"] if finding["pattern"] == row["pattern"]]
        for finding in own[:limit]:
            lines = ", ".join(map(str, finding["lines"][:_LINES])) + ", ..." * (len(finding["lines"]) > _LINES)
            loop = f", loop depth {finding['loopDepth']}" * bool(finding["loopDepth"])
            loop += f", {finding['trips']:,} trips" if finding["trips"] else ""
            print(printable(f"    {finding['shader']}: {finding['occurrences']:,}{loop}; lines {lines}"))
        print(f"    and {shaders_in_words(len(own) - limit, 'more')}\n" if len(own) > limit else "")
    if absent := [row["pattern"] for row in tables["patterns"] if not row["occurrences"]]:
        print(printable(f"Not found: {', '.join(absent)}"))


def shortened(rows: Rows, limit: int | None, style: Style) -> Rows:
    """A screen gets the first rows, and a file all of them, unless a limit is given."""
    return rows[: limit or (2 * _SHOWN if style == TABLE else None)]
