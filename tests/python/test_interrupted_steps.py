"""A step uses the caller's arrays only during its call, and plays the moves that it checked."""

import contextlib
import signal
import threading

import numpy as np
import pytest
from support import refused

from pioche import Batch, BatchArrays, PiocheError, Status, _batch, _slices

SPEC = "tausendeins(target=0)"


def arrays(batch):
    return BatchArrays(*(getattr(batch, name).copy() for name in BatchArrays._fields))


def same(ours, theirs):
    return all(map(np.array_equal, ours, theirs))


def before_the_last_move():
    batch = Batch(SPEC, 16, 1, bots={1: "ismcts@10"})
    for _ in range(11):
        batch.step(batch.masks.argmax(axis=1))
    return batch


@contextlib.contextmanager
def ctrl_c_in_a_step(monkeypatch):
    """Ctrl-C comes as the native step is about to begin, and that waits for the event which this gives."""
    step, go_on = _batch.released.pioche_batch_step, threading.Event()

    def late_step(*given):
        signal.raise_signal(signal.SIGINT)
        go_on.wait()
        return step(*given)

    handler = signal.signal(signal.SIGINT, signal.default_int_handler)
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(_batch.released, "pioche_batch_step", late_step)
        yield go_on
    signal.signal(signal.SIGINT, handler)


def test_after_ctrl_c_the_callers_arrays_are_neither_read_nor_written(monkeypatch):
    batch, twin = before_the_last_move(), before_the_last_move()
    moves, out, before = batch.random_moves(), arrays(batch), arrays(batch)
    twin.step(moves)
    with ctrl_c_in_a_step(monkeypatch) as go_on:
        batch.step(moves, out=out)
    moves[:] = 0
    go_on.set()
    assert same(arrays(batch), arrays(twin))
    assert batch.done.all() and batch.rewards.any()
    assert same(out, before)


def test_the_batchs_own_arrays_change_only_when_it_is_next_used(monkeypatch):
    batch = before_the_last_move()
    done, moves = batch.done, batch.random_moves()
    with ctrl_c_in_a_step(monkeypatch) as go_on:
        batch.step(moves)
    go_on.set()
    batch._interrupted.job.wait()
    assert not done.any()
    batch.seed(0)
    assert done.all()


def test_an_interrupted_step_with_an_illegal_move_changes_nothing(monkeypatch):
    batch = before_the_last_move()
    before = arrays(batch)
    with ctrl_c_in_a_step(monkeypatch) as go_on:
        batch.step(before.masks.argmin(axis=1))
    go_on.set()
    assert same(arrays(batch), before)
    batch.step(batch.random_moves())
    assert batch.done.all()


def test_closing_does_not_wait_for_an_interrupted_step(monkeypatch):
    batch = before_the_last_move()
    moves = batch.random_moves()
    with ctrl_c_in_a_step(monkeypatch) as go_on:
        batch.step(moves)
    batch.close()
    with refused(Status.NULL_POINTER, "the batch is closed"):
        batch.step(moves)
    go_on.set()


def test_a_signal_handler_may_read_the_arrays_during_a_step(monkeypatch):
    batch, step, seen = before_the_last_move(), _batch.released.pioche_batch_step, threading.Event()

    def signalling_step(*given):
        signal.raise_signal(signal.SIGINT)
        assert seen.wait(60)
        return step(*given)

    handler = signal.signal(signal.SIGINT, lambda *_: batch.done.any() or seen.set())
    monkeypatch.setattr(_batch.released, "pioche_batch_step", signalling_step)
    try:
        batch.step(batch.random_moves())
    finally:
        signal.signal(signal.SIGINT, handler)
    assert batch.done.all()


@pytest.mark.parametrize("made", [False, True])
def test_ctrl_c_with_no_thread_to_be_had_leaves_the_batch_usable(monkeypatch, made):
    batch, twin, step = before_the_last_move(), before_the_last_move(), _batch.released.pioche_batch_step
    moves = batch.random_moves()
    if made:
        twin.step(moves)

    def interrupted_step(*given):
        if made:
            step(*given)
        raise KeyboardInterrupt

    monkeypatch.setattr(_slices.Job, "_run_on_another_thread", lambda _: False)
    monkeypatch.setattr(_batch.released, "pioche_batch_step", interrupted_step)
    with pytest.raises(KeyboardInterrupt):
        batch.step(moves)
    assert same(arrays(batch), arrays(twin))


def test_moves_that_another_thread_changes_are_played_as_they_were_checked():
    batch, twin = (Batch("tausendeins", 4096, 1, bots={1: "medium"}) for _ in range(2))
    moves, made = np.empty(len(batch), np.uint32), 0
    for _ in range(20):
        legal, illegal = twin.random_moves(), twin.masks.argmin(axis=1)
        moves[:] = legal
        meddler = threading.Timer(0.001, np.copyto, (moves, illegal, "unsafe"))
        meddler.start()
        with contextlib.suppress(PiocheError):
            batch.step(moves)
            twin.step(legal)
            made += 1
        meddler.join()
        assert same(arrays(batch), arrays(twin))
    assert made
