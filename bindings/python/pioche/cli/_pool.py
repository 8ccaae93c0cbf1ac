"""Where work runs. Local threads are here, and Ray is in _ray.py."""

from __future__ import annotations

import mmap
import os
import queue
import threading
from collections.abc import Callable
from typing import Any, Protocol

Work = Callable[[], Any]

# A thread claims a stack and a heap, which can be 136 MB of addresses, and the games need room beside them.
_ROOM_FOR_A_THREAD = 256 << 20


class Pool(Protocol):
    """Work is given with a tag, and comes back with it, in any order."""

    capacity: int

    def start(self, tag: object, work: Work) -> None: ...

    def wait(self) -> tuple[Any, Any]:
        """The tag and the result of some work that has finished. If that work failed, this raises."""


def cpus() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Threads:
    """Starts threads as work comes. If the system allows fewer, `capacity` falls; with none, `wait` does the work.

    Daemon threads, unlike an executor's, let Ctrl-C end the command even while an agent hangs.
    """

    def __init__(self, workers: int | None) -> None:
        self.capacity = workers or cpus()
        self._threads: list[threading.Thread] = []
        self._under_way = 0
        self._waiting: queue.SimpleQueue[tuple[object, Work] | None] = queue.SimpleQueue()
        self._finished: queue.SimpleQueue[tuple[object, object, BaseException | None]] = queue.SimpleQueue()

    def start(self, tag: object, work: Work) -> None:
        self._under_way += 1
        if len(self._threads) < self._under_way and not self._add_thread():
            self.capacity = max(1, len(self._threads))
        self._waiting.put((tag, work))

    def wait(self) -> tuple[Any, Any]:
        if not self._threads and (task := self._waiting.get()):
            self._perform(*task)
        while True:
            try:
                # A wait with no timeout is deaf to Ctrl-C on Windows.
                tag, result, error = self._finished.get(timeout=0.2)
            except queue.Empty:
                continue
            self._under_way -= 1
            if error:
                raise error
            return tag, result

    def close(self) -> None:
        for _ in self._threads:
            self._waiting.put(None)
        if not self._under_way:
            for thread in self._threads:
                thread.join()

    def _add_thread(self) -> bool:
        try:
            # Under a cap on memory, threads that were started until one failed would leave none for the games.
            mmap.mmap(-1, _ROOM_FOR_A_THREAD, access=mmap.ACCESS_COPY).close()
            thread = threading.Thread(target=self._serve, daemon=True)
            thread.start()
        except (OSError, MemoryError, RuntimeError):
            return False
        self._threads.append(thread)
        return True

    def _serve(self) -> None:
        while task := self._waiting.get():
            self._perform(*task)

    def _perform(self, tag: object, work: Work) -> None:
        try:
            self._finished.put((tag, work(), None))
        except BaseException as error:
            self._finished.put((tag, None, error))
