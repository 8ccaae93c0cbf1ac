"""Moves. There is one object for each move of each game, so that listing them makes nothing new."""

from __future__ import annotations

import functools
from typing import Any, SupportsIndex

from . import _arguments as arguments
from . import _native as native
from ._catalogue import catalogue
from ._errors import PiocheError, Status
from ._native import held


@functools.total_ordering
class Move:
    """A move of one of the games: `str(move)` is its notation, and `int(move)` its number."""

    __slots__ = ("_game", "_notation", "_number", "_table")
    _game: str
    _notation: str
    _number: int
    _table: tuple[Move, ...]

    def __init__(self) -> None:
        raise TypeError("moves come from a game: see Game.legal_moves() and Game.parse_move()")

    @property
    def game(self) -> str:
        """The name of the game that it belongs to."""
        return self._game

    @property
    def number(self) -> int:
        """Its number, which is the same under all options."""
        return self._number

    @property
    def notation(self) -> str:
        """Its notation, such as "play KH"."""
        return self._notation

    def __index__(self) -> int:
        return self._number

    def __str__(self) -> str:
        return self._notation

    def __format__(self, layout: str) -> str:
        return format(self._notation, layout)

    def __repr__(self) -> str:
        return f"<Move {self._notation}>"

    def __lt__(self, other: Move) -> bool:
        if not isinstance(other, Move):
            return NotImplemented
        return (self._game, self._number) < (other._game, other._number)

    def __reduce__(self) -> tuple[Any, ...]:
        return _restore, (self._game, self._number)


MoveLike = Move | SupportsIndex | str

_tables: dict[str, tuple[Move, ...]] = {}


def table(game: str) -> tuple[Move, ...]:
    """Every move of a game, by number."""
    # setdefault is atomic, so threads that race here still end up with the same objects.
    return _tables.get(game) or _tables.setdefault(game, _build(game))


def _build(game: str) -> tuple[Move, ...]:
    entry = next(entry for entry in catalogue() if entry.name == game)
    spec = arguments.spec(game, {"players": entry.max_players})
    handle = native.create(native.GameHandle, held.pioche_game_new, spec, 0)
    moves = tuple(object.__new__(Move) for _ in range(entry.move_count))
    for index, move in enumerate(moves):
        move._game, move._number, move._table = game, index, moves
        move._notation = native.text(held.pioche_game_notation, handle, index)
    return moves


def _restore(game: str, number: int) -> Move:
    return table(game)[number]


def number(move: object, moves: tuple[Move, ...]) -> int:
    """The number of a move, or the number given, if it belongs to the game whose table is `moves`."""
    if type(move) is int and 0 <= move < len(moves):
        return move
    if isinstance(move, Move):
        if move._table is moves:
            return move._number
        raise PiocheError(Status.BAD_ARGUMENT, f'"{move}" is a move of {move._game}, not of {moves[0]._game}')
    return arguments.integer(move, "a move's number", 0, len(moves) - 1, Status.MOVE_OUT_OF_RANGE)
