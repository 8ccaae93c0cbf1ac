"""Fits the parts of a page into a terminal's width and height."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from rich.text import Text


def flow(items: Iterable[Text], width: int, gap: int = 1) -> list[Text]:
    """Wraps between items. Rich would also wrap at the spaces inside one."""
    lines: list[Text] = []
    for item in items:
        if lines and lines[-1].cell_len + gap + item.cell_len <= width:
            lines[-1].append(" " * gap).append_text(item)
        else:
            lines.append(Text.assemble(item))
    return lines


def fit(
    least: dict[str, list[Text]], wishes: Sequence[tuple[str, list[Text]]], width: int, height: int
) -> dict[str, list[Text]]:
    """Begins with the `least` lines of each part, and grants in order each wish for other lines that leaves room."""
    chosen = dict(least)
    for part, lines in wishes:
        others = sum(map(len, chosen.values())) - len(chosen[part])
        if others + len(lines) <= height and all(line.cell_len <= width for line in lines):
            chosen[part] = lines
    return chosen
