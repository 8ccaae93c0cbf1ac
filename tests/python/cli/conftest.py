import io
import sys
from dataclasses import dataclass

import pytest

from pioche.cli import main


@dataclass
class Outcome:
    status: int
    out: str
    err: str


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    for name in "LC_ALL", "LC_MESSAGES", "LANG", "FORCE_COLOR", "NO_COLOR", "TTY_COMPATIBLE":
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("COLUMNS", "100")


@pytest.fixture
def command(capsys, monkeypatch):
    """Runs `pioche` in this process, with some lines typed at it."""

    def run(*arguments, typed=(), status=0):
        monkeypatch.setattr(sys, "stdin", io.StringIO("".join(f"{line}\n" for line in typed)))
        try:
            code = main(list(map(str, arguments)))
        except SystemExit as exit:
            code = exit.code
        outcome = Outcome(code, *capsys.readouterr())
        assert outcome.status == status, outcome.err
        return outcome

    return run


@pytest.fixture
def shards():
    """Reads all the training data in a folder."""
    import numpy as np

    def read(folder):
        files = [dict(np.load(path)) for path in sorted(folder.glob("shard-*.npz"))]
        return {name: np.concatenate([file[name] for file in files]) for name in files[0]}

    return read
