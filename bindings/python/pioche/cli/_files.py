"""Files that are whole or not there."""

from __future__ import annotations

import json
import os
import secrets
from pathlib import Path

from ._output import Refusal


def write_atomically(path: Path, data: bytes) -> None:
    """Whatever happens meanwhile, the file holds what it held before, or all of `data`."""
    target = Path(os.path.realpath(path))
    draft = target.parent / f".pioche-{secrets.token_hex(8)}.tmp"
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    except OSError as error:
        raise Refusal(f"cannot write {path}: {error.strerror}") from None
    finally:
        if os.path.lexists(draft):
            draft.unlink()


def write_json(path: Path, value: object) -> None:
    write_atomically(path, json.dumps(value, indent=2).encode() + b"\n")
