"""What clients may send, and how they are refused. Past this file, every value has its type and its range."""

from __future__ import annotations

import json
import reprlib
import unicodedata
from dataclasses import dataclass
from typing import Any

import pioche

VERSION = 1
DEFAULT_BOT = "medium"
DEFAULT_TURN_SECONDS = 120
LONGEST_TURN_SECONDS = 24 * 3600
LONGEST_NAME = 40
LARGEST_ID = 2**53 - 1  # JavaScript rounds larger numbers.

Json = dict[str, Any]


class Refusal(Exception):
    """The answer to a request that changed nothing. `code` is for programs, and `message` for people."""

    def __init__(self, code: str, message: str, rule: str | None = None) -> None:
        super().__init__(message)
        self.code, self.message, self.rule = code, message, rule

    @classmethod
    def of(cls, error: Refusal | pioche.PiocheError) -> Refusal:
        """The engine words its refusals from what the asking seat knows, so they can be passed on."""
        return error if isinstance(error, Refusal) else cls(error.status.name.lower(), error.message, error.rule)

    def to_json(self) -> Json:
        return {"type": "refused", "code": self.code, "message": self.message, "rule": self.rule}


class Fields:
    """A JSON object from a client, whose fields are checked as they are read. Null counts as absent."""

    def __init__(self, value: object, what: str) -> None:
        if not isinstance(value, dict):
            raise Refusal("malformed", f"{what} must be a JSON object")
        self._unread = {key: each for key, each in value.items() if each is not None}

    @classmethod
    def parse(cls, text: str | bytes) -> Fields:
        try:
            return cls(json.loads(text), "a message")
        except (ValueError, RecursionError):
            raise Refusal("malformed", "a message must be JSON") from None

    def has(self, key: str) -> bool:
        return key in self._unread

    def text(self, key: str) -> str:
        value = self._unread.pop(key, None)
        # JSON can spell half of a surrogate pair, which cannot be encoded.
        if not isinstance(value, str) or any("\ud800" <= letter <= "\udfff" for letter in value):
            raise Refusal("malformed", f'"{key}" must be text')
        return value

    def optional_text(self, key: str) -> str | None:
        return self.text(key) if self.has(key) else None

    def integer(self, key: str, low: int, high: int) -> int:
        value = self._unread.pop(key, None)
        if type(value) is not int or not low <= value <= high:
            raise Refusal("malformed", f'"{key}" must be a whole number from {low} to {high}')
        return value

    def items(self, key: str) -> list[object]:
        value = self._unread.pop(key, None)
        if not isinstance(value, list):
            raise Refusal("malformed", f'"{key}" must be a list')
        return value

    def integers(self, key: str) -> list[int]:
        items = self.items(key)
        numbers = [each for each in items if type(each) is int]
        if len(numbers) != len(items):
            raise Refusal("malformed", f'"{key}" must be a list of whole numbers')
        return numbers

    def finish(self) -> None:
        """Refuses a field that nobody read, since it is most likely a slip of the pen."""
        if self._unread:
            raise Refusal("malformed", f"there is no field {reprlib.repr(next(iter(self._unread)))} here")


# Creating a table.


@dataclass(frozen=True)
class Seat:
    """Who plays a seat: a bot of this level, or else a person."""

    name: str | None = None
    bot: str | None = None


@dataclass(frozen=True)
class NewTable:
    spec: str
    seats: list[Seat] | None
    turn_seconds: int


def read_new_table(fields: Fields) -> NewTable:
    spec = fields.text("game")
    seats = [_read_seat(each) for each in fields.items("seats")] if fields.has("seats") else None
    turn_seconds = DEFAULT_TURN_SECONDS
    if fields.has("turn_seconds"):
        turn_seconds = fields.integer("turn_seconds", 1, LONGEST_TURN_SECONDS)
    fields.finish()
    return NewTable(spec, seats, turn_seconds)


def read_rematch(fields: Fields) -> str:
    """The token of the seat that asks."""
    token = fields.text("token")
    fields.finish()
    return token


def _read_seat(value: object) -> Seat:
    if value is None:
        return Seat(bot=DEFAULT_BOT)
    fields = Fields(value, "a seat")
    seat = Seat(_optional_label(fields, "name"), _optional_label(fields, "bot"))
    fields.finish()
    return seat


def _optional_label(fields: Fields, key: str) -> str | None:
    """Text that other people's screens will show."""
    label = fields.optional_text(key)
    if label is not None and (not label.strip() or len(label) > LONGEST_NAME or any(map(_is_control, label))):
        raise Refusal("malformed", f'"{key}" must have 1 to {LONGEST_NAME} characters, and no control character')
    return label


def _is_control(letter: str) -> bool:
    """Whether it could steer a terminal, break a line, or turn the words that follow it around."""
    turns_text = "\u202a" <= letter <= "\u202e" or "\u2066" <= letter <= "\u2069"
    return turns_text or unicodedata.category(letter) in ("Cc", "Zl", "Zp")


# Messages on a WebSocket.


@dataclass(frozen=True)
class Join:
    token: str
    since: str | None


@dataclass(frozen=True)
class Sync:
    since: str | None


@dataclass(frozen=True)
class Play:
    move: str
    revision: str


@dataclass(frozen=True)
class Arrange:
    order: list[int]
    revision: str


@dataclass(frozen=True)
class Resign:
    pass


@dataclass(frozen=True)
class Reclaim:
    pass


Request = Join | Sync | Play | Arrange | Resign | Reclaim


def read_id(fields: Fields) -> int | None:
    return fields.integer("id", 0, LARGEST_ID) if fields.has("id") else None


def read_request(fields: Fields) -> Request:
    request: Request
    match fields.text("type"):
        case "join":
            request = Join(fields.text("token"), fields.optional_text("since"))
        case "sync":
            request = Sync(fields.optional_text("since"))
        case "move":
            request = Play(fields.text("move"), fields.text("revision"))
        case "arrange":
            request = Arrange(fields.integers("order"), fields.text("revision"))
        case "resign":
            request = Resign()
        case "reclaim":
            request = Reclaim()
        case _:
            raise Refusal("malformed", '"type" must be join, sync, move, arrange, resign or reclaim')
    fields.finish()
    return request
