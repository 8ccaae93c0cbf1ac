"""Optional libraries."""

from __future__ import annotations

import importlib
from types import ModuleType


def require(module: str, extra: str) -> ModuleType:
    """Imports an optional module, or raises an ImportError that names the command which installs it."""
    try:
        return importlib.import_module(module)
    except ModuleNotFoundError as error:
        missing = error.name or module
        message = f'this needs {missing}, which is not installed. Install it with: pip install "pioche[{extra}]"'
        raise ModuleNotFoundError(message, name=missing) from None
