"""The NumPy arrays of a batch: its own, and the checks on those that it is given."""

from __future__ import annotations

import ctypes
import itertools
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, NamedTuple, cast

from . import _abi as abi
from . import _arguments as arguments
from . import _move
from ._errors import PiocheError, Status
from ._extras import require
from ._setup import Setup

if TYPE_CHECKING:
    from numpy.typing import NDArray

    Array = NDArray[Any]


class BatchArrays(NamedTuple):
    """Arrays for a batch to fill, with a row for each game. One that is None is skipped, and its work saved."""

    masks: Array | None = None
    observations: Array | None = None
    seats: Array | None = None
    rewards: Array | None = None
    done: Array | None = None


# These tell of a step, and so cannot be had from the games as they stand after it.
OF_A_STEP = "rewards", "done", "scores", "last_observations"


class Arrays:
    def __init__(self, setup: Setup, games: int, compact: bool) -> None:
        self.numpy = require("numpy", "numpy")
        self.games, self.compact, self._moves = games, compact, setup.moves
        cells = ("uint8",) if compact else ("float32",)
        self._layouts = {
            "masks": ((games, len(setup.moves)), ("bool", "uint8", "int8")),
            "observations": ((games, setup.observation_size), cells),
            "seats": ((games,), ("int32",)),
            "rewards": ((games, setup.players), ("float32",)),
            "done": ((games,), ("uint8", "int8")),
            "scores": ((games, setup.players), ("int32",)),
            "last_observations": ((games, setup.players, setup.observation_size), cells),
        }
        self.own = {name: self.new(name) for name in self._layouts}
        self.buffers = self.point_at(self.own)

    def new(self, name: str) -> Array:
        shape, types = self._layouts[name]
        try:
            return cast("Array", self.numpy.zeros(shape, types[0]))
        except (MemoryError, ValueError, OverflowError):
            raise PiocheError(Status.OUT_OF_MEMORY, f"there is not enough memory for {self.games} games") from None

    def rows_in_use(self, name: str) -> Array:
        """The games whose row of one of its own arrays is not all zeros."""
        return cast("Array", self.numpy.flatnonzero(self.own[name].reshape(self.games, -1).any(axis=1)))

    def named(self, out: BatchArrays) -> dict[str, Array]:
        if not isinstance(out, BatchArrays):
            raise PiocheError(Status.BAD_ARGUMENT, f"out must be a pioche.BatchArrays, not {arguments.shown(out)}")
        return {name: array for name, array in zip(out._fields, out, strict=True) if array is not None}

    def point_at(self, arrays: dict[str, Array]) -> abi.BatchBuffers:
        """The struct keeps the arrays alive, and NumPy then refuses to resize them."""
        buffers = abi.BatchBuffers(size=ctypes.sizeof(abi.BatchBuffers))
        for name, array in arrays.items():
            field = f"compact_{name}" if self.compact and name.endswith("observations") else name
            pointer = type(getattr(buffers, field))
            first = pointer._type_.from_buffer(self.checked(array, name, *self._layouts[name]))
            setattr(buffers, field, pointer(first))
            setattr(buffers, f"{field}_length", array.size)
        return buffers

    def check_apart(self, *arrays: Array) -> None:
        if any(itertools.starmap(self.numpy.may_share_memory, itertools.combinations(arrays, 2))):
            raise PiocheError(Status.BAD_ARGUMENT, "two of the buffers overlap")

    def checked(self, array: Any, name: str, shape: tuple[int, ...], types: tuple[str, ...]) -> Array:
        """An array that the library may write to."""
        if not isinstance(array, self.numpy.ndarray):
            fault = f"be a NumPy array, not {arguments.shown(array)}"
        elif array.shape != shape:
            fault = f"have the shape {shape}, not {array.shape}"
        elif array.dtype not in types:
            fault = f"have the dtype {' or '.join(types)}, not {array.dtype}"
        elif not (array.flags.c_contiguous and array.flags.aligned):
            fault = f"be C-contiguous and aligned, and its strides are {array.strides}"
        elif not array.flags.writeable:
            fault = "be writeable, and it is read-only"
        else:
            return cast("Array", array)
        raise PiocheError(Status.BAD_ARGUMENT, f"{name} must {fault}")

    def moves(self, moves: Any) -> Array:
        """The moves as uint32, in place if they already are."""
        numpy = self.numpy
        if not isinstance(moves, numpy.ndarray):
            numbers = [_move.number(move, self._moves) for move in arguments.sequence(moves, "moves")]
            moves = numpy.array(numbers, "uint32")
        if moves.shape != (self.games,):
            raise PiocheError(Status.BAD_ARGUMENT, f"moves must have the shape {(self.games,)}, not {moves.shape}")
        if moves.dtype != numpy.uint32 or not moves.flags.carray:
            if moves.dtype.kind not in "iu":
                raise PiocheError(Status.BAD_ARGUMENT, f"moves must have an integer dtype, not {moves.dtype}")
            given, moves = moves, moves.astype("uint32", order="C")
            if (wrapped := moves != given).any():
                game = int(wrapped.argmax())
                message = f"game {game}: there is no move with the number {given[game]}"
                raise PiocheError(Status.MOVE_OUT_OF_RANGE, message, offset=game)
        return cast("Array", moves)

    def integers(self, given: Any, what: str, below: int, status: Status = Status.BAD_ARGUMENT) -> Array:
        """One whole number or a list of them, as a new array of one dimension."""
        numpy = self.numpy
        if isinstance(given, numpy.ndarray) and given.ndim <= 1 and given.dtype.kind in "iu":
            numbers = given.reshape(-1)
            if ((numbers >= 0) & (numbers < below)).all():
                return cast("Array", numbers.astype(numpy.uintp))
            given = numbers.tolist()
        is_one = not isinstance(given, Iterable) or getattr(given, "ndim", 1) == 0
        listed = [given] if is_one else arguments.sequence(given, what)
        # NumPy 1 would take its own booleans for 0 and 1.
        listed = [bool(item) if isinstance(item, numpy.bool_) else item for item in listed]
        checked = [arguments.integer(number, f"each of the {what}", 0, below - 1, status) for number in listed]
        return cast("Array", numpy.array(checked, numpy.uintp))

    def indexes(self, given: Any, what: str) -> Array:
        """Games by their indexes, or by a flag for each."""
        if isinstance(given, self.numpy.ndarray) and given.dtype == bool and given.shape == (self.games,):
            given = self.numpy.flatnonzero(given)
        return self.integers(given, what, self.games)


def first(kind: Any, array: Array) -> Any:
    """What to pass for a pointer to the array."""
    return kind.from_buffer(array.data) if array.size else None
