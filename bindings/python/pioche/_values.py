"""Small values that a game answers with."""

from __future__ import annotations

from dataclasses import dataclass

from . import _abi as abi
from ._view import Spot


def seats(bits: int) -> list[int]:
    return [seat for seat in range(abi.MAX_SEATS) if bits >> seat & 1]


def optional(number: int) -> int | None:
    return None if number == abi.NONE else number


def spot(raw: abi.Spot) -> Spot | None:
    return None if raw.zone == abi.NONE else Spot(raw.zone, optional(raw.index))


@dataclass(frozen=True, slots=True)
class Result:
    """How a game stands or ended. `winners` is empty for a draw; it and `ending` are None until the end."""

    over: bool
    truncated: bool
    winners: tuple[int, ...] | None
    scores: tuple[int, ...]
    ending: str | None

    @property
    def rewards(self) -> tuple[float, ...]:
        """For each seat, as in a batch: 1 for a win, -1 for a loss, and 0 for a draw or an unfinished game."""
        winners = self.winners or ()
        return tuple(1.0 if seat in winners else -1.0 if winners else 0.0 for seat in range(len(self.scores)))


@dataclass(frozen=True, slots=True)
class Action:
    """A move as a gesture: pick up `card` at `from_`, and aim it at `to`. Without both spots, it is a button."""

    verb: str
    card: str | None
    from_: Spot | None
    to: Spot | None


@dataclass(frozen=True, slots=True)
class ChanceRequest:
    """The chance that a game waits for. It tells what is hidden, so it is for the referee alone.

    For the kind "card" an outcome is the `Card.id` that comes next to `zone`. For "place" it is the index at which a
    card enters a hand or, with no zone, falls among the cards of the deal. Each is as likely as its share of `weights`.
    """

    kind: str
    zone: int | None
    outcomes: tuple[int, ...]
    weights: tuple[int, ...]
