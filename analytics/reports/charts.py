"""Small charts as inline SVG. All text is escaped here."""

from collections.abc import Mapping, Sequence
from html import escape

_COLOURS = ("#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00", "#8c6d31", "#777777")
_WIDTH, _LABELS, _PLOT, _LINE, _LONGEST_LABEL = 760, 250, 440, 16, 38


def _text(x: float, y: float, words: str, anchor: str = "start") -> str:
    shown = words if len(words) <= _LONGEST_LABEL else "…" + words[1 - _LONGEST_LABEL :]
    return f'<text x="{x:.1f}" y="{y:.1f}" text-anchor="{anchor}" fill="currentColor">{escape(shown)}</text>'


def _box(x: float, y: float, width: float, height: float, colour: int) -> str:
    fill = _COLOURS[colour % len(_COLOURS)]
    return f'<rect x="{x:.1f}" y="{y:.1f}" width="{width:.1f}" height="{height:.1f}" fill="{fill}"/>'


def _figure(caption: str, height: float, parts: list[str]) -> str:
    svg = (
        f'<svg viewBox="0 0 {_WIDTH} {height:.0f}" width="{_WIDTH}" style="max-width:100%" role="img" '
        f'aria-label="{escape(caption)}" font-family="sans-serif" font-size="11">{"".join(parts)}</svg>'
    )
    return f"<figure><figcaption>{escape(caption)}</figcaption>{svg}</figure>"


def bars(caption: str, labels: Sequence[str], series: Mapping[str, Sequence[float | None]], form: str = ".1%") -> str:
    """A group of horizontal bars for each label."""
    if not labels:
        return ""
    most = max((value or 0 for values in series.values() for value in values), default=0) or 1
    parts, y = [], 4.0
    if len(series) > 1:
        for colour, name in enumerate(series):
            parts += [_box(_LABELS + 130 * colour, y, 10, 10, colour), _text(_LABELS + 130 * colour + 14, y + 9, name)]
        y += _LINE + 4
    for place, label in enumerate(labels):
        parts.append(_text(_LABELS - 6, y + 10, label, "end"))
        for colour, values in enumerate(series.values()):
            if (value := values[place]) is not None:
                width = _PLOT * max(value, 0) / most
                parts += [_box(_LABELS, y, width, 11, colour), _text(_LABELS + width + 4, y + 10, f"{value:{form}}")]
            y += 13
        y += 5
    return _figure(caption, y, parts)


def timeline(caption: str, steps: Sequence[int], groups: Sequence[int], series: Mapping[str, Sequence[float]]) -> str:
    """A band that is coloured by group, numbered from 1, over a small line for each series of shares."""
    width, parts = _PLOT / len(steps), [_text(_LABELS - 6, 14, "scene", "end")]
    starts = [place for place, group in enumerate(groups) if not place or group != groups[place - 1]]
    for start, end in zip(starts, [*starts[1:], len(steps)], strict=True):
        parts.append(_box(_LABELS + start * width, 2, (end - start) * width, _LINE, groups[start] - 1))
        if (end - start) * width > _LINE:
            parts.append(_text(_LABELS + (start + end) * width / 2, 14, str(groups[start]), "middle"))
    y = _LINE + 6
    for name, values in series.items():
        y, most = y + 30, max(values)
        points = " ".join(
            f"{_LABELS + (place + 0.5) * width:.1f},{y - 24 * value / (most or 1):.1f}"
            for place, value in enumerate(values)
        )
        parts.append(f'<polyline points="{points}" fill="none" stroke="{_COLOURS[0]}"/>')
        parts += [_text(_LABELS - 6, y - 8, name, "end"), _text(_LABELS + _PLOT + 4, y - 18, f"{most:.1%}")]
    y += _LINE
    parts += [_text(_LABELS, y, f"frame {steps[0]}"), _text(_LABELS + _PLOT, y, f"frame {steps[-1]}", "end")]
    return _figure(caption, y + 4, parts)
