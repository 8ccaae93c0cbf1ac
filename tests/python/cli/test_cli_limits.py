"""Too few threads, too little memory, and standard streams that are closed, full or broken."""

import json
import sys
import threading
import tracemalloc
from pathlib import Path

import numpy as np
import pytest

import pioche

ONE_DEAL = "tausendeins(target=0)"
ARENA = "arena", ONE_DEAL, "easy", "random", "--deals", 2
COMMANDS = {
    "help": ("--help",),
    "games": ("games",),
    "play": ("play", ONE_DEAL, "--save", "game"),
    "replay": ("replay", "record", "--iterations", 2),
    "arena": (*ARENA, "--out", "run"),
    "selfplay": ("selfplay", ONE_DEAL, "easy", "--games", 2, "--out", "run"),
}
KEPT = {"play": "game", "arena": "run/results.json", "selfplay": "run/shard-00000.npz"}
BROKEN_PIPE = "reader, writer = os.pipe(); os.dup2(writer, {}); os.close(reader)"

linux = pytest.mark.skipif(sys.platform != "linux", reason="it needs /dev/full, /proc or a cap on addresses")


@pytest.fixture(autouse=True)
def record(own_folder):
    Path("record").write_text(pioche.Game(ONE_DEAL, 7).record())


def cap(megabytes):
    """Setup that leaves the command so much more memory than it has now."""
    used = "int(open('/proc/self/statm').read().split()[0]) * resource.getpagesize()"
    return f"resource.setrlimit(resource.RLIMIT_AS, ({used} + ({megabytes} << 20),) * 2)"


@linux
@pytest.mark.parametrize("name", COMMANDS)
@pytest.mark.parametrize("shell", [">&-", ">/dev/full"])
def test_lost_output_gets_one_line_and_the_files_are_still_written(process, name, shell):
    err = process(*COMMANDS[name], shell=shell, status=1).err
    assert err.splitlines()[-1].startswith("pioche: cannot write to standard output: ") and err.count("pioche:") == 1
    assert name not in KEPT or Path(KEPT[name]).stat().st_size


def test_no_game_is_played_for_results_that_have_nowhere_to_go(process):
    assert process(*ARENA, shell=">&-", status=1).err == "pioche: cannot write to standard output: it is closed\n"


@pytest.mark.parametrize("name", ["games", "play", "arena"])
def test_a_reader_that_has_left_ends_the_command_in_silence(process, name):
    err = process(*COMMANDS[name], setup=BROKEN_PIPE.format(1), status=1).err
    assert all(line.endswith(" games") for line in err.splitlines())
    assert name not in KEPT or Path(KEPT[name]).stat().st_size


@linux
@pytest.mark.parametrize("how", [{"shell": "2>&-"}, {"shell": "2>/dev/full"}, {"setup": BROKEN_PIPE.format(2)}])
def test_lost_progress_and_messages_change_neither_the_results_nor_the_status(process, command, how):
    Path("loud.py").write_text("def first(view):\n    print('hm', flush=True)\n    return view.legal_moves[0]")
    arguments = "arena", ONE_DEAL, "easy", "loud.py:first", "--deals", 2, "--json"
    assert process(*arguments, **how).out == command(*arguments).out
    assert process("arena", "skat", "easy", **how, status=1).out == ""


@pytest.mark.parametrize("name", ["play", "replay"])
@pytest.mark.parametrize("shell", ["<&-", "0>/dev/null"])
def test_input_that_cannot_be_read_gets_one_line(process, name, shell):
    err = process(*COMMANDS[name], shell=shell, status=1).err
    assert err.splitlines()[-1].startswith("pioche: cannot read standard input: ")


@linux
@pytest.mark.parametrize("megabytes", [50, 800])
def test_workers_that_a_cap_on_memory_has_no_room_for_are_done_without(process, command, megabytes):
    arguments = "arena", ONE_DEAL, "expert@20", "easy", "--deals", 60, "--json"
    capped = process(*arguments, "--workers", 300, setup=cap(megabytes))
    assert "of 300 workers" in capped.err and capped.out == command(*arguments).out


@linux
def test_numpy_starts_no_threads_that_a_cap_could_refuse(process, monkeypatch):
    monkeypatch.delenv("OPENBLAS_NUM_THREADS", raising=False)
    setup = """
        import atexit, threading
        def refuse(_): raise RuntimeError("can't start new thread")
        threading.Thread.start = refuse
        atexit.register(lambda: print(len(os.listdir("/proc/self/task"))))
    """
    assert process(*COMMANDS["selfplay"], setup=setup).out.splitlines()[-1] == "1"


def allow_threads(monkeypatch, allowed):
    def start(thread, real=threading.Thread.start):
        if next(starts, None) is None:
            raise RuntimeError("can't start new thread")
        real(thread)

    starts = iter(range(allowed))
    monkeypatch.setattr(threading.Thread, "start", start)


@pytest.mark.parametrize("allowed", [0, 2])
def test_threads_that_the_system_refuses_are_done_without(command, monkeypatch, allowed):
    wanted, before = command(*ARENA).out, threading.active_count()
    allow_threads(monkeypatch, allowed)
    outcome = command(*ARENA, "--workers", 4)
    assert outcome.out == wanted and f"{max(allowed, 1)} of 4 workers" in outcome.err
    assert threading.active_count() <= before


def test_ctrl_c_is_no_fault_of_an_agent_that_plays_on_the_main_thread(command, monkeypatch):
    Path("slow.py").write_text("def agent(view): raise KeyboardInterrupt")
    allow_threads(monkeypatch, 0)
    assert "Stopped after 0" in command("arena", ONE_DEAL, "easy", "slow.py:agent", status=130).err


def test_an_agent_without_memory_gets_one_line(command):
    Path("greedy.py").write_text("def agent(view): bytearray(1 << 60)")
    err = command("arena", ONE_DEAL, "easy", "greedy.py:agent", "--quiet", status=1).err
    assert "agent greedy.py:agent" in err and "ran out of memory" in err and err.count("\n") == 1


@linux
def test_a_small_record_needs_little_memory_and_a_lack_gets_one_line(process):
    assert "Tausendeins" in process("replay", "record", "--print", "--no-review", setup=cap(40)).out
    assert process("replay", "/dev/zero", setup=cap(40), status=1).err == "pioche: there is not enough memory\n"


def test_a_shard_takes_a_fraction_of_the_memory_of_its_arrays(command, shards):
    arguments = "selfplay", "dog-cards", "random", "--games", 5, "--out", "data"
    command(*arguments)
    Path("data/shard-00000.npz").unlink()
    tracemalloc.start()
    try:
        command(*arguments)
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert peak < shards(Path("data"))["observations"].nbytes / 2


def test_the_games_of_a_shard_that_was_too_large_go_into_smaller_ones(command, shards, monkeypatch):
    arguments = "selfplay", ONE_DEAL, "easy", "--games", 4, "--quiet", "--out"
    with monkeypatch.context() as patch:
        patch.setattr(np, "empty", lambda *_: bytearray(1 << 60))
        err = command(*arguments, "data", status=1).err
    assert "not enough memory" in err and "smaller --shard" in err and err.count("\n") == 1

    with monkeypatch.context() as patch:
        patch.delattr(pioche.Bot, "choose")  # No game is played again.
        command(*arguments, "data", "--shard", 2)
    command(*arguments, "whole")
    np.testing.assert_equal(shards(Path("data")), shards(Path("whole")))
    assert json.loads(Path("data/dataset.json").read_text())["shard"] == 2
    assert "other settings" in command(*arguments, "data", "--shard", 3, status=1).err
