"""Matches between bots, and the tallies of many games."""

from __future__ import annotations

import functools
from dataclasses import dataclass

from . import _abi as abi
from . import _arguments as arguments
from . import _native as native
from . import _setup
from ._bot import Bot
from ._catalogue import OptionValue
from ._errors import PiocheError, Status
from ._native import released
from ._slices import Job, cores, slices


@dataclass(frozen=True, slots=True)
class Playouts:
    """What came of some games. `moves` leaves out dealing, and `truncated` counts the draws due to the turn limit."""

    games: int
    moves: int
    wins: tuple[int, ...]
    draws: int
    truncated: int


@dataclass(frozen=True, slots=True)
class Tally:
    """How a challenger fared: its share of the points, with a draw split among the sides, and Wilson's 95% interval."""

    wins: int
    draws: int
    losses: int
    sides: int
    score: float
    low: float
    high: float

    @classmethod
    def from_counts(cls, wins: int, draws: int, losses: int, sides: int = 2) -> Tally:
        """The tally of these counts, in games of `sides` seats or teams."""
        counts = [arguments.integer(count, "a count", 0, arguments.U64_MAX) for count in (wins, draws, losses)]
        sides = arguments.integer(sides, "sides", 2, abi.MAX_SEATS)
        raw = native.struct(abi.Tally, native.held.pioche_tally_from_counts, *counts, sides)
        return cls(raw.wins, raw.draws, raw.losses, raw.sides, raw.score, raw.low, raw.high)

    @property
    def games(self) -> int:
        """How many games it counts."""
        return self.wins + self.draws + self.losses


def arena(
    spec: str,
    challenger: Bot | str,
    opponent: Bot | str,
    deals: int = 100,
    seed: int | None = None,
    threads: int = 1,
    *,
    first: int = 0,
    **options: OptionValue,
) -> Tally:
    """Plays the deals numbered from `first` once from every side: `challenger` has that side, `opponent` the others.

    Each is a Bot, which is left as it is, or a level. With a `seed` and budgets in iterations, the counts are the same
    in every run, whatever `threads` is and however the deals are split. The option `first`, the seat that starts, can
    only be given in the spec.
    """
    written, seed, threads = arguments.spec(spec, options), arguments.seed(seed), arguments.threads(threads)
    first, deals = arguments.numbered(first, deals, "deals")
    sides = len(set(_setup.of_spec(written).teams))
    play = functools.partial(
        native.struct, abi.Tally, released.pioche_bot_arena, _private(challenger), _private(opponent), written
    )
    wins = draws = losses = 0
    for start, count in slices(deals, cores(threads)):
        # Even one deal can take minutes.
        raw = Job(functools.partial(play, first + start, count, seed, threads)).result()
        wins, draws, losses = wins + raw.wins, draws + raw.draws, losses + raw.losses
    return Tally.from_counts(wins, draws, losses, sides)


def _private(bot: Bot | str) -> native.Handle:
    """A native bot with the same settings, which no other thread can reach."""
    bot = bot if isinstance(bot, Bot) else Bot(bot)
    if not bot._handle:
        raise PiocheError(Status.NULL_POINTER, "the bot is closed")
    # One that was given no seed leaves its luck to the match's.
    return bot._create(bot._seed if bot._seed_was_given else 0)
