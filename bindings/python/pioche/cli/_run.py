"""Plays the games that a journal still lacks. The arena and self-play share this."""

from __future__ import annotations

import functools
import sys
from argparse import Namespace
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, closing, redirect_stdout
from itertools import chain
from typing import Any, NamedTuple

from ._journal import Journal
from ._match import Match, Played
from ._output import tell
from ._pool import Pool, Threads, Work
from ._progress import Progress
from ._ray import ray_pool

_PAGE = 1024


class Task(NamedTuple):
    """Work for any worker, and what this process does with its result. That may lead to more tasks."""

    work: Work
    then: Callable[[Any], Iterable[Task]]


def play_all(
    options: Namespace,
    journal: Journal,
    total: int,
    match: Callable[[int], Match],
    left_over: Iterable[Task] = (),
    after_game: Callable[[int], Iterable[Task]] = lambda _: (),
) -> None:
    """Plays `match(number)` for each number below `total` that is not in the journal.

    No game starts until every task that is `left_over` from an interrupted run has.
    """

    def note(number: int, played: Played) -> Iterable[Task]:
        journal.add(number, played)
        progress.advance()
        return after_game(number)

    games = (Task(match(number), functools.partial(note, number)) for number in _missing(journal, total))
    tasks = chain(left_over, games)
    first = next(tasks, None)
    if first is None:
        return
    try:
        with _pool(options) as pool, redirect_stdout(sys.stderr):  # What agents print must not spoil the results.
            progress = Progress(journal.count(range(total)), total, options.quiet)
            asked = pool.capacity
            try:
                _drive(pool, chain([first], tasks))
            finally:
                progress.close()
            if pool.capacity < asked and not options.quiet:
                tell(f"The system had room for {pool.capacity} of {asked} workers. The results are the same.")
    except KeyboardInterrupt:
        advice = "Run the same command to go on." if journal.folder else "Only a run with --out can be resumed."
        tell(f"Stopped after {journal.count(range(total))} of {total} games. {advice}")
        raise


def _pool(options: Namespace) -> AbstractContextManager[Pool]:
    if options.ray or options.ray_address is not None:
        return ray_pool(options.ray_address, options.workers)
    return closing(Threads(options.workers))


def _missing(journal: Journal, total: int) -> Iterator[int]:
    for start in range(0, total, _PAGE):
        page = range(start, min(start + _PAGE, total))
        yield from sorted(set(page) - {number for number, _ in journal.games(page)})


def _drive(pool: Pool, tasks: Iterator[Task]) -> None:
    urgent: deque[Task] = deque()
    running = 0
    while True:
        while running < pool.capacity and (task := urgent.popleft() if urgent else next(tasks, None)):
            pool.start(task.then, task.work)
            running += 1
        if not running:
            return
        then, result = pool.wait()
        running -= 1
        urgent.extend(then(result))
