"""All that one viewer has seen of a game, as text: an information state with perfect recall."""

from __future__ import annotations

import functools
import itertools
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
        if not isinstance(viewer, Viewer):
            _sort_dealt_cards(events, _hands(game.spec))
        return self.adding("".join(f"{_line(event)}\n" for event in events), self.cursor + len(events))

    def adding(self, text: str, cursor: int) -> Recall:
        last = self.chunks[-1]
        return Recall((*self.chunks, text) if len(last) > _CHUNK else (*self.chunks[:-1], last + text), cursor)

    def __str__(self) -> str:
        return "".join(self.chunks)

    def __deepcopy__(self, memo: dict[int, object]) -> Recall:
        return self


@functools.lru_cache(64)
def _hands(spec: str) -> frozenset[int]:
    return frozenset(zone.id for zone in Game(spec, 0).view(Viewer.SPECTATOR).zones if zone.kind == "hand")


def _sort_dealt_cards(events: list[dict[str, Any]], hands: frozenset[int]) -> None:
    """So that a hand reads the same in whatever order it was dealt. The events of a deal always come together."""
    for start in (index for index, event in enumerate(events) if event["kind"] == "deal"):
        deal = itertools.takewhile(lambda event: event["kind"] not in ("turn", "end"), events[start:])
        seen = [event for event in deal if event["kind"] == "card" and event["card"] and event["to"]["zone"] in hands]
        for event, card in zip(seen, sorted(event["card"] for event in seen), strict=True):
            event["card"] = card


def _line(event: dict[str, Any]) -> str:
    """Every field in order, so that different events never read the same."""
    return " ".join(map(_word, event.values()))


def _word(value: object) -> str:
    if isinstance(value, dict):
        return ":".join(map(_word, value.values()))
    return "-" if value is None else str(value)
