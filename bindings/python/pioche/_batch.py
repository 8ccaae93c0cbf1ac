"""Many games that step together, for training and search. NumPy is imported with the first batch."""

from __future__ import annotations

import ctypes
import functools
import threading
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any, NamedTuple, SupportsIndex, TypeVar

from . import _abi as abi
from . import _arguments as arguments
from . import _native as native
from . import _setup
from ._arrays import OF_A_STEP, Arrays, BatchArrays, first
from ._catalogue import OptionValue
from ._copying import added_state
from ._errors import PiocheError, Status
from ._game import Game
from ._native import BatchHandle, GameHandle, held, released
from ._slices import Job
from ._table import checked, private_copy

if TYPE_CHECKING:
    from ._arrays import Array

    Indexes = SupportsIndex | Iterable[SupportsIndex] | Array

_Batch = TypeVar("_Batch", bound="Batch")

# With any other bot a step may take long, so it is made where Ctrl-C need not wait for it.
_QUICK_LEVELS = {b"random", b"easy", b"medium", *(b"skill-%d" % step for step in range(1, 8))}


class _SlowCall(NamedTuple):
    """A step or a reset that may outlive its caller. It has its own input, and writes only to `results`."""

    handle: native.Handle
    results: dict[str, Array]
    job: Job[None]

    def finish(self, arrays: dict[str, Array], buffers: abi.BatchBuffers) -> Exception | None:
        """Waits for the call, and fills the arrays. If the call was refused, it gives the error instead."""
        if error := self.job.wait():
            return error
        native.call(released.pioche_batch_observe, self.handle, buffers)
        for name in self.results.keys() & arrays.keys():
            rows = self.results["done"] == 2 if name == "last_observations" else slice(None)
            arrays[name][rows] = self.results[name][rows]
        return None


class Batch:
    """Games of one spec that step together. `bots` gives seats to levels: `{1: "medium"}`.

    Each step overwrites these arrays in place, unless it is given others for the first five:

    - `masks`, bool (games, moves): the legal moves.
    - `observations`, float32 (games, size): the mover's knowledge; zeros in a finished game.
    - `seats`, int32 (games,): the mover, or -1 in a finished game.
    - `rewards`, float32 (games, players): 1 for a win and -1 for a loss, in the step that ends the game.
    - `done`, uint8 (games,): 1 if the game has ended by its rules, and 2 if by its turn limit.
    - `scores`, int32 (games, players): as `Game.scores`; the final ones in the step that ends the game.
    - `last_observations`, float32 (games, players, size): where `done` is 2, each seat's last observation.

    With `compact`, observations are uint8: each number times its entry in `observation_scales`.
    """

    __slots__ = (
        "__dict__",
        "__weakref__",
        "_arrays",
        "_handle",
        "_interrupted",
        "_lock",
        "_quick",
        "_results",
        "_setup",
    )

    _handle: native.Handle
    _interrupted: _SlowCall | None

    def __init__(
        self,
        spec: str,
        games: int,
        seed: int | None = None,
        threads: int = 1,
        *,
        bots: Mapping[int, str] | None = None,
        iterations: int = 100,
        compact: bool = False,
        **options: OptionValue,
    ) -> None:
        written = arguments.spec(spec, options)
        setup = _setup.of_spec(written)
        settings = _settings(setup, games, seed, threads, bots, iterations)
        self._open(setup, settings, compact, released.pioche_batch_new, written)

    @classmethod
    def from_games(
        cls: type[_Batch],
        games: Iterable[Game],
        seed: int | None = None,
        threads: int = 1,
        *,
        bots: Mapping[int, str] | None = None,
        iterations: int = 100,
        compact: bool = False,
    ) -> _Batch:
        """A batch with copies of `games`, which go on as the originals would, and start again from where those stood.

        They must be of one spec, and have seeds. `seed` serves only the bots and `random_moves`.
        """
        tables = [checked(game) for game in arguments.sequence(games, "games")]
        if not tables:
            raise PiocheError(Status.BAD_ARGUMENT, "a batch needs at least one game")
        settings = _settings(tables[0]._setup, len(tables), seed, threads, bots, iterations)
        copies = [private_copy(table) for table in tables]
        pointers = (ctypes.c_void_p * len(copies))(*copies)

        def create(*rest: object) -> int:
            # It names the copies, so that they live as long as a call that Ctrl-C has left running.
            status: int = native.released.pioche_batch_from_games(pointers, len(copies), *rest)
            return status

        return cls.__new__(cls)._open(tables[0]._setup, settings, compact, create)

    @classmethod
    def from_resamples(
        cls: type[_Batch],
        game: Game,
        seat: int,
        games: int = 256,
        seed: int | None = None,
        threads: int = 1,
        *,
        bots: Mapping[int, str] | None = None,
        iterations: int = 100,
        compact: bool = False,
    ) -> _Batch:
        """A batch of games that `seat` cannot tell from `game`. One that starts again is a new resample."""
        table = checked(game)
        settings = _settings(table._setup, games, seed, threads, bots, iterations)
        given = native.released.pioche_batch_from_resamples, private_copy(table), table._seat(seat)
        return cls.__new__(cls)._open(table._setup, settings, compact, *given)

    @property
    def spec(self) -> str:
        """The spec of its games."""
        return self._setup.spec

    @property
    def masks(self) -> Array:
        """For each game and move number, whether the move is legal."""
        return self._array("masks")

    @property
    def observations(self) -> Array:
        """For each game, the mover's observation."""
        return self._array("observations")

    @property
    def seats(self) -> Array:
        """For each game, the seat to move, or -1."""
        return self._array("seats")

    @property
    def rewards(self) -> Array:
        """For each game and seat, the reward of the last step."""
        return self._array("rewards")

    @property
    def done(self) -> Array:
        """For each game: 1 if it has ended by its rules, 2 if by its turn limit, otherwise 0."""
        return self._array("done")

    @property
    def scores(self) -> Array:
        """For each game and seat, the score. After the step that ends a game it is the final one."""
        return self._array("scores")

    @property
    def last_observations(self) -> Array:
        """For each game whose `done` is 2, every seat's observation as the turn limit cut it off."""
        return self._array("last_observations")

    @property
    def observation_scales(self) -> Array:
        """What to divide compact observations by to have the floats, as float32."""
        scales: Array = self._arrays.numpy.array(self._setup.observation_scales, "float32")
        return scales

    def step(
        self, moves: Array | Iterable[SupportsIndex], *, restart: bool = True, out: BatchArrays | None = None
    ) -> None:
        """Makes one move in each game, lets the bots answer, and fills the arrays, or those of `out`.

        With `restart`, a game that ends gives its rewards and starts again at once; without, it stays finished and
        ignores its move. If any move is illegal no game changes, and the error's `offset` names the game.
        """
        arrays, buffers = self._outputs(out, "scores", "last_observations")
        moves = self._arrays.moves(moves)
        if self._quick:
            self._run(released.pioche_batch_step, first(ctypes.c_uint32, moves), len(moves), bool(restart), buffers)
            return
        # The library checks this too, but here it meets the caller's arrays only after the moves are made.
        self._arrays.check_apart(moves, *arrays.values())
        given = first(ctypes.c_uint32, moves.copy()), len(moves), bool(restart), self._arrays.point_at(self._results)
        self._run_slowly(arrays, buffers, self._results, released.pioche_batch_step, *given)

    def observe(self, out: BatchArrays | None = None) -> None:
        """Fills the arrays, or those of `out`, for the games as they stand. `rewards` are then 0."""
        self._run(released.pioche_batch_observe, self._outputs(out)[1])

    def observations_of(self, seats: Indexes, out: Array | None = None) -> Array:
        """The observations of one seat, or of a seat for each game, whether it is to move or not and at the end too."""
        arrays = self._arrays
        chosen = arrays.integers(seats, "seats", self._setup.players, Status.BAD_SEAT).astype("int32")
        chosen = chosen.repeat(len(self)) if len(chosen) == 1 else chosen
        observations = arrays.new("observations") if out is None else out
        buffers = arrays.point_at({"observations": observations})
        self._run(released.pioche_batch_observe_seats, first(ctypes.c_int32, chosen), len(chosen), buffers)
        return observations

    def random_moves(self, out: Array | None = None) -> Array:
        """A legal move for each game, each as likely, as uint32; 0 for a finished game."""
        arrays = self._arrays
        if out is None:
            moves: Array = arrays.numpy.empty(arrays.games, "uint32")
        else:
            moves = arrays.checked(out, "out", (arrays.games,), ("uint32",))
        self._run(released.pioche_batch_random_moves, first(ctypes.c_uint32, moves), arrays.games)
        return moves

    def reset(self, indexes: Indexes | None = None, *, out: BatchArrays | None = None) -> None:
        """Starts games again, as a step with `restart` would, and then does as `observe`.

        Give their indexes, or a bool array with a flag for each game, or nothing for all.
        """
        arrays, buffers = self._outputs(out)
        self._arrays.check_apart(*arrays.values())
        chosen = self._arrays.indexes(self._arrays.numpy.arange(len(self)) if indexes is None else indexes, "indexes")
        given = released.pioche_batch_reset, first(ctypes.c_size_t, chosen), len(chosen)
        if self._quick:
            self._run(*given, then_observe=buffers)
        else:
            self._run_slowly(arrays, buffers, {}, *given)

    def copy_games(self, sources: Indexes, targets: Indexes, *, out: BatchArrays | None = None) -> None:
        """Copies games as `games[targets] = games[sources]` would in NumPy, and then does as `observe`.

        A copy has the same history and future chance. Its random moves, its bots' luck and its next start stay its own.
        """
        arrays, buffers = self._outputs(out)
        self._arrays.check_apart(*arrays.values())
        read, written = self._arrays.indexes(sources, "sources"), self._arrays.indexes(targets, "targets")
        read = read.repeat(len(written)) if len(read) == 1 else read
        given = first(ctypes.c_size_t, read), len(read), first(ctypes.c_size_t, written), len(written)
        self._run(released.pioche_batch_copy_games, *given, then_observe=buffers)

    def game(self, index: int) -> Game:
        """A copy of game `index` as an ordinary Game, with its history and future chance."""
        handle = GameHandle()
        self._run(released.pioche_batch_game, self._index(index), handle)
        return Game._around(handle, self._setup)

    def seed(self, index: int) -> int:
        """The seed with which `Game` deals, or `resample` makes, what is now game `index`."""
        seed = ctypes.c_uint64()
        self._run(held.pioche_batch_seed, self._index(index), seed)
        return seed.value

    def close(self) -> None:
        """Frees the games and their threads, once any step under way has ended. Later calls raise PiocheError."""
        self._handle, self._interrupted = BatchHandle(), None

    def __len__(self) -> int:
        return self._arrays.games

    def __enter__(self: _Batch) -> _Batch:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __reduce__(self) -> tuple[Any, ...]:
        with self._lock:
            self._finish_interrupted()
            save, own = native.binary(released.pioche_batch_save, self._handle), self._arrays.own
            # Most rows of the last observations have never been written.
            rows = {name: self._arrays.rows_in_use(name) for name in OF_A_STEP}
            results = {name: (rows[name].tolist(), own[name][rows[name]].tobytes()) for name in OF_A_STEP}
        given = type(self), save, self.spec, self._arrays.compact, self._quick, results
        return _rebuild, given, added_state(self, Batch)

    def __repr__(self) -> str:
        return f"<Batch of {len(self)} games of {self.spec}>"

    def _open(
        self: _Batch,
        setup: _setup.Setup,
        settings: abi.BatchSettings,
        compact: bool,
        make: native.Function,
        *given: object,
    ) -> _Batch:
        arrays = Arrays(setup, settings.games, bool(compact))
        quick = all(level in _QUICK_LEVELS for level in settings.bots if level)
        create = functools.partial(native.create, BatchHandle, make, *given, settings)
        return self._adopt(create() if quick else Job(create).result(), setup, arrays, quick)

    def _adopt(self: _Batch, handle: native.Handle, setup: _setup.Setup, arrays: Arrays, quick: bool) -> _Batch:
        self._handle, self._setup, self._arrays, self._quick = handle, setup, arrays, quick
        self._lock = threading.Lock()
        self._interrupted = None
        self._results = {} if quick else {name: arrays.new(name) for name in OF_A_STEP}
        self._run(released.pioche_batch_observe, arrays.buffers)
        return self

    def _index(self, index: int) -> int:
        return arguments.integer(index, "a game's index", 0, len(self) - 1)

    def _outputs(self, out: BatchArrays | None, *always: str) -> tuple[dict[str, Array], abi.BatchBuffers]:
        """The arrays that a call fills, and the library's view of them."""
        arrays = self._arrays
        if out is None:
            return arrays.own, arrays.buffers
        named = arrays.named(out) | {name: arrays.own[name] for name in always}
        return named, arrays.point_at(named)

    def _array(self, name: str) -> Array:
        # While the lock is held the step is not left behind, and the reader may be a signal handler in its midst.
        if self._interrupted and not self._lock.locked():
            with self._lock:
                self._finish_interrupted()
        return self._arrays.own[name]

    def _run(self, function: native.Function, *given: object, then_observe: abi.BatchBuffers | None = None) -> None:
        with self._lock:
            self._finish_interrupted()
            native.call(function, self._handle, *given)
            if then_observe is not None:
                native.call(released.pioche_batch_observe, self._handle, then_observe)

    def _run_slowly(
        self,
        arrays: dict[str, Array],
        buffers: abi.BatchBuffers,
        results: dict[str, Array],
        function: native.Function,
        *given: object,
    ) -> None:
        with self._lock:
            self._finish_interrupted()
            job = Job(functools.partial(native.call, function, self._handle, *given))
            self._interrupted = call = _SlowCall(self._handle, results, job)
            error = call.finish(arrays, buffers)
            self._interrupted = None
        if error:
            raise error

    def _finish_interrupted(self) -> None:
        """Waits for a call that Ctrl-C left running, and fills the batch's own arrays from it."""
        if call := self._interrupted:
            call.finish(self._arrays.own, self._arrays.buffers)
            self._interrupted = None


def _settings(
    setup: _setup.Setup, games: int, seed: int | None, threads: int, bots: Mapping[int, str] | None, iterations: int
) -> abi.BatchSettings:
    settings = native.struct(abi.BatchSettings, held.pioche_batch_default_settings)
    settings.games = arguments.integer(games, "games", 1, arguments.U64_MAX)
    settings.seed, settings.threads = arguments.seed(seed), arguments.threads(threads)
    settings.iterations = arguments.integer(iterations, "iterations", 1, arguments.U64_MAX, Status.BAD_BUDGET)
    if not isinstance(bots, Mapping | None):
        raise PiocheError(Status.BAD_ARGUMENT, f"bots must map seats to levels, not be {arguments.shown(bots)}")
    for seat, level in (bots or {}).items():
        settings.bots[arguments.seat(seat, setup.players)] = arguments.text(level, "a level")
    return settings


def _rebuild(
    kind: type[Batch], save: bytes, spec: str, compact: bool, quick: bool, results: dict[str, tuple[list[int], bytes]]
) -> Batch:
    """Stored pickles name this, so it keeps its module, name and arguments."""
    handle, setup = (
        native.create(BatchHandle, released.pioche_batch_load, save, len(save)),
        _setup.of_spec(spec.encode()),
    )
    arrays = Arrays(setup, native.number(ctypes.c_size_t, held.pioche_batch_length, handle), compact)
    batch = kind.__new__(kind)._adopt(handle, setup, arrays, quick)
    for name, (rows, data) in results.items():
        own = arrays.own[name]
        own[arrays.rows_in_use(name)] = 0
        own[rows] = arrays.numpy.frombuffer(data, own.dtype).reshape(len(rows), *own.shape[1:])
        if not quick:
            batch._results[name][rows] = own[rows]
    return batch
