"""Keeps long native work open to Ctrl-C, which Python can only answer between calls."""

from __future__ import annotations

import os
import threading
import time
from collections.abc import Callable, Iterator
from typing import Generic, TypeVar

_T = TypeVar("_T")

SLICE_SECONDS = 0.05


def cores(threads: int) -> int:
    """How many of these threads can run at once."""
    return threads if threads == 1 else min(threads, os.cpu_count() or 1)


def slices(total: int, least: int) -> Iterator[tuple[int, int]]:
    """Cuts `total` units of work into (start, count), each sized by how long the caller took over the one before."""
    start, size = 0, least
    while start < total:
        count, began = min(size, total - start), time.perf_counter()
        yield start, count
        start += count
        took = max(time.perf_counter() - began, 1e-6)
        size = max(least, int(count * min(4, SLICE_SECONDS / took)))


class Job(Generic[_T]):
    """Work that cannot be sliced. After Ctrl-C it runs on, so it must touch no memory that its caller can see."""

    def __init__(self, work: Callable[[], _T]) -> None:
        self._unclaimed = [work]
        self._finished = threading.Event()
        self._error: Exception | None = None

    def result(self) -> _T:
        if error := self.wait():
            raise error
        return self._result

    def wait(self) -> Exception | None:
        """Does the work, or after Ctrl-C goes on waiting for it. Gives what the work raised, if anything."""
        if self._unclaimed and not self._run_on_another_thread():
            self._run()
        # A wait with no timeout is deaf to Ctrl-C on Windows.
        while not self._finished.wait(SLICE_SECONDS):
            pass
        return self._error

    def _run_on_another_thread(self) -> bool:
        """False if there is no need, as only the main thread hears Ctrl-C, or if the system has no thread to give."""
        if threading.current_thread() is not threading.main_thread():
            return False
        try:
            threading.Thread(target=self._run, name="pioche", daemon=True).start()
        except (RuntimeError, MemoryError):
            return False
        return True

    def _run(self) -> None:
        # Ctrl-C can leave it unknown whether a thread was started, so there may be two.
        try:
            work = self._unclaimed.pop()
        except IndexError:
            return
        try:
            self._result = work()
        except Exception as error:
            self._error = error
        finally:
            self._finished.set()
