import io
import subprocess
import sys
import textwrap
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
    for name in "LC_ALL", "LC_MESSAGES", "LANG", "FORCE_COLOR", "NO_COLOR", "TTY_COMPATIBLE", "LINES":
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("COLUMNS", "100")


@pytest.fixture
def command(capsys, monkeypatch):
    """Runs `pioche` in this process, with some lines typed at it, or with a stream to read them from."""

    def run(*arguments, typed=(), status=0):
        keyboard = typed if isinstance(typed, io.IOBase) else io.StringIO("".join(f"{line}\n" for line in typed))
        monkeypatch.setattr(sys, "stdin", keyboard)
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


@pytest.fixture
def process():
    """Runs `pioche` in a process of its own. `setup` is Python that runs before it, and `shell` its redirections."""

    def run(*arguments, setup="", shell="", typed=(), status=0):
        code = f"import os, resource, sys\nfrom pioche.cli import main\n{textwrap.dedent(setup)}\nsys.exit(main())"
        done = subprocess.run(
            ["sh", "-c", f'exec "$@" {shell}', "sh", sys.executable, "-c", code, *map(str, arguments)],
            input="".join(f"{line}\n" for line in typed),
            capture_output=True,
            text=True,
            timeout=120,
        )
        assert done.returncode == status and "Traceback" not in done.stderr, done.stderr
        return Outcome(done.returncode, done.stdout, done.stderr)

    if sys.platform == "win32":
        pytest.skip("it needs a POSIX shell and POSIX limits")
    return run
