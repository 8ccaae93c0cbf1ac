"""A file's name as it must be typed at the user's shell."""

from __future__ import annotations

import re
import shlex
import sys

from ._output import plain


def quote(name: str) -> str | None:
    """None if no spelling is both safe to show and right in each of this system's usual shells."""
    if plain(name) != name:
        return None
    if name.startswith("-"):
        name = f"./{name}"
    if sys.platform != "win32":
        return shlex.quote(name)
    # Double quotes serve cmd, PowerShell and Git Bash alike, but one or another expands or ends them at these.
    if re.search(r'[%!$`"“”„]', name):
        return None
    return name if re.fullmatch(r"[\w./-]+", name) else f'"{name}"'
