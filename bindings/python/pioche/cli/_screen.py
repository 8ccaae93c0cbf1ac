"""Draws a view in a terminal. It is given views and events, never a game, so it cannot show what they hide."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice, zip_longest

from rich.columns import Columns
from rich.console import Console
from rich.text import Text

import pioche

from ._output import plain
from ._phrases import phrase
from ._saves import Player
from ._streams import read_line

_SUITS = {"C": "♣", "S": "♠", "H": "♥", "D": "♦"}
_INKS = {name: f"bold color({ink}) on color(231)" for name, ink in (("black", 16), ("red", 160), ("blue", 20))}
_BACK = "color(231) on color(24)"
_TOP_OF_STOCK = 9
_TOLD = "move", "notice", "trick", "meld", "score", "end"


def news(events: Iterable[pioche.Event]) -> list[str]:
    return [event.text for event in events if event.kind in _TOLD and event.text]


class Screen:
    def __init__(self, game_name: str, language: str, players: Sequence[Player]) -> None:
        self.language = language
        self.console = Console(markup=False, highlight=False, emoji=False)
        self.entry = next(entry for entry in pioche.catalogue(language) if entry.name == game_name)
        self._cards = {card.name: card for card in self.entry.cards}
        names = [self._name(seat, player) for seat, player in enumerate(players)]
        self.names = [f"{name} {seat}" if names.count(name) > 1 else name for seat, name in enumerate(names)]

    def phrase(self, key: str, *values: object) -> str:
        return phrase(self.language, key, *(plain(str(value)) for value in values))

    def say(self, text: str = "", style: str = "") -> None:
        self.console.print(Text("\n".join(map(plain, text.split("\n"))), style), soft_wrap=not self.console.is_terminal)

    def ask(self) -> str:
        """Raises EOFError at the end of input."""
        print("> ", end="", flush=True)
        line = read_line().strip()
        if not self.console.is_terminal:
            self.say()
        return line

    def clear(self, secrets: bool = False) -> None:
        """With `secrets`, what was shown must also be gone for someone who scrolls back."""
        if self.console.is_terminal and not self.console.is_dumb_terminal:
            self.console.clear()
            self.console.file.write("\x1b[3J" if secrets else "")
        else:
            self.console.line(self.console.height if secrets else 1)

    def table(self, view: pioche.View) -> None:
        self.console.rule(Text(self.entry.title, "bold"))
        rows = [(Text(self.entry.phrase(f"label.{key}"), "dim"), [[Text(text)]]) for key, text in self._standing(view)]
        # Last comes the viewer's own hand, next to its moves.
        for owner in sorted({None, *range(len(view.teams))}, key=lambda s: (s == view.viewer, -1 if s is None else s)):
            rows.append((Text(), [[Text()]]))
            for zone in sorted((zone for zone in view.zones if zone.owner == owner), key=lambda z: z.kind == "hand"):
                label = Text(zone.label or zone.name, "bold" if owner == view.viewer else "")
                rows.append((label, [*self._zone(zone), self._known(view, zone)]))
        margin = 2 + max(label.cell_len for label, _ in rows)
        for label, groups in rows:
            for line in (line for cards in groups for line in _flow(cards, self.console.width - margin)):
                self.console.print(Text.assemble(label, " " * (margin - label.cell_len), line), soft_wrap=True)
                label = Text()
        self.say()

    def menu(self, entries: Sequence[tuple[str, str, str]]) -> None:
        """Each entry is a key, notation and words. A long list goes without the words."""
        width = max(len(notation) for _, notation, _ in entries)
        lines = [Text.assemble((f"{key:>3} ", "bold cyan"), f"{notation:{width}}") for key, notation, _ in entries]
        if len(entries) <= 12:
            lines = [line.append(f"  {entry[2]}", "dim") for line, entry in zip(lines, entries, strict=True)]
        self.console.print(Columns(lines, column_first=True, padding=(0, 2)))

    def _name(self, seat: int, player: Player) -> str:
        bot = self.entry.phrase(f"level.{player.level}") if player.level else None
        return player.name or bot or self.phrase("player", seat)

    def _standing(self, view: pioche.View) -> list[tuple[str, str]]:
        def each(numbers: Sequence[int]) -> str:
            return "   ".join(f"{name}: {number}" for name, number in zip(self.names, numbers, strict=False))

        rows = [
            ("scores", each(view.scores)),
            ("points", each(view.points)),
            ("trump", f"{_SUITS[view.trump]} {self.entry.phrase(f'suit.{view.trump}')}" if view.trump else ""),
            ("melds", "   ".join(f"{self.names[meld.seat]}: {_SUITS[meld.suit]} {meld.points}" for meld in view.melds)),
        ]
        return [row for row in rows if row[1]]

    def _card(self, name: str | None) -> Text:
        if name is None:
            return Text.assemble((" ·· ", "dim"))
        if name == "?":
            return Text.assemble(("░░", _BACK))
        card = self._cards[name]
        face = f"{card.rank}{_SUITS[card.suit]}" if card.suit else card.rank or card.label
        return Text.assemble((f" {face:>2} ", _INKS.get(card.colour, _INKS["black"])))

    def _counted(self, counts: Iterable[tuple[str | None, int]]) -> list[Text]:
        return [self._card(name).append(f"×{count}" if count > 1 else "") for name, count in counts]

    def _by_suit(self, name: str | None) -> tuple[str, int]:
        card = self._cards.get(name or "")
        return (card.suit or "", card.id) if card else ("", 0)

    def _zone(self, zone: pioche.Zone) -> list[list[Text]]:
        """Its cards, in the lines that it asks for."""
        if not zone.cards:
            return [[Text("-", "dim")]]
        if zone.layout == "slots":
            places = [Text.assemble((f"{n:2} ", "dim"), self._card(card)) for n, card in enumerate(zone.cards, 1)]
            rest = iter(places)
            lines = [list(islice(rest, size)) for size in zone.groups or (len(places),)]
            widths = [max(map(len, column)) for column in zip_longest(*lines, fillvalue=Text())]
            return [[cell + " " * (widths[n] - len(cell)) for n, cell in enumerate(line)] for line in lines]
        if zone.layout != "pile":
            return [list(map(self._card, sorted(zone.cards, key=self._by_suit) if zone.sorted else zone.cards))]
        if not zone.face_up:
            return [[self._card("?"), Text(f"×{len(zone.cards)}")]]
        if zone.kind == "stock":
            more = len(zone.cards) - _TOP_OF_STOCK
            return [[*map(self._card, zone.cards[:_TOP_OF_STOCK]), *([Text(f"+{more}")] if more > 0 else [])]]
        return [self._counted(Counter(sorted(zone.cards, key=self._by_suit)).items())]

    def _known(self, view: pioche.View, zone: pioche.Zone) -> list[Text]:
        """The cards that the viewer knows to be in a face-down zone: at a place, counted from 1, or anywhere."""
        facts = [fact for fact in view.facts if fact.zone == zone.id]
        placed = sorted((fact.index or 0, fact.card) for fact in facts if fact.kind == "at")
        cards = [Text.assemble((f"{index + 1}:", "dim"), self._card(card)) for index, card in placed]
        cards += self._counted((fact.card, fact.count or 1) for fact in facts if fact.kind == "at_least")
        return [Text(self.phrase("known"), "dim"), *cards] if cards else []


def _flow(cards: list[Text], width: int) -> Iterator[Text]:
    """Wraps between cards. Rich would also wrap at the spaces inside one."""
    line: list[Text] = []
    for card in cards:
        if line and sum(each.cell_len + 1 for each in line) + card.cell_len > width:
            yield Text(" ").join(line)
            line = []
        line.append(card)
    if line:
        yield Text(" ").join(line)
