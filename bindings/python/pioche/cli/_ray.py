"""Work on Ray: a private instance on this machine, or a cluster."""

from __future__ import annotations

import importlib
import importlib.util
import logging
import os
import socket
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from unittest import mock

from .._extras import require
from ._output import Refusal
from ._pool import Work, cpus

_RETRIES = 3
_LOOPBACK = "127.0.0.1", "localhost", "::1"
_NO_NODE = "No node info found"  # What Ray says if the nodes on this machine are those of another cluster.
_QUIETLY = {"logging_level": logging.ERROR, "log_to_driver": False}


def _perform(work: Work) -> object:
    try:
        return work()
    except Refusal as refusal:
        return refusal  # If it were raised, Ray would wrap it in a traceback.


class RayPool:
    def __init__(self, ray: Any, capacity: int) -> None:
        self.capacity = capacity
        self._ray = ray
        # Work depends on its seeds alone, so Ray may safely do it again when a worker dies.
        self._remote = ray.remote(max_retries=_RETRIES)(_perform).remote
        self._running: dict[object, tuple[object, Work]] = {}

    def start(self, tag: object, work: Work) -> None:
        self._running[self._remote(work)] = tag, work

    def wait(self) -> tuple[Any, Any]:
        [finished], _ = self._ray.wait(list(self._running))
        tag, work = self._running.pop(finished)
        try:
            result = self._ray.get(finished)
        except self._ray.exceptions.WorkerCrashedError:
            raise Refusal(f"{work} killed its worker {_RETRIES + 1} times over") from None
        except self._ray.exceptions.RayError as error:
            raise Refusal(f"Ray could not finish {work}: {str(error).strip().splitlines()[-1]}") from None
        if isinstance(result, Refusal):
            raise result
        return tag, result


@contextmanager
def ray_pool(address: str | None, workers: int | None) -> Iterator[RayPool]:
    """Joins the cluster at `address`, or with none, starts a Ray that lasts as long as the `with`."""
    host = "localhost" if address is None else _reachable_host(address)
    # Ray reads these as it is imported. The odd name means "no other machines" on any system: Ray then listens on
    # loopback only, and does not probe for an outward address.
    os.environ["RAY_USAGE_STATS_ENABLED"] = "0"
    # Under `uv run`, Ray would otherwise upload the working folder, with whatever is private in it.
    os.environ.setdefault("RAY_ENABLE_UV_RUN_RUNTIME_ENV", "0")
    if host in _LOOPBACK:
        os.environ["RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER"] = "0"
    ray = require("ray", "ray")
    if address is not None:
        _check_joinable(address)
    try:
        try:
            if address is None:
                _start_local(ray, workers or cpus())
            else:
                ray.init(address, **_QUIETLY)
        except Exception as error:
            if address and _NO_NODE in str(error.__cause__):
                raise _not_a_node(address) from None
            raise Refusal(f"cannot {f'join Ray at {address}' if address else 'start Ray'}: {error}") from None
        # With twice as much work under way as there are CPUs, none waits for this process.
        yield RayPool(ray, workers if address and workers else 2 * max(1, int(ray.cluster_resources().get("CPU", 1))))
    finally:
        ray.shutdown()


def _start_local(ray: Any, workers: int) -> None:
    # Even with its dashboard and usage reports off, Ray starts an API server that asks the cloud providers' metadata
    # addresses where it is running. It has no switch for that, and tasks do not need the server, so it is left out.
    # Ray also asks one of them about any TPU that it finds, unless it is told that there is none.
    node = importlib.import_module("ray._private.node").Node
    with mock.patch.object(node, "start_api_server"):
        ray.init("local", num_cpus=workers, resources={"TPU": 0}, include_dashboard=False, **_QUIETLY)


def _check_joinable(address: str) -> None:
    if address.startswith("ray://"):
        if not importlib.util.find_spec("grpc"):
            raise Refusal('ray:// needs Ray Client, which is not installed. Install it with: pip install "ray[client]"')
    # Ray itself would look for a node for a minute, and then say only that it failed to connect.
    elif not importlib.import_module("ray._private.services").find_node_ids():
        raise _not_a_node(address)


def _not_a_node(address: str) -> Refusal:
    return Refusal(
        f"cannot join Ray at {address}: HOST:PORT works only on a node of that cluster, and this machine is none. "
        "Run the command on a node, or give the address of its client server, as in ray://HOST:10001"
    )


def _reachable_host(address: str) -> str:
    """Ray itself would go on trying a wrong address for many minutes."""
    host, _, port = address.removeprefix("ray://").rpartition(":")
    if not (host and port.isdecimal() and len(port) < 6 and 0 < int(port) < 65536):
        raise Refusal(f'"{address}" is not the address of a Ray cluster: give HOST:PORT or ray://HOST:PORT')
    try:
        socket.create_connection((host.strip("[]"), int(port)), timeout=10).close()
    except (OSError, ValueError) as error:
        raise Refusal(f"cannot join Ray at {address}: {getattr(error, 'strerror', None) or error}") from None
    return host.strip("[]")
