"""Loads the library, and turns its conventions into Python's: exceptions, strings and lists.

`held` calls keep the GIL, so each is atomic among Python threads: every call on a game goes that way, and a game needs
no lock. `released` calls let other threads run, so they take only handles that are locked or private.
"""

from __future__ import annotations

import ctypes
import os
import sys
import threading
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from . import _abi as abi
from ._errors import PiocheError, Status

Function = Callable[..., int]
_Struct = TypeVar("_Struct", bound=ctypes.Structure)

_FILE = {"win32": "pioche.dll", "darwin": "libpioche.dylib"}.get(sys.platform, "libpioche.so")
PATH = os.environ.get("PIOCHE_LIBRARY") or str(Path(__file__).with_name(_FILE))

_MESSAGE = slice(abi.Error.message.offset, abi.Error.message.offset + abi.Error.message.size)

HAS_GIL = getattr(sys, "_is_gil_enabled", lambda: True)()
_in_place_of_gil = threading.RLock()


def _atomic(function: Function) -> Function:
    """A free-threaded Python has no GIL to hold, so a lock stands in for it."""
    if HAS_GIL:
        return function

    # Handles are still freed while Python exits, when this module's names may be gone.
    lock = _in_place_of_gil

    def locked(*arguments: object) -> int:
        with lock:
            return function(*arguments)

    return locked


def _load(kind: type[ctypes.CDLL]) -> Any:
    try:
        library = kind(PATH)
        if library.pioche_version() < abi.VERSION:
            raise OSError("it is older than this package")
        for name, (result, *arguments) in abi.SIGNATURES.items():
            function = getattr(library, name)
            function.restype, function.argtypes = result, arguments
            if kind is ctypes.PyDLL:
                setattr(library, name, _atomic(function))
    except (OSError, AttributeError) as error:
        advice = "Install the package with pip, or set PIOCHE_LIBRARY to a library that `make library` built."
        raise ImportError(f"Pioche cannot use its library {PATH}: {error}. {advice}") from error
    return library


held = _load(ctypes.PyDLL)
released = _load(ctypes.CDLL)


def failure(error: abi.Error, arguments: tuple[Any, ...]) -> PiocheError:
    """The exception for a failed call. The only NULL that the package passes is a handle that was closed."""
    for argument in arguments if error.status == Status.NULL_POINTER else ():
        if isinstance(argument, Handle) and not argument:
            return PiocheError(Status.NULL_POINTER, f"the {argument.noun} is closed")
    offset = error.offset if error.offset >= 0 else None
    message = error.message.decode(errors="replace")
    raised = PiocheError(Status(error.status), message, error.rule.decode() or None, error.line or None, offset)
    raised._said = bytes(error)[_MESSAGE]
    return raised


def call(function: Function, *arguments: object) -> None:
    """Calls a function that ends with a PiocheError."""
    error = abi.Error()
    if function(*arguments, error):
        raise failure(error, arguments)


def number(kind: Any, function: Function, *arguments: object) -> int:
    """Calls a function whose output is one integer."""
    output = kind()
    call(function, *arguments, output)
    value: int = output.value
    return value


def struct(kind: type[_Struct], function: Function, *arguments: object) -> _Struct:
    """Calls a function whose output is a struct."""
    output = kind(size=ctypes.sizeof(kind)) if hasattr(kind, "size") else kind()
    call(function, *arguments, output)
    return output


def items(kind: Any, function: Function, *arguments: object, capacity: int = 256) -> Any:
    """Calls a function that fills a buffer. It may take several tries, if another thread makes the answer grow."""
    count, error = ctypes.c_size_t(), abi.Error()
    while True:
        buffer = (kind * capacity)()
        status = function(*arguments, buffer, capacity, count, error)
        if status == Status.OK:
            return buffer[: count.value]
        if status != Status.BUFFER_TOO_SMALL:
            raise failure(error, arguments)
        # ctypes makes a class for each length of array, so keep to a few lengths.
        capacity = 1 << count.value.bit_length()


def text(function: Function, *arguments: object) -> str:
    """Calls a function whose output is text."""
    data: bytes = items(ctypes.c_char, function, *arguments, capacity=16384)
    return data[:-1].decode()


def binary(function: Function, *arguments: object) -> bytes:
    """Calls a function whose output is many bytes, and which no other thread can make grow."""
    count, error = ctypes.c_size_t(), abi.Error()
    if function(*arguments, None, 0, count, error) != Status.BUFFER_TOO_SMALL:
        raise failure(error, arguments)
    data = bytearray(count.value)
    call(function, *arguments, ctypes.c_uint8.from_buffer(data), len(data), count)
    return bytes(data)


def names(function: Callable[[int], bytes | None]) -> tuple[str, ...]:
    """Reads a list of the library's that ends with NULL."""
    found: list[str] = []
    while name := function(len(found)):
        found.append(name.decode())
    return tuple(found)


class Handle(ctypes.c_void_p):
    """Owns a native object, and frees it with the last reference.

    An owner closes by dropping its reference. A call in progress has one of its own, so nothing is freed under it.
    """

    __slots__ = ()
    noun: str
    free: Callable[[Handle], None]

    def __del__(self) -> None:
        self.free(self)
        self.value = None


class GameHandle(Handle):
    __slots__ = ()
    noun, free = "game", staticmethod(held.pioche_game_free)


class BotHandle(Handle):
    __slots__ = ()
    noun, free = "bot", staticmethod(held.pioche_bot_free)


class BatchHandle(Handle):
    __slots__ = ()
    noun, free = "batch", staticmethod(held.pioche_batch_free)


def create(kind: type[Handle], function: Function, *arguments: object) -> Handle:
    """Calls a function whose output is a new handle."""
    handle = kind()
    call(function, *arguments, handle)
    return handle
