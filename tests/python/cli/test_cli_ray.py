"""A real Ray on this machine, with two workers. Each runs in a process of its own, since Ray takes one over."""

import ipaddress
import os
import socket
import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np
import pytest

ONE_DEAL = "tausendeins(target=0)"

AGENTS = """
import os, signal
HERE = os.path.dirname(__file__)

def dies_once(view, rng):
    if len(view.zone("hand", view.turn).cards) == 3:
        try:
            os.remove(os.path.join(HERE, "fuse"))
        except FileNotFoundError:
            pass
        else:
            os.kill(os.getpid(), signal.SIGKILL)
    return rng.choice(view.legal_moves)

def always_dies(view):
    os.kill(os.getpid(), signal.SIGKILL)

def raises(view):
    raise ValueError("no idea")
"""

# Holds open the instance that --ray starts, and tells what its processes are and where their sockets point.
CLUSTER = """
import sys
from pioche.cli._ray import ray_pool
with ray_pool(None, 2):
    import ray, psutil
    print(ray.get_runtime_context().gcs_address, flush=True)
    sys.stdin.readline()
    for process in psutil.Process(), *psutil.Process().children(recursive=True):
        try:
            print("process", *process.cmdline())
            for each in process.net_connections():
                print(*(f"socket {end.ip}" for end in (each.laddr, each.raddr) if end), sep="\\n")
        except psutil.NoSuchProcess:
            pass
"""


@pytest.fixture
def environment(own_folder):
    Path("agents.py").write_text(AGENTS)
    # Ray keeps a token in the home folder, and sockets, whose paths must be short, in its temporary one.
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        yield {**os.environ, "HOME": folder, "RAY_TMPDIR": folder, "RAY_memory_monitor_refresh_ms": "0"}


def on_ray(environment, *arguments, status=0):
    """Runs the command as if under `uv run`, which Ray tells by the parent's command line. Here that is a shell."""
    Path("run").write_text('"$@"; exit $?')
    command = "uv", "run", sys.executable, "-m", "pioche", *arguments
    done = subprocess.run(command, executable="sh", env=environment, capture_output=True, text=True, timeout=300)
    assert not list(Path(environment["RAY_TMPDIR"]).rglob("_ray_pkg_*")), "the working folder was uploaded"
    assert done.returncode == status and "Traceback" not in done.stderr, done.stderr
    return done


def test_a_worker_dies_in_mid_game_and_the_data_is_the_same_as_from_threads(command, shards, environment):
    arguments = "selfplay", ONE_DEAL, "agents.py:dies_once", "expert@5", "--games", "12", "--shard", "5", "--out"
    command(*arguments, "threads")
    Path("fuse").touch()
    on_ray(environment, *arguments, "ray", "--ray", "--workers", "2")
    assert not Path("fuse").exists()
    np.testing.assert_equal(shards(Path("ray")), shards(Path("threads")))


def test_a_cluster_gives_the_same_results_and_faults_as_threads_and_ours_stays_on_loopback(command, environment):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-c", CLUSTER], env=environment, **pipes) as cluster:
        address = cluster.stdout.readline().strip()
        assert address.startswith("127.0.0.1:")
        arena, joined = ("arena", ONE_DEAL, "--deals", "5", "--json", "easy"), ("--ray-address", address)

        assert on_ray(environment, *arena, "agents.py:dies_once", *joined).stdout == (
            command(*arena, "agents.py:dies_once").out
        )
        err = on_ray(environment, *arena, "agents.py:raises", *joined, status=1).stderr
        assert "agent agents.py:raises" in err and "no idea" in err and f"\ngame {ONE_DEAL}\n" in err
        err = on_ray(environment, *arena, "agents.py:always_dies", *joined, "--workers", "1", status=1).stderr
        assert "deal 0 (easy, agents.py:always_dies) killed its worker" in err
        report = cluster.communicate("\n", timeout=120)[0].splitlines()

    addresses = {
        ipaddress.ip_address(line[7:].removeprefix("::ffff:")) for line in report if line.startswith("socket ")
    }
    assert addresses and all(each.is_loopback for each in addresses)
    # The API server is the process that would ask a cloud's metadata address.
    assert any("gcs_server" in line for line in report) and not any("/dashboard.py" in line for line in report)


def test_an_address_where_no_cluster_listens_is_refused_at_once(command):
    with socket.socket() as ours:
        ours.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{ours.getsockname()[1]}"
        err = command("arena", ONE_DEAL, "easy", "random", "--ray-address", address, status=1).err
    assert f"cannot join Ray at {address}" in err


@pytest.mark.parametrize(
    ("scheme", "setup", "advice"),
    [
        ("ray://", "sys.modules['grpc'] = None", 'pip install "ray[client]"'),
        ("", "import ray._private.services as services; services.find_node_ids = set", "only on a node"),
    ],
    ids=["Ray Client is not installed", "this machine is no node"],
)
def test_a_cluster_that_cannot_be_joined_from_here_is_refused_with_the_remedy(process, scheme, setup, advice):
    setup = f"os.environ.update(RAY_USAGE_STATS_ENABLED='0', RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER='0'); {setup}"
    with socket.create_server(("127.0.0.1", 0)) as ours:
        address = f"{scheme}127.0.0.1:{ours.getsockname()[1]}"
        err = process("arena", ONE_DEAL, "easy", "random", "--ray-address", address, setup=setup, status=1).err
    assert advice in err and err.count("\n") == 1
