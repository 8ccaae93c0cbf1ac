"""What stays the same throughout a game. All the games of one spec share one copy."""

from __future__ import annotations

import ctypes
import functools
from dataclasses import dataclass

from . import _abi as abi
from . import _move
from . import _native as native
from ._catalogue import catalogue
from ._native import held


@dataclass(frozen=True, slots=True)
class Part:
    """A named stretch of an observation: `rows` times `columns` numbers, from index `offset`."""

    name: str
    offset: int
    rows: int
    columns: int

    @property
    def slice(self) -> slice:
        """Where it lies, as in `observation[part.slice]`."""
        return slice(self.offset, self.offset + self.rows * self.columns)


@dataclass(frozen=True, slots=True)
class Setup:
    spec: str
    name: str
    index: int
    players: int
    teams: tuple[int, ...]
    moves: tuple[_move.Move, ...]
    move_addresses: ctypes.Array[ctypes.c_size_t]
    most_moves: int
    observation_size: int
    observation_parts: tuple[Part, ...]
    observation_scales: tuple[int, ...]


_MOST_KEPT = 1024
_known: dict[str, Setup] = {}


def of_game(handle: native.Handle) -> Setup:
    spec = native.text(held.pioche_game_spec, handle)
    if setup := _known.get(spec):
        return setup
    info = native.struct(abi.GameInfo, held.pioche_game_info, handle)
    name = catalogue()[info.catalogue_index].name
    moves = _move.table(name)
    parts = (
        native.struct(abi.Part, held.pioche_game_observation_part, handle, index)
        for index in range(info.observation_parts)
    )
    scales = (ctypes.c_uint8 * info.observation_size)()
    native.call(held.pioche_game_observation_scales, handle, scales, len(scales))
    # Numeric options allow a great many specs, and a server may be sent them all.
    if len(_known) >= _MOST_KEPT:
        _known.clear()
    _known[spec] = setup = Setup(
        spec=spec,
        name=name,
        index=info.catalogue_index,
        players=info.players,
        teams=tuple(info.teams[: info.players]),
        moves=moves,
        move_addresses=(ctypes.c_size_t * len(moves))(*map(id, moves)),
        most_moves=info.most_moves,
        observation_size=info.observation_size,
        observation_parts=tuple(Part(part.name.decode(), part.offset, part.rows, part.columns) for part in parts),
        observation_scales=tuple(scales),
    )
    return setup


@functools.lru_cache(_MOST_KEPT)
def of_spec(spec: bytes) -> Setup:
    return of_game(native.create(native.GameHandle, held.pioche_game_new, spec, 0))
