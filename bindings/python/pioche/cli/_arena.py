"""pioche arena: every agent meets every other, on the same deals, from every side."""

from __future__ import annotations

import itertools
import json
import sys
from argparse import Namespace
from collections import Counter
from contextlib import redirect_stdout
from dataclasses import asdict
from typing import Any

import pioche

from . import _plot
from ._agents import Agent, read_agent
from ._files import write_json
from ._journal import Journal, open_journal
from ._match import Match
from ._output import Refusal, columns
from ._run import play_all
from ._streams import check_output


class Tournament:
    """Numbers its games by deal, then pairing, then the side that the pairing's first agent has."""

    def __init__(self, spec: str, agents: list[Agent], deals: int, seed: int) -> None:
        game = pioche.Game(spec, 0)
        self.spec, self.teams, self.sides = game.spec, game.teams, len(set(game.teams))
        self.agents, self.deals, self.seed = agents, deals, seed
        # With two sides, A against B is B against A. With more, A alone among Bs is another game than B among As.
        pair = itertools.combinations if self.sides == 2 else itertools.permutations
        self.pairings: list[tuple[Agent, Agent]] = list(pair(agents, 2))
        self.games = deals * len(self.pairings) * self.sides

    def settings(self) -> dict[str, Any]:
        agents = [agent.identity() for agent in self.agents]
        return {"command": "arena", "game": self.spec, "agents": agents, "deals": self.deals, "seed": self.seed}

    def match(self, number: int) -> Match:
        deal, (agent, opponent), side = self._place(number)
        return Match(self.spec, self.seed, deal, tuple(agent if team == side else opponent for team in self.teams))

    def results(self, journal: Journal) -> dict[str, Any]:
        counts: Counter[tuple[str, str | None, int]] = Counter()
        for number, played in journal.games(range(self.games)):
            _, (agent, opponent), side = self._place(number)
            outcome = 0 if not played["winners"] else 1 if self.teams[played["winners"][0]] == side else -1
            counts.update([(agent.name, opponent.name, outcome), (agent.name, None, outcome)])
            if self.sides == 2:
                counts.update([(opponent.name, agent.name, -outcome), (opponent.name, None, -outcome)])

        def row(agent: str, opponent: str | None) -> dict[str, Any]:
            wins, draws, losses = (counts[agent, opponent, outcome] for outcome in (1, 0, -1))
            tally = asdict(pioche.Tally.from_counts(wins, draws, losses, self.sides))
            del tally["sides"]
            return {"agent": agent} | ({"opponent": opponent} if opponent else {}) | tally

        standings = sorted((row(agent.name, None) for agent in self.agents), key=lambda each: -each["score"])
        order = [each["agent"] for each in standings]
        pairings = [row(agent, opponent) for agent, opponent in itertools.permutations(order, 2)]
        return self.settings() | {
            "games": self.games,
            "sides": self.sides,
            "standings": standings,
            "pairings": pairings,
        }

    def _place(self, number: int) -> tuple[int, tuple[Agent, Agent], int]:
        rest, side = divmod(number, self.sides)
        deal, pairing = divmod(rest, len(self.pairings))
        return deal, self.pairings[pairing], side


def run(options: Namespace) -> None:
    with redirect_stdout(sys.stderr):
        agents = [read_agent(text, options.iterations) for text in options.agents]
    if len(agents) < 2 or len({agent.name for agent in agents}) < len(agents):
        raise Refusal("a tournament needs two or more agents, each named once")
    if not (options.out or options.plot):
        check_output()
    tournament = Tournament(options.game, agents, options.deals, options.seed)
    with open_journal(options.out, tournament.settings()) as journal:
        if options.plot:
            _plot.check(options.plot)
        play_all(options, journal, tournament.games, tournament.match)
        results = tournament.results(journal)
        try:
            print(json.dumps(results, indent=2) if options.json else _table(results), flush=True)
        finally:  # The files are written even if nobody reads standard output.
            if options.out:
                write_json(options.out / "results.json", results)
            if options.plot:
                _plot.draw(results, options.plot)


def _table(results: dict[str, Any]) -> str:
    def cells(row: dict[str, Any]) -> list[str]:
        counts = [str(row[name]) for name in ("wins", "draws", "losses")]
        interval = f"{row['low']:.1%} to {row['high']:.1%}"
        return [row["agent"], row.get("opponent", "all"), *counts, f"{row['score']:.1%}", interval]

    rows = [["agent", "against", "wins", "draws", "losses", "score", "95% interval"]]
    if len(results["standings"]) > 2:
        rows += [*map(cells, results["standings"]), [""] * 7]
    rows += map(cells, results["pairings"])
    head = f"{results['game']}: {results['games']} games, seed {results['seed']}."
    return f"{head} Equals would score {1 / results['sides']:.1%}.\n\n{columns(rows, '<<>>>>>')}"
