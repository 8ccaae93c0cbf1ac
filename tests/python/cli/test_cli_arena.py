import json
import re
import signal
import subprocess
import sys
import time
from pathlib import Path

import numpy as np
import pytest

import pioche

ONE_DEAL = "tausendeins(target=0)"

AGENTS = """
import sys
import pioche

class Spy:
    def choose(self, view, events, observation, rng):
        print("thinking aloud")
        assert type(view) is pioche.View and view.viewer == view.turn and len(observation) > 0
        assert all(set(zone.cards) <= {"?"} for zone in view.zones if zone.kind == "hand" and zone.owner != view.turn)
        other = view.zone("hand", 1 - view.turn).id
        assert all(event.card in (None, "?") for event in events if event.to and event.to.zone == other)
        return rng.choice(view.legal_moves)

def raises(view):
    return view.legal_moves[0] if len(view.zone("hand", view.turn).cards) > 6 else 1 / 0

def exits(view):
    sys.exit(0)

def repeats(view):
    return "play KH"

def forgets(view):
    pass
"""

# It logs each game that it starts, and hangs in the one after the fifth while "hang" exists.
STALLS = """
import os, time

class Agent:
    def __init__(self):
        with open("started", "a") as log:
            log.write(".")
        while os.path.getsize("started") > 5 and os.path.exists("hang"):
            time.sleep(0.05)

    def choose(self, view, rng):
        return rng.choice(view.legal_moves)
"""


@pytest.fixture(autouse=True)
def agents(own_folder):
    Path("agents.py").write_text(AGENTS)


def test_every_agent_meets_every_other_from_both_sides(command):
    arguments = "arena", ONE_DEAL, "random", "medium", "easy", "--deals", 20
    results = json.loads(command(*arguments, "--json", "--workers", 3).out)
    assert results["games"] == 120 and results["standings"][-1]["agent"] == "random"
    pairings = {(row["agent"], row["opponent"]): row for row in results["pairings"]}
    for (agent, opponent), row in pairings.items():
        assert row["wins"] + row["draws"] + row["losses"] == 40 and row["wins"] == pairings[opponent, agent]["losses"]
        assert row["low"] < row["score"] == (row["wins"] + row["draws"] / 2) / 40 < row["high"]

    outcome = command(*arguments, "--workers", 1, "--out", "run")
    row = pairings["medium", "random"]
    assert re.search(rf"medium +random +{row['wins']} .*{row['low']:.1%} to {row['high']:.1%}", outcome.out)
    assert "120 of 120 games" in outcome.err and json.loads(Path("run/results.json").read_text()) == results


@pytest.mark.parametrize(("spec", "sides"), [("quelle-heure(players=3)", 3), ("dog-cards(players=4)", 2)])
def test_equal_agents_split_the_points_exactly_since_the_deals_are_paired(command, spec, sides):
    results = json.loads(command("arena", spec, "medium", "medium@7", "--deals", 3, "--json").out)
    assert [row["score"] for row in results["standings"]] == pytest.approx([1 / sides] * 2)


def test_the_plot_names_the_agents_as_they_are(command):
    Path("$a_^$.py").write_text("def first(view): return view.legal_moves[0]")
    command("arena", ONE_DEAL, "easy", "$a_^$.py:first", "--deals", 2, "--plot", "plot.svg")
    assert "<!-- easy -->" in Path("plot.svg").read_text() and "a_^" in Path("plot.svg").read_text()


def test_an_agent_is_given_only_what_its_seat_sees_and_may_print(command):
    for name in "agents.py:Spy", "agents:Spy":
        outcome = command("arena", ONE_DEAL, name, "random", "--deals", 2, "--json", "--quiet")
        assert json.loads(outcome.out)["games"] == 4 and "thinking aloud" in outcome.err


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("raises", r"raised ZeroDivisionError: .*agents\.py, line 15"),
        ("exits", "raised SystemExit"),
        ("repeats", "played 'play KH', which is illegal"),
        ("forgets", "played None, which is illegal"),
    ],
)
def test_a_faulty_agent_is_named_with_the_record(command, name, cause):
    err = command("arena", ONE_DEAL, "random", f"agents.py:{name}", "--workers", 1, status=1).err
    assert re.search(rf"agent agents\.py:{name}, at seat 1 in deal 0, {cause}", err) and "Traceback" not in err
    assert pioche.Game.from_record(err.split("that move:")[1]).turn == 1


def test_training_data_is_the_games_that_were_played(command, shards):
    spec = "quelle-heure(max_turns=30)"
    command("selfplay", spec, "medium", "random", "--games", 7, "--shard", 3, "--out", "data")
    data, layout = shards(Path("data")), json.loads(Path("data/dataset.json").read_text())
    assert sorted(set(data["games"])) == list(range(7)) and len(set(data["seeds"])) == 7
    assert set(data["outcomes"]) == {-1, 0, 1} and set(data["truncated"]) == {False, True}
    for number in range(7):
        rows = np.flatnonzero(data["games"] == number)
        game = pioche.Game(layout["game"], int(data["seeds"][rows[0]]))
        for row in rows:
            assert data["seats"][row] == game.turn and list(data["observations"][row]) == list(
                game.observation(game.turn)
            )
            assert list(np.flatnonzero(data["masks"][row])) == list(map(int, game.legal_moves()))
            game.apply(layout["moves"][data["moves"][row]])
        assert game.over and list(data["outcomes"][rows]) == [
            game.result().rewards[seat] for seat in data["seats"][rows]
        ]


@pytest.mark.skipif(sys.platform == "win32", reason="it sends POSIX signals")
@pytest.mark.parametrize("how", ["SIGINT", "SIGKILL"])
def test_an_interrupted_run_resumes_without_losing_or_repeating_a_game(command, shards, how):
    Path("stalls.py").write_text(STALLS)
    Path("hang").touch()
    arguments = "selfplay", ONE_DEAL, "stalls.py:Agent", "easy", "--games", "9", "--shard", "2", "--out"
    run = subprocess.Popen(
        [sys.executable, "-m", "pioche", *arguments, "cut", "--workers", "1"],
        stderr=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # A background job inherits it as ignored.
    )
    try:
        while not Path("started").exists() or len(Path("started").read_text()) < 6:
            assert run.poll() is None
            time.sleep(0.02)
        assert "another run is using cut" in command(*arguments, "cut", status=1).err
        run.send_signal(getattr(signal, how))
        err = run.communicate(timeout=60)[1]
    finally:
        run.kill()
    assert how == "SIGKILL" or (run.returncode == 130 and "Stopped after 5 of 9 games" in err)

    Path("hang").unlink()
    Path("cut/shard-00000.npz").unlink()
    command(*arguments, "cut", "--workers", 3)
    command(*arguments, "cut")
    assert len(Path("started").read_text()) == 9 + 1  # Only the game that was cut short began twice.
    command(*arguments, "whole")
    np.testing.assert_equal(shards(Path("cut")), shards(Path("whole")))


@pytest.mark.parametrize("change", [("--seed", 1), ("--deals", 3), ("--iterations", 5), ()])
def test_a_run_is_not_resumed_with_other_settings_or_code(command, change):
    arguments = "arena", ONE_DEAL, "agents.py:Spy", "easy", "--deals", 2, "--out", "run"
    command(*arguments)
    before = Path("run/results.json").read_text()
    if not change:
        Path("agents.py").write_text(AGENTS + "# Edited.")
    assert "other settings" in command(*arguments, *change, status=1).err
    assert Path("run/results.json").read_text() == before


def test_a_run_that_played_no_game_may_start_over(command):
    command("arena", ONE_DEAL, "agents.py:exits", "easy", "--out", "run", status=1)
    assert "2 games" in command("arena", ONE_DEAL, "random", "easy", "--deals", 1, "--out", "run").out
