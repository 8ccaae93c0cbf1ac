"""A user's agent at the terminal, and what self-play stores on request."""

import json
import shlex
from pathlib import Path

import numpy as np
import pytest

import pioche

AGENTS = """
from pathlib import Path

Path("loaded").touch()

def last(view):
    assert set(view.zone("hand", 1 - view.viewer).cards) <= {"?"}
    print("thinking")
    return view.legal_moves[-1]

def cheat(view):
    return 31

def broken(view):
    raise KeyError("oops")
"""
DEAL = "play", "tausendeins(target=0)", "--seed", 3


@pytest.fixture(autouse=True)
def agents(own_folder):
    Path("mine.py").write_text(AGENTS)


def saved_game():
    return pioche.Game.from_record(Path("game.pioche").read_bytes())


def test_an_agent_plays_a_person_under_its_own_name(command):
    done = command(*DEAL, "--seats", "human", "mine.py:last", "--save", "game.pioche", typed=["1"] * 12)
    game = saved_game()
    assert game.over and "last plays" in done.out and "thinking" not in done.out and "thinking" in done.err
    for move in reversed(game.history()):
        game.undo()
        assert move == game.legal_moves()[-game.turn]
    command("replay", "game.pioche", "--print", "--no-review")


def test_a_save_runs_no_agent_until_the_command_names_it(command):
    left = command(*DEAL, "--seats", "human:Ada Lee", "mine.py:last", "--save", "game.pioche", typed=["1"])
    Path("loaded").unlink()
    refusal = command("play", "--resume", "game.pioche", status=1).err
    assert shlex.split(refusal.partition("--seats")[2]) == ["human:Ada Lee", "mine.py:last"]
    command("replay", "game.pioche", "--print", "--no-review")
    assert not Path("loaded").exists()
    command(*shlex.split(left.out.partition("pioche play")[2].join(["play", ""])), typed=["1"] * 11)
    assert saved_game().over


@pytest.mark.parametrize(("name", "cause"), [("cheat", "which is illegal"), ("broken", "KeyError: 'oops' (")])
def test_an_agent_that_fails_is_named_and_the_game_is_kept_even_unasked(command, name, cause):
    error = command(*DEAL, "--seats", "human", f"mine.py:{name}", typed=["1"], status=1).err
    Path("tausendeins-1.pioche").rename("game.pioche")
    assert f"agent mine.py:{name}, at seat 1," in error and cause in error and len(saved_game().history()) == 1


@pytest.mark.parametrize(
    ("seat", "cause"),
    [("mine.py:lost", 'no function "lost"'), ("hunam:Ada", "cannot take a seat"), ("no.py:f", "no.py")],
)
def test_an_agent_that_cannot_be_found_is_refused_before_any_file_is_made(command, seat, cause):
    assert cause in command(*DEAL, "--seats", "human", seat, "--save", "game.pioche", status=1).err
    assert not Path("game.pioche").exists()


def test_an_agent_whose_own_import_is_missing_is_not_taken_for_a_slip(command):
    Path("needy.py").write_text("import needy_helper")
    for seat in ("needy.py:f", "needy:f"):
        assert "No module named 'needy_helper'" in command(*DEAL, "--seats", "human", seat, status=1).err


def test_values_and_hidden_cards_are_added_and_change_no_game(command, shards):
    run = "selfplay", "tausendeins(target=0)", "expert@20", "medium", "--games", 3, "--shard", 2, "--out"
    command(*run, "plain"), command(*run, "more", "--values", "--hidden")
    plain, more = shards(Path("plain")), shards(Path("more"))
    assert more.keys() - plain.keys() == {"values", "hidden"}
    assert all(np.array_equal(plain[name], more[name]) for name in plain)

    values, searched = more["values"], more["seats"] == 0
    assert np.array_equal(~np.isnan(values), more["masks"] & searched[:, None])
    chosen = values[np.arange(len(values)), more["moves"]][searched]
    assert np.array_equal(chosen, np.nanmax(values[searched], axis=1)) and len(set(chosen)) > 5

    layout, game = json.loads(Path("more/dataset.json").read_bytes()), pioche.Game(run[1], int(more["seeds"][0]))
    assert layout["hidden_zones"] == ["stock", "hand-0", "hand-1"]
    for hidden, move in zip(more["hidden"][:24], more["moves"], strict=False):
        position = game.position()
        for counts, cards in zip(hidden, [position["stock"], *position["hands"]], strict=True):
            assert counts.tolist() == [cards.count(card) for card in layout["cards"]]
        game.apply(move)


def test_values_need_a_search_and_cannot_be_added_to_a_run_that_has_begun(command):
    assert "searches" in command("selfplay", "tausendeins", "medium", "--values", "--out", "a", status=1).err
    run = "selfplay", "tausendeins(target=0)", "ismcts@2", "--games", 1, "--out", "b"
    command(*run)
    assert "values" in command(*run, "--values", status=1).err and "hidden" in command(*run, "--hidden", status=1).err
