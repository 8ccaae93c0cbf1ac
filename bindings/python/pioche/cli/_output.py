"""Refusals, and text that is safe to send to a terminal."""

from __future__ import annotations

import re
import sys
from collections.abc import Sequence

_CONTROL = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\ud800-\udfff]")


class Refusal(Exception):
    """The command cannot go on, and its message says why."""


def plain(text: str) -> str:
    """Text from a user or a file, less whatever a terminal would obey."""
    return _CONTROL.sub("?", text)


def tell(text: str) -> None:
    print(plain(text), file=sys.stderr, flush=True)


def explain(error: Exception) -> str:
    if isinstance(error, OSError) and error.strerror:
        return f"{error.filename}: {error.strerror}" if error.filename else error.strerror
    return str(error)


def columns(rows: Sequence[Sequence[str]], alignments: str) -> str:
    """Lines up a table. `alignments` has a "<" or a ">" for each column."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    layout = "  ".join(f"{{:{side}{width}}}" for side, width in zip(alignments, widths, strict=True))
    return "\n".join(plain(layout.format(*row)).rstrip() for row in rows)
