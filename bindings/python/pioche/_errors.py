"""The one exception, and its statuses."""

from __future__ import annotations

from typing import Any

from ._abi import Status

__all__ = ["PiocheError", "Status"]

Status.__module__ = __name__  # Stored pickles name it here.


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
