"""pioche selfplay: games go into the journal, and each full shard of them is then written as training data."""

from __future__ import annotations

import sys
from argparse import Namespace
from collections.abc import Iterable, Iterator
from contextlib import redirect_stdout

import pioche

from ._agents import read_agent, searches
from ._files import write_file, write_json
from ._journal import open_journal
from ._match import Match
from ._output import Refusal, plain
from ._run import Task, play_all
from ._shard import Shard, card_names, hidden_zones, too_large


def run(options: Namespace) -> None:
    game = pioche.Game(options.game, 0)
    if len(options.agents) not in (1, game.players):
        raise Refusal(f"{game.spec} has {game.players} seats, so give 1 agent or {game.players}")
    with redirect_stdout(sys.stderr):
        agents = tuple(read_agent(text, options.iterations) for text in options.agents)
    if options.values and not any(map(searches, agents)):
        raise Refusal("--values needs an agent that searches: expert, ismcts or skill-10")
    seats = agents * (game.players // len(agents))
    settings = {
        "command": "selfplay",
        "game": game.spec,
        "agents": [agent.identity() for agent in seats],
        "games": options.games,
        "shard": options.shard,
        "seed": options.seed,
    }
    # A run without these has the settings that it had before there were any, and so can be resumed.
    settings |= {flag: True for flag in ("values", "hidden") if getattr(options, flag)}
    shards = range(-(-options.games // options.shard))

    def name(shard: int) -> str:
        return f"shard-{shard:0{max(5, len(str(shards[-1])))}}.npz"

    def pack_if_due(shard: int) -> Iterator[Task]:
        def write(data: bytes) -> Iterable[Task]:
            write_file(path, data)
            return ()

        path, numbers = options.out / name(shard), range(options.games)[shard * options.shard :][: options.shard]
        if not path.exists() and journal.count(numbers) == len(numbers):
            try:
                games = dict(journal.games(numbers))
            except MemoryError:
                raise too_large(numbers[0]) from None
            yield Task(Shard(game.spec, options.seed, games, options.values, options.hidden), write)

    # The games do not depend on how they are packed, so a run whose shards were too large can go on with smaller ones.
    may_change = [] if any(options.out.glob("shard-*.npz")) else ["shard", "hidden"]
    with open_journal(options.out, settings, may_change) as journal:
        write_json(options.out / "dataset.json", settings | _layout(game, options.hidden))
        play_all(
            options,
            journal,
            options.games,
            lambda number: Match(game.spec, options.seed, number, seats, options.values),
            left_over=(task for shard in shards for task in pack_if_due(shard)),
            after_game=lambda number: pack_if_due(number // options.shard),
        )
        moves = sum(len(played["moves"]) for _, played in journal.games(range(options.games)))
    print(plain(f"{options.games} games and {moves} moves are in {options.out / 'shard-*.npz'}"))


def _layout(game: pioche.Game, hidden: bool) -> dict[str, object]:
    parts = [{"name": p.name, "offset": p.offset, "rows": p.rows, "columns": p.columns} for p in game.observation_parts]
    layout: dict[str, object] = {
        "version": pioche.__version__,
        "observation_parts": parts,
        "moves": list(map(str, game.all_moves)),
    }
    return layout | {"hidden_zones": hidden_zones(game), "cards": card_names(game)} if hidden else layout
