"""Takes a hand off the terminal, scrollback and all, before the next person looks."""

from __future__ import annotations

import ctypes
import shutil
import struct
import sys

from rich.console import Console

_STD_OUTPUT_HANDLE = -11


def obeys_codes(console: Console) -> bool:
    return console.is_terminal and not console.is_dumb_terminal and not console.legacy_windows


def wipe(console: Console) -> bool:
    """Returns False if the hand could only be scrolled out of sight."""
    if obeys_codes(console):
        # Some terminals copy a cleared screen to their scrollback and cannot clear that, so each line is erased first.
        console.file.write("\x1b[H" + "\x1b[2K\x1b[B" * _rows(console) + "\x1b[2J\x1b[H\x1b[3J")
        console.file.flush()
        return True
    if console.is_terminal and console.legacy_windows and _wipe_windows_console():
        return True
    console.line(_rows(console))
    return False


def _rows(console: Console) -> int:
    """At least the window's height, which a pipe or a dumb terminal may not tell."""
    return max(100, console.height, shutil.get_terminal_size().lines)


def _wipe_windows_console() -> bool:
    """Blanks the console's buffer, which is its scrollback too. Rich leaves a console without VT codes as it is."""
    if sys.platform == "win32":
        sys.stdout.flush()
        kernel = ctypes.WinDLL("kernel32")
        kernel.GetStdHandle.restype = ctypes.c_void_p
        handle, info = ctypes.c_void_p(kernel.GetStdHandle(_STD_OUTPUT_HANDLE)), ctypes.create_string_buffer(22)
        if kernel.GetConsoleScreenBufferInfo(handle, info):
            columns, rows, _, _, colours = struct.unpack_from("4hH", info)
            # A COORD is two 16-bit numbers, passed by value, so 0 is the top left corner.
            everywhere = columns * rows, 0, ctypes.byref(ctypes.c_uint32())
            return bool(
                kernel.FillConsoleOutputCharacterW(handle, ord(" "), *everywhere)
                and kernel.FillConsoleOutputAttribute(handle, colours, *everywhere)
                and kernel.SetConsoleCursorPosition(handle, 0)
            )
    return False
