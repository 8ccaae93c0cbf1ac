"""Games played to their end natively: from a deal, from a game, or from a seat's resamples. And the exact solver."""

from __future__ import annotations

import functools
from collections.abc import Sequence

from . import _abi as abi
from . import _arguments as arguments
from . import _native as native
from . import _setup
from ._catalogue import OptionValue
from ._errors import PiocheError, Status
from ._game import Game
from ._matches import Playouts
from ._move import Move
from ._native import released
from ._slices import cores, slices
from ._table import Table, checked, private_copy

# The first slice of work is sure to be no longer than this many random moves, which is some 10 ms.
_MOVES_AT_FIRST = 200_000


def playouts(
    spec: str | Game,
    games: int = 1000,
    seed: int | None = None,
    threads: int = 1,
    *,
    first: int = 0,
    **options: OptionValue,
) -> Playouts:
    """Plays the games numbered from `first` by random moves. Neither `threads` nor splitting a run changes totals.

    They start from deals of a spec, whose option `first` can only be given in it. Or they start from where a Game
    stands, with its true hands and stock, which is for the referee alone: a seat has `rollouts`.
    """
    if isinstance(spec, Table):
        if options:
            raise PiocheError(Status.BAD_ARGUMENT, f"a Game has its options already, so {min(options)} cannot be given")
        setup, play = spec._setup, functools.partial(native.struct, abi.Playouts, released.pioche_game_playouts)
        start: object = private_copy(spec)
    else:
        start = written = arguments.spec(spec, options)
        setup, play = (
            _setup.of_spec(written),
            functools.partial(native.struct, abi.Playouts, released.pioche_playouts_run),
        )
    seed, threads = arguments.seed(seed), arguments.threads(threads)
    first, games = arguments.numbered(first, games, "games")
    least = max(16, _MOVES_AT_FIRST // setup.most_moves) * cores(threads)
    parts = [play(start, first + at, count, seed, threads) for at, count in slices(games, least)]
    return _total(parts or [play(start, first, 0, seed, threads)])


def rollouts(
    game: Game, games: int = 100, seed: int | None = None, threads: int = 1, *, level: str = "random", first: int = 0
) -> dict[Move, Playouts]:
    """For each legal move, what comes of making it in `games` resamples for the mover, numbered from `first`.

    `level` then plays every seat to the end: "random", "easy" or "medium". Every move meets the same resamples. It
    rests on what the mover knows, so it serves a follower too. Neither `threads` nor splitting a run changes totals.
    """
    table, seed, threads = checked(game), arguments.seed(seed), arguments.threads(threads)
    first, games = arguments.numbered(first, games, "games")
    given = abi.Rollouts, released.pioche_game_rollouts, private_copy(table), arguments.text(level, "a level")
    play = functools.partial(native.items, *given, capacity=64)
    parts = [play(first + at, count, seed, threads) for at, count in slices(games, 4 * cores(threads))]
    by_move = zip(*(parts or [play(first, 0, seed, threads)]), strict=True)
    return {table.all_moves[results[0].move]: _total(results) for results in by_move}


def solve(game: Game) -> dict[Move, int]:
    """For each legal move of Tausendeins, the mover's margin in this deal if both seats see every card.

    Both play for points, and those already won in the deal count. It uses every secret, so it is for the referee alone.
    """
    margins = native.items(abi.Margin, released.pioche_game_solve, private_copy(checked(game)), capacity=16)
    return {game.all_moves[each.move]: each.margin for each in margins}


def _total(parts: Sequence[abi.Playouts | abi.Rollouts]) -> Playouts:
    games = moves = draws = truncated = 0
    wins = [0] * parts[0].players
    for part in parts:
        games, moves, draws, truncated = (
            games + part.games,
            moves + part.moves,
            draws + part.draws,
            truncated + part.truncated,
        )
        wins = [total + more for total, more in zip(wins, part.wins, strict=False)]
    return Playouts(games, moves, tuple(wins), draws, truncated)
