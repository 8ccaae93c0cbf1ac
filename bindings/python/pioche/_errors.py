"""The one exception, and its statuses."""

from __future__ import annotations

from enum import IntEnum
from typing import Any


class Status(IntEnum):
    """The kind of a failure, with its number in the C API."""

    OK = 0
    NULL_POINTER = 1
    BUFFER_TOO_SMALL = 2
    BAD_TEXT = 3
    BAD_SPEC = 4
    UNKNOWN_GAME = 5
    UNKNOWN_OPTION = 6
    BAD_OPTION_VALUE = 7
    DUPLICATE_OPTION = 8
    BAD_NOTATION = 9
    MOVE_OUT_OF_RANGE = 10
    ILLEGAL_MOVE = 11
    GAME_OVER = 12
    BAD_JSON = 13
    BAD_POSITION = 14
    BAD_SEAT = 15
    NOT_YOUR_TURN = 16
    BAD_ARGUMENT = 17
    BAD_STRUCT_SIZE = 18
    NOTHING_TO_UNDO = 19
    NOTHING_TO_REDO = 20
    BAD_SAVE = 21
    NEWER_VERSION = 22
    BAD_RECORD = 23
    CHANCE_PENDING = 24
    NO_CHANCE_PENDING = 25
    BAD_OUTCOME = 26
    UNKNOWN_LANGUAGE = 27
    UNKNOWN_LEVEL = 28
    BAD_BUDGET = 29
    NOT_THINKING = 30
    TOO_LARGE = 31
    OUT_OF_MEMORY = 32
    UNSUPPORTED = 33
    PANIC = 34
    BROKEN = 35


class PiocheError(Exception):
    """A call was refused, and changed nothing.

    `rule` is the code of the rule that a move breaks, such as "must_beat". `line` is the line of a record or of JSON
    that has the fault. `offset` is a byte of the input, or the game of a batch. Each is None where it does not apply.
    """

    def __init__(
        self,
        status: Status,
        message: str,
        rule: str | None = None,
        line: int | None = None,
        offset: int | None = None,
    ) -> None:
        super().__init__(message)
        self.status = status
        self.message = message
        self.rule = rule
        self.line = line
        self.offset = offset

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.status, self.message, self.rule, self.line, self.offset), self.__dict__
