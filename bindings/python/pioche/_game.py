"""A game in progress: making one, changing it, and its moves."""

from __future__ import annotations

import copy
import ctypes
import sys
from collections.abc import Callable, Iterable, Mapping
from typing import Any, TypeVar

from . import _abi as abi
from . import _arguments as arguments
from . import _native as native
from . import _setup, _values
from ._catalogue import OptionValue, catalogue
from ._copying import added_state, with_state
from ._errors import PiocheError, Status
from ._move import Move, MoveLike
from ._native import GameHandle, held
from ._pack import LanguageLike
from ._stepper import COUNT, IDLE, SEAT, STALE, Stepper, step
from ._table import Table, private_copy
from ._values import Action, Reason
from ._view import Spot, Viewer, viewer_title
from ._words import Words

_Game = TypeVar("_Game", bound="Game")

CHANCE = abi.CHANCE_SEAT
_FIRST = tuple(map(slice, range(abi.MAX_MOVES + 1)))
_CLOSED = GameHandle()


class Game(Table):
    """A game in progress, with its history. Threads may share it: each call is atomic.

    `Game("dog-cards(players=4)", seed=7)` and `Game("dog-cards", seed=7, players=4)` deal the same cards. With no
    seed, one comes from the operating system. With `host_chance`, the game stops whenever it needs chance: see
    `chance_request`. The native game is freed with the last reference, by `close()`, or at the end of a `with`.

    `Game.follow` makes a follower, which answers for its own `viewer` as the table does. What needs a secret raises
    Status.SECRET there, and any change but `receive` raises Status.READ_ONLY.
    """

    __slots__ = ("__weakref__", "_head", "_legal", "_pointer", "_stepper")

    def __init__(
        self, spec: str, seed: int | None = None, *, host_chance: bool = False, **options: OptionValue
    ) -> None:
        makers = held.pioche_game_new, held.pioche_game_new_with_host_chance
        written = arguments.spec(spec, options)
        self._adopt(_deal(*makers, seed, host_chance, written), _setup.of_spec(written))

    # cloudpickle ships a class method as its code and the globals that it names. So these name `native`, a module, and
    # not the library in it, which cannot be pickled.

    @classmethod
    def from_position(
        cls: type[_Game],
        position: Mapping[str, Any] | arguments.Data,
        seed: int | None = 0,
        *,
        host_chance: bool = False,
    ) -> _Game:
        """Starts from a position: a dict, or JSON as str or bytes.

        The seed shuffles the cards that it does not name, and later deals. None takes one from the operating system.
        """
        data = arguments.json_document(position, "a position", abi.MAX_POSITION_BYTES)
        makers = native.released.pioche_game_from_position, native.released.pioche_game_from_position_with_host_chance
        return cls._around(_deal(*makers, None if host_chance and seed == 0 else seed, host_chance, data, len(data)))

    @classmethod
    def load(cls: type[_Game], data: bytes | bytearray | memoryview) -> _Game:
        """Loads what `save()` gave, with its history, knowledge and future chance."""
        data = arguments.binary(data, "a save", abi.MAX_SAVE_BYTES)
        return cls._around(native.create(GameHandle, native.released.pioche_game_load, data, len(data)))

    @classmethod
    def from_record(cls: type[_Game], text: arguments.Data) -> _Game:
        """Plays a record through: a str, or the bytes of a file. An error has the `line`."""
        data = arguments.document(text, "a record", abi.MAX_RECORD_BYTES)
        return cls._around(native.create(GameHandle, native.released.pioche_game_from_record, data, len(data)))

    @classmethod
    def follow(cls: type[_Game], update: bytes | bytearray | memoryview) -> _Game:
        """Makes a follower from what `update_for(viewer)` gave: a game that has only what that viewer has seen."""
        data = arguments.binary(update, "an update", abi.MAX_UPDATE_BYTES)
        return cls._around(native.create(GameHandle, native.released.pioche_game_follow, data, len(data)))

    def copy(self: _Game) -> _Game:
        """A copy that goes its own way, with the same history and future chance."""
        return self._around(private_copy(self), self._setup)

    def before_move(self: _Game, index: int) -> _Game:
        """A copy of the game as it stood before the move with this index in its history, such as a mistake's."""
        given = self._handle, arguments.history_index(index)
        return self._around(native.create(GameHandle, held.pioche_game_before_move, *given), self._setup)

    def resample(self: _Game, seat: int, seed: int | None = None) -> _Game:
        """A game that `seat` cannot tell from this one, made from its knowledge and `seed` alone. It has no history."""
        given = self._handle, self._seat(seat), arguments.seed(seed)
        return self._around(native.create(GameHandle, held.pioche_game_resample, *given), self._setup)

    # The next four are a search's inner loop. _stepper.py tells how they make do with one native call between them.

    @property
    def turn(self) -> int | None:
        """The seat to move; None once the game is over, and CHANCE while it waits for the host's chance."""
        seat = self._head[SEAT]
        return seat if seat >= 0 else self._ask_turn()

    @property
    def over(self) -> bool:
        """Whether the game has ended."""
        return self._head[SEAT] < 0 and self._ask_turn() is None

    def legal_moves(self) -> list[Move]:
        """The mover's moves, in rising order; none if no seat is to move. Show them to no other seat.

        A follower has none while another seat is to move.
        """
        count = self._head[COUNT]
        return self._legal[_FIRST[count]] if count >= 0 else self._ask_legal_moves()

    def apply(self, move: MoveLike) -> None:
        """Makes a move, given as a Move, a number or notation, for the seat whose turn it is."""
        number = move._number if type(move) is Move and move._table is self._moves else self._number(move)
        if step(self._pointer, number):
            # The game has no stepper, or the move is refused, and this call says why.
            self._change(held.pioche_game_apply, number)

    def apply_as(self, seat: int, move: MoveLike, revision: str | None = None) -> None:
        """Makes a move for `seat`, as a server should. A seat out of turn learns nothing from the refusal.

        With the `revision` at which the seat chose it, a stale move raises Status.STALE, so a retry cannot play twice.
        """
        number = self._seat(seat)
        seen = None if revision is None else arguments.text(revision, "a revision")
        try:
            chosen = self._number(move)
        except PiocheError:
            # A fault of the seat's comes first, so that the answer is the same whatever the move.
            self._check_may_move(number, seen)
            raise
        if seen is None:
            self._change(held.pioche_game_apply_as, number, chosen)
        else:
            self._change(held.pioche_game_apply_at_revision, number, chosen, seen)

    def resign(self, seat: int) -> None:
        """Ends the game at once, at the turn of `seat` or not. Every seat outside its team wins."""
        self._change(held.pioche_game_resign, self._seat(seat))

    def abandon(self) -> None:
        """Ends the game at once, with no winner."""
        self._change(held.pioche_game_abandon)

    def receive(self, update: bytes | bytearray | memoryview) -> int:
        """Brings a follower up to date. After Status.OUT_OF_STEP, ask the table for an update since its revision.

        Returns how many of its earlier events still stand: all of them, unless an undo has taken some back.
        """
        data, kept = arguments.binary(update, "an update", abi.MAX_UPDATE_BYTES), ctypes.c_size_t()
        self._change(held.pioche_game_receive, data, len(data), kept)
        return kept.value

    def arrange(self, seat: int, order: Iterable[int]) -> None:
        """Reorders a hand in secret. `order` lists the present indexes of its cards, from 0, in their new order."""
        given = arguments.sequence(order, "an order")
        indexes = [arguments.integer(index, "an index", 0, arguments.U32_MAX) for index in given]
        self._change(held.pioche_game_arrange, self._seat(seat), (ctypes.c_uint32 * len(given))(*indexes), len(given))

    def undo(self) -> None:
        """Takes back the last move, or else resigning or abandoning. The same move will meet the same chance."""
        self._change(held.pioche_game_undo)

    def redo(self) -> None:
        """Does again what was last taken back."""
        self._change(held.pioche_game_redo)

    def supply_chance(self, outcome: int) -> None:
        """Supplies one of the outcomes of `chance_request()`."""
        outcome = arguments.integer(outcome, "an outcome", 0, abi.MAX_OUTCOMES - 1, Status.BAD_OUTCOME)
        self._change(held.pioche_game_supply_chance, outcome)

    def retract_chance(self) -> None:
        """Takes back the last outcome, so that a wrong one can be put right."""
        self._change(held.pioche_game_retract_chance)

    def check_turn(self, seat: int) -> None:
        """Raises unless it is the turn of `seat`. A server asks this before `check_move` or `aim`."""
        native.call(held.pioche_game_check_turn, self._handle, self._seat(seat))

    def check_move(self, move: MoveLike, language: LanguageLike = "en", names: arguments.Names | None = None) -> Move:
        """Returns the move if it is legal now. If not, the error tells the mover why, in one sentence in `language`.

        Text may be whatever `words(language, names)` shows for a move, such as "Rob Ben's row A".
        """
        code = arguments.language(language)
        if names is not None:
            typed = arguments.text(move if isinstance(move, str) else str(self._moves[self._number(move)]), "notation")
            return self._move_from(held.pioche_game_read_move, typed, code, arguments.names(names, self.players))
        if isinstance(move, str):
            return self._move_from(held.pioche_game_find_move, arguments.text(move, "notation"), code)
        number = self._number(move)
        native.call(held.pioche_game_check_move, self._handle, number, code)
        return self._moves[number]

    def action(self, seat: int, move: MoveLike) -> Action:
        """The gesture by which `seat` would make a move. It need not be legal."""
        raw = native.struct(abi.Action, held.pioche_game_action, self._handle, self._seat(seat), self._number(move))
        card = self._card_name(raw.card)
        return Action(raw.verb.decode(), card, _values.spot(getattr(raw, "from")), _values.spot(raw.to))

    def reason(self, move: MoveLike, at: int | None = None) -> Reason:
        """What a legal move achieves, by what its mover knows. `Words.reason` says it as a sentence.

        With `at`, such as a mistake's index, it is for the game as it stood before that move of the history.
        """
        raw = native.struct(abi.Reason, held.pioche_game_reason, self._handle, self._number(move), arguments.at(at))
        return _values.reason(raw, self._card_name(raw.card))

    def _card_name(self, card: int) -> str | None:
        return None if card == abi.NONE else catalogue()[self._setup.index].cards[card].name

    def aim(self, card: str | None, from_: Spot, to: Spot, language: LanguageLike = "en") -> Move:
        """The move that the mover makes by a gesture. If it is not legal, this raises as `check_move` does.

        `card` is read as by `parse_card`, but one that cannot be read raises Status.BAD_ARGUMENT.
        """
        try:
            number = abi.NONE if card is None else self._card_number(card, language)
        except PiocheError as error:
            if error.status is Status.BAD_NOTATION:
                error.status = Status.BAD_ARGUMENT
            raise
        return self._move_from(held.pioche_game_aim, number, *_spot(from_), *_spot(to), arguments.language(language))

    def words(self, language: LanguageLike = "en", names: arguments.Names | None = None) -> Words:
        """Words for this game's seats, moves, events and views. `names` has a name or None for each seat."""
        return Words(self, language, names)

    def close(self) -> None:
        """Frees the native game now. Later use raises PiocheError."""
        self._handle = _CLOSED
        self._stepper.detach()

    def __enter__(self: _Game) -> _Game:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __del__(self, exiting: Callable[[], bool] = sys.is_finalizing) -> None:
        if exiting():
            return  # This module's names may be gone.
        stepper = getattr(self, "_stepper", IDLE)
        # Another finalizer may still hold this game, and must not reach a stepper that is lent again.
        self._use(IDLE)
        stepper.give_back()

    def __copy__(self: _Game) -> _Game:
        return with_state(self.copy(), added_state(self, Game))

    def __deepcopy__(self: _Game, memo: dict[int, object]) -> _Game:
        twin = memo[id(self)] = self.copy()
        return with_state(twin, copy.deepcopy(added_state(self, Game), memo))

    def __reduce__(self) -> tuple[Any, ...]:
        return _rebuild, (type(self), self.save()), added_state(self, Game)

    def __repr__(self) -> str:
        try:
            viewer = self.viewer
            following = "" if viewer is Viewer.REFEREE else f", following {viewer_title(viewer)}"
            return f"<Game {self.spec}{following}: {self._standing()}>"
        except PiocheError as error:
            return f"<Game {self.spec}: {error}>"

    def __str__(self) -> str:
        """The table as a spectator sees it, or as a follower's viewer does. For a seat's, see `words`."""
        return self.words().view(self._onlooker()) if self._handle else repr(self)

    def _repr_html_(self) -> str | None:
        return self.view(self._onlooker(), language="en")._repr_html_() if self._handle else None

    def _onlooker(self) -> int | Viewer:
        return Viewer.SPECTATOR if self.viewer is Viewer.REFEREE else self.viewer

    def _check_may_move(self, seat: int, revision: bytes | None) -> None:
        """Refuses as the library would before it looks at a move, and in the same order."""
        if self.viewer is not Viewer.REFEREE:
            raise PiocheError(Status.READ_ONLY, held.pioche_status_message(Status.READ_ONLY).decode())
        if revision is not None:
            native.call(held.pioche_game_check_revision, self._handle, seat, revision)
        self.check_turn(seat)

    def _standing(self) -> str:
        result, turn = self.result(), self.turn
        if result.over:
            return f"over ({result.ending}), winners {list(result.winners or ())}, scores {list(result.scores)}"
        return f"{'waiting for chance' if turn == CHANCE else f'seat {turn} to move'}, scores {list(result.scores)}"

    @classmethod
    def _around(cls: type[_Game], handle: native.Handle, setup: _setup.Setup | None = None) -> _Game:
        game = cls.__new__(cls)
        game._adopt(handle, setup)
        return game

    def _adopt(self, handle: native.Handle, setup: _setup.Setup | None = None) -> None:
        self._setup = setup or _setup.of_game(handle)
        self._handle, self._moves = handle, self._setup.moves
        self._use(Stepper.lend(handle, self._setup.move_addresses))

    def _use(self, stepper: Stepper) -> None:
        self._stepper, self._head, self._pointer = stepper, stepper.head, stepper.pointer
        self._legal: Mapping[slice, list[Move]] = stepper.legal

    def _change(self, function: native.Function, *given: object) -> None:
        # Before, in case Ctrl-C comes with the call; after, in case another thread stepped in between.
        self._head[:] = STALE
        native.call(function, self._handle, *given)
        self._head[:] = STALE

    def _ask_turn(self) -> int | None:
        seat = ctypes.c_int32()
        self._ask(held.pioche_game_turn, seat)
        return None if seat.value == abi.NO_SEAT else seat.value

    def _ask_legal_moves(self) -> list[Move]:
        moves, count = (ctypes.c_uint32 * abi.MAX_MOVES)(), ctypes.c_size_t()
        self._ask(held.pioche_game_legal_moves, moves, abi.MAX_MOVES, count)
        return [self._moves[number] for number in moves[: count.value]]


def _rebuild(kind: type[Game], save: bytes) -> Game:
    """Stored pickles name this, so it keeps its module, name and arguments."""
    return kind.load(save)


def _deal(
    seeded: native.Function, hosted: native.Function, seed: int | None, host_chance: bool, *given: object
) -> native.Handle:
    if not host_chance:
        return native.create(GameHandle, seeded, *given, arguments.seed(seed))
    if seed is not None:
        raise PiocheError(Status.BAD_ARGUMENT, "a game whose chance comes from the host takes no seed")
    return native.create(GameHandle, hosted, *given)


def _spot(spot: Spot) -> tuple[int, int]:
    if not isinstance(spot, Spot):
        raise PiocheError(Status.BAD_ARGUMENT, f"a pioche.Spot is needed, not {arguments.shown(spot)}")
    index = abi.NONE if spot.index is None else arguments.integer(spot.index, "an index", 0, arguments.I32_MAX)
    return arguments.integer(spot.zone, "a zone", 0, arguments.I32_MAX), index
