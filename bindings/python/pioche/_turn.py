"""Where pioche_game_step leaves the next turn, so that reading it takes no second call.

A buffer belongs to one game, and only that game's steps fill it. A step holds the GIL, so the buffer is never behind
the game, however threads interleave. Any other change marks it stale, and the game then asks the library instead.

A buffer is larger than a game, so only so many are lent. A game without one is always stale.
"""

from __future__ import annotations

import ctypes
import struct

from . import _abi as abi

MOST_LENT = 4096

# Indexes into a buffer, as int32.
SEAT, COUNT = abi.Turn.seat.offset // 4, abi.Turn.count.offset // 4
STALE = -1

# For each count, reads that many moves.
READERS = tuple(struct.Struct(f"{abi.Turn.moves.offset}x{count}I").unpack_from for count in range(abi.MAX_MOVES + 1))

# What Python reads, and the pointer that the library writes through.
Buffer = tuple[memoryview, object]


def _new() -> Buffer:
    turn = abi.Turn()
    numbers = memoryview(turn).cast("B").cast("i")
    numbers[COUNT] = STALE
    return numbers, ctypes.byref(turn)


# Its two halves are different memory: what is written is never read.
NONE: Buffer = _new()[0], _new()[1]

_spare: list[Buffer] = []
_unmade = iter(range(MOST_LENT))


def borrow() -> Buffer:
    try:
        return _spare.pop()
    except IndexError:
        return NONE if next(_unmade, None) is None else _new()


def give_back(numbers: memoryview, pointer: object) -> None:
    if numbers is not NONE[0]:
        numbers[COUNT] = STALE
        _spare.append((numbers, pointer))
