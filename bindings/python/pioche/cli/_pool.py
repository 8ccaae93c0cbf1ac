"""Where work runs. Local threads are here, and Ray is in _ray.py."""

from __future__ import annotations

import os
import queue
import threading
from collections.abc import Callable
from typing import Any, Protocol

Work = Callable[[], Any]


class Pool(Protocol):
    """Work is given with a tag, and comes back with it, in any order."""

    capacity: int

    def start(self, tag: object, work: Work) -> None: ...

    def wait(self) -> tuple[Any, Any]:
        """The tag and the result of some work that has finished. If that work failed, this raises."""


def cpus() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Threads:
    """Daemon threads, unlike an executor's, let Ctrl-C end the command even while an agent hangs."""

    def __init__(self, workers: int | None) -> None:
        self.capacity = workers or cpus()
        self._finished: queue.Queue[tuple[object, object, BaseException | None]] = queue.Queue()

    def start(self, tag: object, work: Work) -> None:
        threading.Thread(target=self._run, args=(tag, work), daemon=True).start()

    def wait(self) -> tuple[Any, Any]:
        while True:
            try:
                # A wait with no timeout is deaf to Ctrl-C on Windows.
                tag, result, error = self._finished.get(timeout=0.2)
            except queue.Empty:
                continue
            if error:
                raise error
            return tag, result

    def _run(self, tag: object, work: Work) -> None:
        try:
            self._finished.put((tag, work(), None))
        except BaseException as error:
            self._finished.put((tag, None, error))
