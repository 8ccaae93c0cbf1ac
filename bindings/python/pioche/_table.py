"""The half of Game that only reads: what the game is, how it stands, and what each viewer may have of it."""

from __future__ import annotations

import ctypes
import json
from array import array
from typing import Any

from . import _abi as abi
from . import _arguments as arguments
from . import _move, _values, _view
from . import _native as native
from ._catalogue import catalogue
from ._errors import PiocheError, Status
from ._move import Move, MoveLike
from ._native import held
from ._pack import LanguageLike
from ._setup import Part, Setup
from ._values import ChanceRequest, Deal, Result
from ._view import Event, View, Viewer, viewer_number

_Key = ctypes.c_uint8 * abi.INFORMATION_KEY_BYTES


class Table:
    __slots__ = ("_handle", "_moves", "_setup")
    _handle: native.Handle
    _moves: tuple[Move, ...]
    _setup: Setup

    @property
    def name(self) -> str:
        """The game's name in the catalogue: "dog-cards"."""
        return self._setup.name

    @property
    def spec(self) -> str:
        """Its name, with the options that differ from the defaults."""
        return self._setup.spec

    @property
    def players(self) -> int:
        """How many seats it has."""
        return self._setup.players

    @property
    def teams(self) -> tuple[int, ...]:
        """Each seat's team. Without partners, each seat is a team of its own."""
        return self._setup.teams

    @property
    def all_moves(self) -> tuple[Move, ...]:
        """Every move that the game has, by number."""
        return self._moves

    @property
    def observation_size(self) -> int:
        """How many numbers an observation has."""
        return self._setup.observation_size

    @property
    def observation_parts(self) -> tuple[Part, ...]:
        """The named parts of an observation, in order."""
        return self._setup.observation_parts

    @property
    def observation_scales(self) -> tuple[int, ...]:
        """For each number of a compact observation, what to divide it by to have the float."""
        return self._setup.observation_scales

    @property
    def host_chance(self) -> bool:
        """Whether the host supplies its chance, or that of the table which it follows."""
        return bool(native.struct(abi.GameInfo, held.pioche_game_info, self._handle).host_chance)

    @property
    def viewer(self) -> int | Viewer:
        """The one whose knowledge it has: a follower's seat or the SPECTATOR, and otherwise the REFEREE."""
        return _view.read_viewer(native.number(ctypes.c_int32, held.pioche_game_viewer, self._handle))

    @property
    def winners(self) -> list[int] | None:
        """The seats that won, which are none in a draw. None until the game is over."""
        winners = self.result().winners
        return None if winners is None else list(winners)

    @property
    def scores(self) -> list[int]:
        """Each seat's total of finished deals, or the cards that it (or its team) has built."""
        return list(self.result().scores)

    @property
    def can_undo(self) -> bool:
        """Whether `undo` has something to take back. On a follower it never has."""
        return bool(native.number(ctypes.c_uint32, held.pioche_game_can_undo, self._handle))

    @property
    def can_redo(self) -> bool:
        """Whether `redo` has something to do again."""
        return bool(native.number(ctypes.c_uint32, held.pioche_game_can_redo, self._handle))

    def result(self) -> Result:
        """The scores, and once the game is over, who won and why it ended."""
        raw = native.struct(abi.Result, held.pioche_game_result, self._handle)
        winners = tuple(_values.seats(raw.winners)) if raw.over else None
        scores = tuple(raw.scores[: self.players])
        return Result(bool(raw.over), bool(raw.truncated), winners, scores, raw.ending.decode() or None)

    def score_sheet(self) -> tuple[Deal, ...]:
        """A line for each deal so far, the one in progress too; none in a game that is not scored by deals."""
        deals = native.items(abi.Deal, held.pioche_game_score_sheet, self._handle, capacity=16)
        return tuple(_values.deal(deal, self.players) for deal in deals)

    def view(
        self, viewer: int | Viewer, *, language: LanguageLike | None = None, names: arguments.Names | None = None
    ) -> View:
        """What a seat, the SPECTATOR or the REFEREE sees and knows. With a language or names, it comes with words."""
        return _view.read_view(self._view_json(viewer, language, names), language or "en")

    def events(
        self,
        viewer: int | Viewer,
        cursor: int = 0,
        *,
        language: LanguageLike | None = None,
        names: arguments.Names | None = None,
    ) -> list[Event]:
        """The viewer's events from number `cursor` on. With a language or names, each has its `text`."""
        events = json.loads(self._events_json(viewer, cursor, language, names))
        return [_view.read_event(event, self._moves) for event in events]

    def event_count(self, viewer: int | Viewer) -> int:
        """How many events the viewer has had: the cursor for the next poll. An undo lowers it."""
        number = viewer_number(viewer, self.players)
        return native.number(ctypes.c_size_t, held.pioche_game_event_count, self._handle, number)

    def revision(self, viewer: int | Viewer) -> str:
        """Names all that the viewer has seen. It is only for comparing and passing back, and as secret as its view."""
        given = self._handle, viewer_number(viewer, self.players)
        text: bytes = native.items(ctypes.c_char, held.pioche_game_revision, *given, capacity=abi.MAX_REVISION_BYTES)
        return text[:-1].decode()

    def update_for(self, viewer: int | Viewer, since: str | None = None) -> bytes:
        """What a follower at the revision `since` lacks: everything, if there is none or an undo has taken it back."""
        number, seen = viewer_number(viewer, self.players), None if since is None else arguments.text(since, "since")
        return bytes(native.items(ctypes.c_uint8, held.pioche_game_update_for, self._handle, number, seen))

    def observation(self, seat: int, *, compact: bool = False) -> array[Any]:
        """The knowledge of `seat` as float32 numbers, or as uint8. `numpy.asarray` takes them with no copy."""
        size = self.observation_size
        numbers = array("B", bytes(size)) if compact else array("f", bytes(4 * size))
        output = (ctypes.c_uint8 if compact else ctypes.c_float).from_buffer(numbers)
        observe = held.pioche_game_compact_observation if compact else held.pioche_game_observation
        native.call(observe, self._handle, self._seat(seat), output, size)
        return numbers

    def information_key(self, seat: int) -> bytes:
        """16 bytes that name all that `seat` has seen and done, but for the order in which its hands were dealt."""
        key = _Key()
        native.call(held.pioche_game_information_key, self._handle, self._seat(seat), key, abi.INFORMATION_KEY_BYTES)
        return bytes(key)

    def revealed(self) -> list[int]:
        """The seats to which the last move showed a hidden card. A take-back is fair if its seat is not among them."""
        return _values.seats(native.number(ctypes.c_uint32, held.pioche_game_revealed, self._handle))

    def history(self) -> list[Move]:
        """The moves so far. Some are secret, so they are for the referee; seats have their events."""
        return [self._moves[number] for number in native.items(ctypes.c_uint32, held.pioche_game_history, self._handle)]

    def position(self) -> dict[str, Any]:
        """The whole table. It holds every secret."""
        position: dict[str, Any] = json.loads(native.text(held.pioche_game_position, self._handle))
        return position

    def parse_move(self, notation: str) -> Move:
        """Reads notation, or a move as a built-in language offers it. The move need not be legal now."""
        return self._move_from(held.pioche_game_parse_move, arguments.text(notation, "notation"))

    def parse_card(self, text: str, language: LanguageLike = "en") -> str:
        """The notation of a card that is given as "K♥", or by its name or letters in `language` or a built-in one."""
        return catalogue()[self._setup.index].cards[self._card_number(text, language)].name

    def save(self) -> bytes:
        """The game as bytes that load on every CPU and in every later release. They hold all that it knows."""
        return bytes(native.items(ctypes.c_uint8, held.pioche_game_save, self._handle, capacity=4096))

    def record(self) -> str:
        """The game as text that a person can read and edit, one move a line. It holds every secret."""
        return native.text(held.pioche_game_record, self._handle)

    def chance_request(self) -> ChanceRequest:
        """What a game with host chance is waiting for, while its turn is CHANCE."""
        raw = native.struct(abi.Chance, held.pioche_game_chance_request, self._handle)
        kind = "card" if raw.kind == abi.CHANCE_CARD else "place"
        outcomes, weights = tuple(raw.outcomes[: raw.count]), tuple(raw.weights[: raw.count])
        return ChanceRequest(kind, _values.optional(raw.zone), outcomes, weights)

    def _seat(self, seat: int) -> int:
        return arguments.seat(seat, self.players)

    def _wording(self, language: LanguageLike | None, names: arguments.Names | None) -> tuple[object, object]:
        if language is None and names is None:
            return None, None
        return arguments.language("en" if language is None else language), arguments.names(names, self.players)

    def _number(self, move: MoveLike) -> int:
        return self.parse_move(move)._number if isinstance(move, str) else _move.number(move, self._moves)

    def _card_number(self, text: str, language: LanguageLike) -> int:
        given = arguments.text(text, "a card"), arguments.language(language)
        return native.number(ctypes.c_int32, held.pioche_game_parse_card, self._handle, *given)

    def _move_from(self, function: native.Function, *given: object) -> Move:
        return self._moves[native.number(ctypes.c_uint32, function, self._handle, *given)]

    def _view_json(self, viewer: int | Viewer, language: LanguageLike | None, names: arguments.Names | None) -> str:
        number, wording = viewer_number(viewer, self.players), self._wording(language, names)
        return native.text(held.pioche_game_view_json, self._handle, number, *wording)

    def _events_json(
        self, viewer: int | Viewer, cursor: int, language: LanguageLike | None, names: arguments.Names | None
    ) -> str:
        start = viewer_number(viewer, self.players), arguments.integer(cursor, "a cursor", 0, arguments.SIZE_MAX)
        return native.text(held.pioche_game_events_json, self._handle, *start, *self._wording(language, names))

    def _ask(self, function: native.Function, *outputs: object) -> None:
        """Calls one of the functions that take no PiocheError."""
        handle = self._handle
        if status := function(handle, *outputs):
            raise native.failure(abi.Error(status, 0, -1, b"", held.pioche_status_message(status)), (handle,))


def checked(game: object) -> Table:
    if not isinstance(game, Table):
        raise PiocheError(Status.BAD_ARGUMENT, f"a pioche.Game is needed, not {arguments.shown(game)}")
    return game


def private_copy(table: Table) -> native.Handle:
    """A native game that no other thread can reach, as a call that releases the GIL needs."""
    return native.create(native.GameHandle, held.pioche_game_copy, table._handle)
