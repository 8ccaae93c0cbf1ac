"""Batches from any position, what they give a learner, their copies, and their threads."""

import copy
import pickle
import subprocess
import sys
import textwrap

import numpy as np
import pytest

import pioche
from pioche import PiocheError, Status

ARRAYS = "masks", "observations", "seats", "rewards", "done", "scores"
# The second makes each step one that Ctrl-C can leave behind.
BOTS = [{1: "medium"}, {1: "expert@2"}]


def stepped(batch, steps):
    for _ in range(steps):
        batch.step(batch.random_moves())
    return batch


def saves(batch):
    return [batch.game(index).save() for index in range(len(batch))]


def test_games_go_on_in_a_batch_and_come_out_as_ordinary_games():
    games = [pioche.Game("quelle-heure", seed=seed, players=3) for seed in range(3)]
    games[1].apply("take 2")
    batch = pioche.Batch.from_games(iter(games))
    for _ in range(8):
        assert batch.seats.tolist() == [game.turn for game in games]
        assert np.array_equal(batch.observations_of(2), [game.observation(2) for game in games])
        assert np.array_equal(batch.observations_of([0, 1, 2]), [game.observation(n) for n, game in enumerate(games)])
        batch.step(moves := batch.random_moves())
        for game, move in zip(games, moves, strict=True):
            game.apply(move)
        assert batch.scores.tolist() == [game.scores for game in games]
    assert saves(batch) == [game.save() for game in games]


def test_resamples_look_alike_to_their_seat_and_differ_in_the_other_hand():
    game = pioche.Game("dog-cards", seed=1)
    game.apply("buy 2 with 2")
    batch = pioche.Batch.from_resamples(game, 1, games=20, seed=1)
    assert (batch.observations == game.observation(1)).all()
    assert len({row.tobytes() for row in batch.observations_of(0)}) == 20
    assert batch.game(3).save() == game.resample(1, batch.seed(3)).save()


@pytest.mark.parametrize("bots", BOTS)
def test_games_are_copied_and_reset_by_index_or_by_flags(bots):
    batch = stepped(pioche.Batch("tausendeins", 4, seed=1, bots=bots), 3)
    before, seen = saves(batch), batch.observations.copy()
    batch.copy_games([0, 1], np.array([1, 0]))
    batch.copy_games(np.int64(2), np.array([False, False, True, True]))
    assert saves(batch) == [before[n] for n in (1, 0, 2, 2)] and np.array_equal(batch.observations, seen[[1, 0, 2, 2]])
    batch.reset([])
    batch.reset(np.array([True, False, False, True]))
    assert [batch.game(n).can_undo for n in range(4)] == [False, True, True, False]
    assert np.array_equal(batch.observations[3], batch.game(3).observation(0))
    batch.reset()
    assert not any(batch.game(n).can_undo for n in range(4))


@pytest.mark.parametrize("compact", [False, True])
@pytest.mark.parametrize("bots", BOTS)
def test_a_game_that_is_cut_off_leaves_its_last_observations_and_scores(bots, compact):
    restarted, kept = (pioche.Batch("quelle-heure(max_turns=8)", 1, 1, bots=bots, compact=compact) for _ in range(2))
    done = np.zeros(1, np.uint8)
    while not done[0]:
        restarted.step(restarted.random_moves(), out=pioche.BatchArrays(done=done))
        kept.step(kept.random_moves(), restart=False)
    game = kept.game(0)
    assert done[0] == 2 and restarted.scores.tolist() == [game.scores] != [[0, 0]]
    assert np.array_equal(restarted.last_observations, [[game.observation(n, compact=compact) for n in (0, 1)]])
    for batch in kept, restarted:
        assert np.array_equal(pickle.loads(pickle.dumps(batch)).last_observations, restarted.last_observations)


@pytest.mark.parametrize("spec", ["tausendeins", "quelle-heure(players=4)", "dog-cards(players=3)"])
def test_compact_observations_over_their_scales_are_the_floats(spec):
    floats, compact = (stepped(pioche.Batch(spec, 16, seed=1, compact=flag), 60) for flag in (False, True))
    scales = compact.observation_scales
    assert compact.observations.dtype == np.uint8 and scales.tolist() == list(pioche.Game(spec).observation_scales)
    assert (abs(compact.observations / scales - floats.observations) <= 0.5 / np.maximum(scales, 100) + 1e-6).all()
    with pytest.raises(PiocheError, match="uint8"):
        compact.observe(pioche.BatchArrays(observations=floats.observations))


class Labelled(pioche.Batch):
    pass


@pytest.mark.parametrize("bots", BOTS)
@pytest.mark.parametrize("duplicate", [copy.copy, copy.deepcopy, lambda batch: pickle.loads(pickle.dumps(batch))])
def test_a_copy_of_a_batch_has_its_arrays_and_goes_on_as_it_does(duplicate, bots):
    game = pioche.Game("tausendeins(target=0)", seed=1)
    batch = stepped(Labelled.from_resamples(game, 0, 3, seed=1, bots=bots, compact=True), 12)
    batch.label = "mine"
    twin = duplicate(batch)
    assert (type(twin), twin.label) == (Labelled, "mine") and batch.rewards.any()
    for _ in range(14):
        assert all(np.array_equal(getattr(twin, name), getattr(batch, name)) for name in ARRAYS)
        stepped(batch, 1), stepped(twin, 1)
    assert saves(twin) == saves(batch)


@pytest.mark.parametrize(
    ("call", "status", "cause"),
    [
        (lambda _: pioche.Batch.from_games([]), Status.BAD_ARGUMENT, "at least one"),
        (lambda _: pioche.Batch.from_games(["tausendeins"]), Status.BAD_ARGUMENT, "pioche.Game"),
        (lambda it: pioche.Batch.from_games([it.game(0), pioche.Game("dog-cards")]), Status.BAD_ARGUMENT, "game 1"),
        (lambda it: pioche.Batch.from_resamples(it.game(0), 2), Status.BAD_SEAT, "seat"),
        (lambda it: it.game(2), Status.BAD_ARGUMENT, "index"),
        (lambda it: it.reset([0, 2]), Status.BAD_ARGUMENT, "indexes"),
        (lambda it: it.reset(np.array([-1])), Status.BAD_ARGUMENT, "indexes"),
        (lambda it: it.reset(np.array([0.0])), Status.BAD_ARGUMENT, "indexes"),
        (lambda it: it.reset(np.array([True])), Status.BAD_ARGUMENT, "indexes"),
        (lambda it: it.reset(0, out=pioche.BatchArrays(seats=np.zeros(3))), Status.BAD_ARGUMENT, "shape"),
        (lambda it: it.copy_games([0, 1], [1]), Status.BAD_ARGUMENT, "2 sources for 1"),
        (lambda it: it.observations_of(2), Status.BAD_SEAT, "seats"),
        (lambda it: it.observations_of([0, 1, 0]), Status.BAD_ARGUMENT, "seats"),
    ],
)
def test_bad_input_is_refused_and_changes_nothing(call, status, cause):
    batch = stepped(pioche.Batch("tausendeins", 2, seed=1), 2)
    before = saves(batch)
    with pytest.raises(PiocheError, match=cause) as caught:
        call(batch)
    assert caught.value.status is status and saves(batch) == before


@pytest.mark.skipif(sys.platform != "linux", reason="it counts threads in /proc, and forks")
def test_threads_are_kept_between_steps_and_survive_neither_a_fork_nor_the_exit():
    program = """
        import os, pathlib, time, warnings, pioche

        def helpers():
            tasks = pathlib.Path("/proc/self/task").iterdir()
            return {task.name for task in tasks if (task / "comm").read_text() == "pioche\\n"}

        def steps(batch):
            for _ in range(30):
                batch.step(batch.random_moves())
            time.sleep(0.2)
            return batch.observations.tobytes()

        warnings.simplefilter("ignore", DeprecationWarning)
        alone, batch, idle = (pioche.Batch("tausendeins", 2048, 1, threads) for threads in (1, 2, 2))
        assert steps(batch) == steps(alone)
        first, expected = helpers(), steps(alone)
        assert len(first) == 2 * (len(os.sched_getaffinity(0)) > 1)
        if child := os.fork():
            assert os.waitpid(child, 0)[1] == 0 and steps(batch) == expected and helpers() == first
            idle.close()
            time.sleep(0.2)
            assert len(helpers()) == len(first) // 2
        else:
            idle.close()
            assert steps(batch) == expected and len(helpers()) == len(first) // 2
    """
    done = subprocess.run([sys.executable, "-c", textwrap.dedent(program)], capture_output=True, text=True, timeout=60)
    assert (done.returncode, done.stderr) == (0, "")
