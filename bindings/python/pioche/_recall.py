"""All that one viewer has seen of a game, as text: an information state with perfect recall."""

from __future__ import annotations

import json
from dataclasses import dataclass
from typing import Any

from ._game import Game
from ._view import Viewer

# Searches keep many states of one game. Text is held in chunks, so that they share all but the last.
_CHUNK = 2048


@dataclass(frozen=True, slots=True)
class Recall:
    """A line for each of a viewer's events before number `cursor`."""

    chunks: tuple[str, ...] = ("",)
    cursor: int = 0

    def caught_up(self, game: Game, viewer: int | Viewer) -> Recall:
        if game.event_count(viewer) == self.cursor:
            return self
        events = json.loads(game._events_json(viewer, self.cursor, None, None))
        return self.adding("".join(f"{_line(event)}\n" for event in events), self.cursor + len(events))

    def adding(self, text: str, cursor: int) -> Recall:
        last = self.chunks[-1]
        return Recall((*self.chunks, text) if len(last) > _CHUNK else (*self.chunks[:-1], last + text), cursor)

    def __str__(self) -> str:
        return "".join(self.chunks)

    def __deepcopy__(self, memo: dict[int, object]) -> Recall:
        return self


def _line(event: dict[str, Any]) -> str:
    """Every field in order, so that different events never read the same."""
    return " ".join(map(_word, event.values()))


def _word(value: object) -> str:
    if isinstance(value, dict):
        return ":".join(map(_word, value.values()))
    return "-" if value is None else str(value)
