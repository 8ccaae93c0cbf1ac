"""What reaches the terminal, and what stays on it."""

import re
from pathlib import Path

import pytest

import pioche

ONE_DEAL = "tausendeins(target=0)"
CONTROLS = "\x1b\x07\r\x9b\u061c\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069\u2028\u2029"
ODD = f"a{CONTROLS}b"


@pytest.mark.parametrize(
    ("arguments", "status"),
    [
        (("play", ONE_DEAL, "--seats", f"human:{ODD}", "easy"), 0),
        (("play", "--resume", "names"), 0),
        (("replay", "names", "--iterations", 2), 0),
        (("play", ONE_DEAL, "--save", ODD), 0),
        (("selfplay", ONE_DEAL, "easy", "--games", 1, "--out", ODD), 0),
        (("play", ODD), 1),
        (("replay", f"{ODD}\nforged"), 1),
        (("replay", "moves"), 1),
        (("arena", ONE_DEAL, "easy", "agents.py:raises", "--quiet"), 1),
        (("games", ODD), 2),
    ],
)
def test_no_control_character_reaches_the_terminal(command, arguments, status):
    record = pioche.Game(ONE_DEAL, 7).record()
    Path("names").write_text('# pioche play: {"seats": ["human:a\\u202eb", "easy"], "language": "en"}\n' + record)
    Path("moves").write_bytes(f"{record}play \u202eHK\n".encode())
    Path("agents.py").write_bytes(f"def raises(view): raise ValueError({ODD!r} + '\\nforged')".encode())
    outcome = command(*arguments, typed=[f"save {ODD}/x"], status=status)
    assert not set(outcome.out + outcome.err) & set(CONTROLS) and not re.search("(?m)^forged", outcome.err)


@pytest.mark.parametrize("name", ["שרה", "علی\u200cرضا", "👩\u200d👩\u200d👧", "❤\ufe0f"])
def test_a_name_in_any_script_is_shown_and_saved_as_it_is(command, name):
    out = command("play", ONE_DEAL, "--seats", f"human:\u202b{name}\u202c", "easy", "--save", "game").out
    assert f"({name})" in out and f'"human:{name}"' in Path("game").read_text(encoding="utf-8")
