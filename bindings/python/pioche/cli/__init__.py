"""The `pioche` command. Its modules are private: the command line is its interface."""

from __future__ import annotations

import importlib
import io
import os
import sys
from collections.abc import Sequence

from .._errors import PiocheError
from .._extras import require
from ._output import Refusal, explain, tell
from ._parser import parser

__all__ = ["main"]


def main(arguments: Sequence[str] | None = None) -> int:
    """Runs the command, and returns its exit status: 1 if it failed, and 130 after Ctrl-C. Wrong usage exits with 2."""
    for stream in sys.stdin, sys.stdout:
        if isinstance(stream, io.TextIOWrapper) and stream.errors != "replace":
            stream.reconfigure(errors="replace")
    options = parser().parse_args(arguments)
    try:
        if options.needs:
            require(*options.needs)
        importlib.import_module(f"{__name__}._{options.command}").run(options)
        sys.stdout.flush()
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # As in `pioche games | head`. Without this, Python would complain when it flushes again at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except (Refusal, PiocheError, ModuleNotFoundError, OSError) as error:
        tell(f"pioche: {explain(error)}")
        return 1
    return 0
