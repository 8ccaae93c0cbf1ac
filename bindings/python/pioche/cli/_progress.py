"""Progress on stderr: a bar in a terminal, and now and then a line in a log."""

from __future__ import annotations

import sys
import time
from datetime import timedelta

_BAR = 24


class Progress:
    def __init__(self, done: int, total: int, quiet: bool) -> None:
        self.done, self.total = done, total
        self._first, self._quiet, self._live = done, quiet, sys.stderr.isatty()
        self._began = self._shown = time.monotonic()
        self._show()

    def advance(self) -> None:
        self.done += 1
        if self.done == self.total or time.monotonic() - self._shown > (0.1 if self._live else 10):
            self._show()

    def close(self) -> None:
        if self._live and not self._quiet:
            print(file=sys.stderr)

    def _show(self) -> None:
        self._shown = time.monotonic()
        text = f"{self.done} of {self.total} games"
        if self._first < self.done < self.total:
            left = (self._shown - self._began) * (self.total - self.done) / (self.done - self._first)
            text += f", {timedelta(seconds=round(left))} left"
        if self._live:
            text = f"\r[{'#' * (_BAR * self.done // self.total):{_BAR}}] {text:48}"
        if not self._quiet:
            print(text, end="" if self._live else "\n", file=sys.stderr, flush=True)
