"""Referees Pioche games for players on other devices. docs/server.md has the protocol."""

import argparse
import asyncio
import contextlib
import dataclasses
import gc
import logging
import os
import re
import shlex
import signal
import sqlite3
import sys
from pathlib import Path

from referee.app import Settings, serving
from referee.limits import Limits
from referee.store import Store


def positive(text: str) -> int:
    if not text.isdecimal() or int(text) == 0:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number above 0")
    return int(text)


def origin(text: str) -> str:
    """As a browser writes it: in lower case, and without the scheme's usual port."""
    found = re.fullmatch(r"(https?)://([^/?#@\s]+)/?", text.lower())
    if not found:
        raise argparse.ArgumentTypeError(f"{text!r} is not like https://cards.example, with no path")
    scheme, host = found.groups()
    return f"{scheme}://{host.removesuffix(':443' if scheme == 'https' else ':80')}"


def read_arguments() -> tuple[Settings, Path]:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--host", default=Settings.host, help="the address to listen on (default: %(default)s)")
    add("--port", type=int, default=Settings.port, help="0 takes any free port (default: %(default)s)")
    add("--url", type=origin, help="where players reach the server; links start with it, and its pages are let in")
    add("--database", type=Path, default="tables.sqlite", help="where tables are kept (default: %(default)s)")
    add("--static", type=Path, help="a folder of files to serve")
    add("--bot-pause", type=float, default=Settings.bot_pause, help="seconds before a bot moves (default: %(default)s)")
    group = parser.add_argument_group("limits")
    for limit in dataclasses.fields(Limits):
        flag, meaning = f"--max-{limit.name.replace('_', '-')}", f"{limit.metadata['meaning']} (default: %(default)s)"
        group.add_argument(flag, dest=limit.name, type=positive, default=limit.default, metavar="N", help=meaning)

    given = parser.parse_args()
    if not 0 <= given.port <= 65535:
        parser.error("--port must be from 0 to 65535")
    if not 0 <= given.bot_pause <= 60:
        parser.error("--bot-pause must be from 0 to 60")
    if given.static and not given.static.is_dir():
        parser.error(f"{given.static} is not a folder")
    if given.static and given.database.resolve().is_relative_to(given.static.resolve()):
        parser.error("the database holds every hand, so it must not lie in the folder that is served")
    limits = Limits(**{limit.name: getattr(given, limit.name) for limit in dataclasses.fields(Limits)})
    return Settings(given.host, given.port, given.url, given.static, given.bot_pause, limits), given.database


def allow_open_files(count: int) -> None:
    """Each connection is an open file, and many systems start a program with room for 1,024 or fewer."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= soft < count:
            with contextlib.suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (count if hard < 0 else min(count, hard), hard))


def print_welcome(settings: Settings, port: int) -> None:
    host = f"[{settings.host}]" if ":" in settings.host else settings.host
    url = settings.url or f"http://{host}:{port}"
    client = shlex.join([short_path(sys.executable), short_path(Path(__file__).with_name("client.py"))])
    print(f"Serving {url} with {f'the files of {settings.static}' if settings.static else 'the API alone'}.")
    if settings.static:
        print("Open that address in a browser, or play from a terminal:")
    print(f"Create a table:  {client} create 'dog-cards(players=4)' Anna Ben --server {url}")
    print(f"Take a seat:     {client} join 'LINK'")
    print("Ctrl-C stops the server. Its tables go on when it starts again.", flush=True)


def short_path(path: str | Path) -> str:
    return str(path).removeprefix(os.getcwd() + os.sep)


async def serve(settings: Settings, store: Store) -> None:
    stopped = asyncio.Event()
    if sys.platform != "win32":
        for number in signal.SIGINT, signal.SIGTERM:
            asyncio.get_running_loop().add_signal_handler(number, stopped.set)
    async with serving(settings, store) as port:
        print_welcome(settings, port)
        await stopped.wait()


def main() -> None:
    settings, database = read_arguments()
    logging.basicConfig(level=logging.INFO, format="%(asctime)s %(message)s")
    allow_open_files(2 * settings.limits.connections)
    # Connections are many objects that live long, and Python would by default walk through them all again and again.
    gc.set_threshold(50_000, 3, 3)
    try:
        store = Store(database)
    except (OSError, sqlite3.Error) as error:
        sys.exit(f"Cannot open {database}: {error}. Only one server can use it at a time.")
    try:
        with contextlib.closing(store), contextlib.suppress(KeyboardInterrupt):
            asyncio.run(serve(settings, store))
    except OSError as error:
        sys.exit(f"Cannot listen on {settings.host}, port {settings.port}: {error}")


if __name__ == "__main__":
    main()
