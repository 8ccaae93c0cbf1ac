"""Where a move leaves the next turn, as Move objects, so that reading it takes no second native call.

A stepper serves one game, and only that game's moves fill it. A move holds the GIL, so the stepper is never behind the
game, however threads interleave. Any other change marks it stale, and the game then asks the library instead.

A stepper is larger than a game, so only so many are lent. Other games share IDLE, which has no game: it is always
stale, and refuses every move.
"""

from __future__ import annotations

import ctypes
from array import array
from typing import Any, ClassVar

from . import _abi as abi
from . import _native as native

MOST_LENT = 4096 if native.HAS_GIL else 0

# `Stepper.head` is these two fields of the struct. A negative number in either means: ask the library.
SEAT, COUNT = 0, 1
STALE = array("i", (-1, -1))

# A pointer to the function without argtypes: converting by them costs more than the move itself.
step = native.held["pioche_stepper_apply"]


class Stepper:
    __slots__ = ("_handle", "_raw", "head", "legal", "pointer")

    # Holding every stepper keeps its handle from the garbage collector until it is given back.
    _made: ClassVar[set[Stepper]] = set()
    _spare: ClassVar[list[Stepper]] = []

    def __init__(self) -> None:
        self._handle: native.Handle | None = None
        self._raw = raw = abi.Stepper(size=ctypes.sizeof(abi.Stepper))
        self.pointer = ctypes.byref(raw)
        self.head = memoryview(raw).cast("B")[abi.Stepper.seat.offset : abi.Stepper.moves.offset].cast("i")
        self.head[:] = STALE
        # The library copies pointers to Move objects here. Those objects live for good, so none needs counting.
        self.legal: Any = (ctypes.py_object * abi.MAX_MOVES).from_buffer(raw, abi.Stepper.moves.offset)

    def attach(self, handle: native.Handle, values: ctypes.Array[ctypes.c_size_t]) -> None:
        self._handle, self._raw.game = handle, handle.value
        self._raw.values, self._raw.value_count = values, len(values)

    def detach(self) -> None:
        # In this order, the struct never points to a game that has been freed.
        self._raw.game = None
        self.head[:] = STALE
        self._handle = None

    def give_back(self) -> None:
        if self in self._made:
            self.detach()
            self._spare.append(self)

    @classmethod
    def lend(cls, handle: native.Handle, values: ctypes.Array[ctypes.c_size_t]) -> Stepper:
        try:
            stepper = cls._spare.pop()
        except IndexError:
            if len(cls._made) >= MOST_LENT:
                return IDLE
            cls._made.add(stepper := cls())
        stepper.attach(handle, values)
        return stepper


IDLE = Stepper()
