"""Checks arguments on their way to C, where ctypes would wrap a large number or cut text short without a word."""

from __future__ import annotations

import ctypes
import json
import operator
import re
import reprlib
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from . import _abi as abi
from . import _native as native
from ._errors import PiocheError, Status
from ._pack import LanguageLike, Pack

U32_MAX = 2**32 - 1
U64_MAX = 2**64 - 1
I32_MAX = 2**31 - 1
SIZE_MAX = ctypes.c_size_t(-1).value

Data = str | bytes | bytearray | memoryview
Names = Sequence[str | None]


def shown(value: object) -> str:
    """A value in few enough letters for a message. Python refuses to print a really large integer."""
    return "a huge number" if isinstance(value, int) and value.bit_length() > 128 else reprlib.repr(value)


def integer(value: Any, what: str, low: int, high: int, status: Status = Status.BAD_ARGUMENT) -> int:
    try:
        if not isinstance(value, bool) and low <= (number := operator.index(value)) <= high:
            return number
    except TypeError:
        pass
    raise PiocheError(status, f"{what} must be a whole number from {low} to {high}, not {shown(value)}")


def seed(value: int | None) -> int:
    """The seed given, or one from the operating system."""
    if value is None:
        return native.number(ctypes.c_uint64, native.held.pioche_seed_from_os)
    return integer(value, "a seed", 0, U64_MAX)


def seat(value: int, players: int) -> int:
    return integer(value, "a seat", 0, players - 1, Status.BAD_SEAT)


def threads(value: int) -> int:
    return integer(value, "threads", 1, U32_MAX)


def numbered(first: int, count: int, what: str) -> tuple[int, int]:
    """The first number of some games or deals, and how many there are."""
    first = integer(first, "first", 0, U64_MAX)
    return first, integer(count, what, 0, U64_MAX - first)


def text(value: object, what: str, limit: int = abi.MAX_TEXT_BYTES) -> bytes:
    if not isinstance(value, str):
        raise PiocheError(Status.BAD_ARGUMENT, f"{what} must be a str, not {shown(value)}")
    _check_size(len(value), what, limit)
    if "\0" in value:
        raise PiocheError(Status.BAD_TEXT, f"{what} has a NUL character")
    try:
        return value.encode()
    except UnicodeEncodeError:
        raise PiocheError(Status.BAD_TEXT, f"{what} has a lone surrogate, which is not text") from None


def language(value: LanguageLike) -> bytes:
    return value._text if isinstance(value, Pack) else text(value, "a language")


def binary(value: object, what: str, limit: int) -> bytes:
    if not isinstance(value, bytes | bytearray | memoryview):
        raise PiocheError(Status.BAD_ARGUMENT, f"{what} must be bytes, not {shown(value)}")
    _check_size(memoryview(value).nbytes, what, limit)
    return bytes(value)


def _check_size(size: int, what: str, limit: int) -> None:
    """Refuses as the library would, but before the input is copied."""
    if size > limit:
        raise PiocheError(Status.TOO_LARGE, f"{what} may have at most {limit} bytes, and this has more")


def document(value: Data, what: str, limit: int) -> bytes:
    """Text, or the bytes of a file, whose encoding the library works out."""
    return (binary if isinstance(value, bytes | bytearray | memoryview) else text)(value, what, limit)


def json_document(value: Mapping[str, Any] | Data, what: str, limit: int) -> bytes:
    if isinstance(value, Mapping):
        try:
            value = json.dumps(dict(value), ensure_ascii=False, allow_nan=False, default=operator.index)
        except (TypeError, ValueError, RecursionError) as error:
            raise PiocheError(Status.BAD_JSON, f"{what} cannot be written as JSON: {error}") from None
    return document(value, what, limit)


def sequence(value: Iterable[Any], what: str) -> list[Any]:
    if isinstance(value, str | bytes | Mapping) or not isinstance(value, Iterable):
        raise PiocheError(Status.BAD_ARGUMENT, f"{what} must be a list, not {shown(value)}")
    return list(value)


def names(value: Names | None, players: int) -> Any:
    if value is None:
        return None
    given = sequence(value, "names")
    if len(given) != players:
        raise PiocheError(
            Status.BAD_ARGUMENT, f"names must have an entry for each of {players} seats, not {len(given)}"
        )
    return (ctypes.c_char_p * players)(*(None if name is None else text(name, "a name") for name in given))


def spec(value: str, options: Mapping[str, object]) -> bytes:
    """The spec with more options written into it. The library judges them, and finds any that is given twice."""
    written = text(value, "a spec")
    if not options:
        return written
    more = b",".join(_option(name, choice) for name, choice in options.items())
    # An East Asian keyboard gives wide brackets. What follows the closing one is left for the library to judge.
    if not re.search("[(（]", value):
        return written.rstrip() + b"(" + more + b")"
    if not (closing := re.search("[)）]", value)):
        raise PiocheError(Status.BAD_SPEC, f"a spec with options must end with their closing bracket: {shown(value)}")
    head, tail = value[: closing.start()].rstrip().encode(), value[closing.start() :].encode()
    return head + (b"" if head.endswith((b"(", b",")) else b",") + more + tail


def _option(name: str, value: object) -> bytes:
    if not name.isidentifier():
        raise PiocheError(Status.UNKNOWN_OPTION, f"there is no option {shown(name)}")
    if not isinstance(value, str | bool):
        value = integer(value, f"the option {name}, unless it is a word,", 0, U64_MAX, Status.BAD_OPTION_VALUE)
    elif re.search("[(),=（），＝]", str(value)):
        raise PiocheError(Status.BAD_OPTION_VALUE, f"the option {name} cannot be {shown(value)}")
    return text(f"{name}={value}", f"the option {name}")


def history_index(index: int) -> int:
    return integer(index, "an index of the history", 0, I32_MAX)


def at(index: int | None) -> int:
    """An index of a game's history, or None for the game as it stands."""
    return abi.NONE if index is None else history_index(index)
