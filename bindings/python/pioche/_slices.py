"""Keeps long native work open to Ctrl-C, which Python can only answer between calls."""

from __future__ import annotations

import threading
import time
from collections.abc import Callable, Iterator
from typing import TypeVar

_T = TypeVar("_T")

SLICE_SECONDS = 0.05


def slices(total: int, least: int) -> Iterator[tuple[int, int]]:
    """Cuts `total` units of work into (start, count), each sized by how long the caller took over the one before."""
    start, size = 0, least
    while start < total:
        count, began = min(size, total - start), time.perf_counter()
        yield start, count
        start += count
        took = max(time.perf_counter() - began, 1e-6)
        size = max(least, int(count * min(4, SLICE_SECONDS / took)))


def interruptibly(work: Callable[[], _T]) -> _T:
    """Waits for work that cannot be sliced. After Ctrl-C it runs to its end on a thread of its own."""
    if threading.current_thread() is not threading.main_thread():
        return work()
    results: list[_T] = []
    errors: list[BaseException] = []
    finished = threading.Event()

    def run() -> None:
        try:
            results.append(work())
        except BaseException as error:
            errors.append(error)
        finished.set()

    threading.Thread(target=run, name="pioche", daemon=True).start()
    # A wait with no timeout is deaf to Ctrl-C on Windows.
    while not finished.wait(SLICE_SECONDS):
        pass
    if errors:
        raise errors.pop()
    return results.pop()
