"""Freeing, closing, threads and Ctrl-C."""

import contextlib
import gc
import os
import random
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from support import played, refused, run_code

from pioche import Batch, Bot, Game, PiocheError, Status, _native, _stepper, arena

ENDLESS = "pioche.Bot('ismcts', iterations=10**15)"
LONG_CALLS = {
    "choose": f"{ENDLESS}.choose(pioche.Game('tausendeins'))",
    "review": f"{ENDLESS}.review(game, 0)",
    "playouts": "pioche.playouts('dog-cards', 10**15, threads=2)",
    "arena": f"pioche.arena('tausendeins', {ENDLESS}, 'random', 1)",
    "batch": "batch.step(batch.random_moves())",
}


@pytest.fixture
def eager_threads():
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-6)
    yield
    sys.setswitchinterval(interval)


@pytest.mark.parametrize(
    "use",
    [
        *(lambda game, name=name: getattr(game, name) for name in ("turn", "over", "winners", "can_undo")),
        *(Game.legal_moves, Game.position, Game.save, Game.copy, Game.undo, Game.history, Game.words),
        lambda game: game.apply(game.all_moves[0]),
        lambda game: game.view(0),
        lambda game: Bot("easy").choose(game),
    ],
)
def test_a_closed_game_refuses_all_use(use):
    with played("tausendeins", 1) as game:
        assert game.turn == 1
    game.close()
    with refused(Status.NULL_POINTER, "the game is closed"):
        use(game)
    assert "closed" in repr(game)


def test_a_closed_bot_or_batch_refuses_use():
    with Bot("easy") as bot, Batch("tausendeins", 2) as batch:
        moves = batch.random_moves()
    for use in lambda: bot.choose(Game("tausendeins")), lambda: arena("tausendeins", bot, "easy"):
        with refused(Status.NULL_POINTER, "the bot is closed"):
            use()
    with refused(Status.NULL_POINTER, "the batch is closed"):
        batch.step(moves)


@pytest.mark.parametrize(
    ("kind", "make"),
    [
        (_native.GameHandle, lambda: played("tausendeins", 3)),
        (_native.BotHandle, lambda: Bot("easy")),
        (_native.BatchHandle, lambda: Batch("tausendeins", 2)),
    ],
)
@pytest.mark.parametrize("closing", [False, True])
def test_a_handle_is_freed_once_by_close_or_with_its_last_reference(monkeypatch, kind, make, closing):
    owner, freed, free = make(), [], kind.free
    address = owner._handle.value
    monkeypatch.setattr(kind, "free", staticmethod(lambda handle: (freed.append(handle.value), free(handle))))
    if closing:
        owner.close()
        assert freed.count(address) == 1
    del owner
    assert freed.count(address) == 1


def test_games_beyond_the_steppers_play_the_same():
    model = played("tausendeins", 30)
    crowd = [model.copy() for _ in range(_stepper.MOST_LENT)]
    late = played("tausendeins", 30)
    assert late._stepper is _stepper.IDLE
    assert (late.save(), late.turn, late.legal_moves()) == (model.save(), model.turn, model.legal_moves())
    late.close()
    crowd.clear()
    assert (Game("dog-cards")._stepper is _stepper.IDLE) == (_stepper.MOST_LENT == 0)


def test_a_game_revived_from_a_cycle_reaches_no_other_game():
    revived = []

    class Owner:
        def __del__(self):
            revived.append(self.game)

    owner = Owner()
    owner.cycle, owner.game = owner, played("tausendeins", 1)
    del owner
    gc.collect()
    other = played("tausendeins", 1)
    move, before = other.legal_moves()[0], other.save()
    with contextlib.suppress(PiocheError):
        revived[0].apply(move)
    assert other.save() == before


@pytest.mark.parametrize("start", ["pass", "sys._is_gil_enabled = lambda: False"])
def test_python_exits_quietly_with_handles_alive(start):
    code = f"""
        import os, sys
        {start}
        import pioche
        os.kept = [pioche._native, pioche.Game("tausendeins"), pioche.Bot("easy"), pioche.Batch("dog-cards", 2)]
    """
    run_code(code)


def test_threads_that_share_a_game_leave_it_sound(eager_threads):
    game, bot = Game("dog-cards(max_turns=100000)", 1), Bot("medium", 1)

    def meddle(seed):
        rng, made = random.Random(seed), 0
        for _ in range(1500):
            roll = rng.random()
            try:
                if roll < 0.15:
                    game.undo()
                    made -= 1
                elif roll < 0.2:
                    Game.load(game.save()).view(0)
                else:
                    move = bot.choose(game) if roll < 0.22 else rng.choice(game.legal_moves())
                    # With no row finished the game cannot end, however the threads take turns.
                    if not str(move).startswith("lay 14"):
                        game.apply(move)
                        made += 1
            except PiocheError as error:
                assert error.status in (Status.ILLEGAL_MOVE, Status.NOTHING_TO_UNDO)
        return made

    with ThreadPoolExecutor(4) as pool:
        made = sum(pool.map(meddle, range(4)))
    replayed = Game.from_record(game.record())
    assert len(game.history()) == made > 0
    assert (replayed.position(), replayed.turn, replayed.legal_moves()) == (
        game.position(),
        game.turn,
        game.legal_moves(),
    )


def test_threads_that_share_a_batch_each_make_whole_steps(eager_threads):
    batch = Batch("tausendeins(target=0)", 64, seed=1)

    def meddle(_):
        made = 0
        for _ in range(200):
            with contextlib.suppress(PiocheError):
                batch.step(batch.random_moves())
                made += 1
        return made

    with ThreadPoolExecutor(3) as pool:
        made = sum(pool.map(meddle, range(3)))
    won = Game("tausendeins").observation_parts[1].slice
    assert set(batch.observations[:, won].sum(axis=1)) == {made % 24 // 2 * 2}


def test_closing_ends_thinking_on_another_thread():
    game, bot, started = Game("tausendeins", 1), Bot("ismcts", iterations=10**15), threading.Event()

    def think():
        bot.start(game)
        started.set()
        bot.think()

    with ThreadPoolExecutor(1) as pool:
        thinking = pool.submit(think)
        started.wait()
        game.close()
        bot.close()
        with refused(Status.NULL_POINTER, "the bot is closed"):
            thinking.result()


@pytest.mark.parametrize("name", LONG_CALLS)
def test_a_call_that_would_never_end_answers_ctrl_c(name):
    code = f"""
        import signal, threading, pioche
        signal.signal(signal.SIGINT, signal.default_int_handler)
        game = pioche.Game("tausendeins")
        game.apply(game.legal_moves()[0])
        batch = {name == "batch"} and pioche.Batch("tausendeins", 1, bots={{1: "ismcts"}}, iterations=10**15)
        try:
            threading.Timer(0.3, signal.raise_signal, [signal.SIGINT]).start()
            {LONG_CALLS[name]}
        except KeyboardInterrupt:
            print("interrupted")
    """
    assert run_code(code) == "interrupted\n"


@pytest.mark.parametrize("name", ["choose", "playouts"])
def test_other_threads_run_during_a_long_call(name):
    # With so long an interval, the main thread only gets the GIL back if the native call lets go of it.
    code = f"""
        import os, sys, threading, time, pioche
        sys.setswitchinterval(1000)
        threading.Thread(target=lambda: {LONG_CALLS[name]}).start()
        time.sleep(0.2)
        print("running", flush=True)
        os._exit(0)
    """
    assert run_code(code) == "running\n"


def test_work_is_done_on_the_callers_thread_if_there_is_no_other(monkeypatch):
    def work():
        batch = Batch("tausendeins", 2, 1, bots={1: "ismcts@5"})
        batch.step(batch.random_moves())
        return batch.observations.tobytes(), arena("tausendeins(target=0)", "easy", "random", 3, 1)

    def refuse(_):
        raise RuntimeError("can't start new thread")

    expected = work()
    monkeypatch.setattr(threading.Thread, "start", refuse)
    assert work() == expected


@pytest.mark.skipif(sys.platform != "linux", reason="other systems do not enforce the cap")
def test_any_number_of_threads_serves_under_a_cap_on_memory():
    code = """
        import resource, pioche
        resource.setrlimit(resource.RLIMIT_AS, (1 << 30, 1 << 30))
        print(pioche.arena("tausendeins(target=0)", "expert@5", "expert@5", 256, 1, threads=256).games)
    """
    assert run_code(code) == "512\n"


@pytest.mark.skipif(sys.platform != "linux", reason="other systems do not enforce the cap")
def test_huge_input_is_refused_before_it_is_copied():
    code = """
        import resource, pioche
        from pioche import Game
        resource.setrlimit(resource.RLIMIT_AS, (350 << 20, 350 << 20))
        for take, kind in (Game.load, bytearray), (Game.from_record, "x".__mul__), (Game, "x".__mul__):
            try:
                take(kind(200 << 20))
            except pioche.PiocheError as error:
                print(error.status.name)
    """
    assert run_code(code).split() == ["TOO_LARGE"] * 3


def test_importing_the_package_loads_no_extra():
    extras = "{'numpy', 'pettingzoo', 'pyspiel', 'rich', 'ray', 'matplotlib'}"
    assert run_code(f"import sys, pioche; print({extras} & set(sys.modules))") == "set()\n"


def test_a_missing_library_is_named():
    environment = os.environ | {"PIOCHE_LIBRARY": "no-such-library.so"}
    done = subprocess.run([sys.executable, "-c", "import pioche"], env=environment, capture_output=True, text=True)
    assert "ImportError: Pioche cannot use its library no-such-library.so" in done.stderr
