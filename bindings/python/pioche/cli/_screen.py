"""Draws a view in a terminal. It is given views and events, never a game, so it cannot show what they hide."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence

from rich.columns import Columns
from rich.console import Console
from rich.table import Table
from rich.text import Text

import pioche

from ._output import plain
from ._phrases import phrase
from ._saves import Player

_SUITS = {"C": "♣", "S": "♠", "H": "♥", "D": "♦"}
_INKS = {"black": "bold color(16) on color(231)", "red": "bold color(160) on color(231)"}
_INKS["blue"] = "bold color(20) on color(231)"
_BACK = "color(231) on color(24)"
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
        return phrase(self.language, key, *values)

    def say(self, text: str = "", style: str = "") -> None:
        self.console.print(Text(plain(text), style), soft_wrap=not self.console.is_terminal)

    def ask(self) -> str:
        """Raises EOFError at the end of input."""
        line = input("> ").strip()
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
        grid = Table.grid(padding=(0, 2))
        grid.add_column(no_wrap=True)
        for label, text in self._standing(view):
            grid.add_row(Text(self.entry.phrase(f"label.{label}"), "dim"), Text(text))
        # Last comes the viewer's own hand, next to its moves.
        zones = sorted(
            view.zones, key=lambda z: (z.owner == view.viewer, -1 if z.owner is None else z.owner, z.kind == "hand")
        )
        for index, zone in enumerate(zones):
            if index == 0 or zone.owner != zones[index - 1].owner:
                grid.add_row()
            grid.add_row(Text(zone.label or zone.name, "bold" if zone.owner == view.viewer else ""), self._zone(zone))
            if known := self._known(view, zone):
                grid.add_row("", known)
        self.console.print(grid)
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
            return Text.assemble(("\xa0··\xa0", "dim"))
        if name == "?":
            return Text.assemble(("░░", _BACK))
        card = self._cards[name]
        face = f"{card.rank}{_SUITS[card.suit]}" if card.suit else card.rank or card.label
        # A space that does not break keeps a card whole when its line is wrapped.
        return Text.assemble((f" {face:>2} ".replace(" ", "\xa0"), _INKS.get(card.colour, _INKS["black"])))

    def _counted(self, counts: Iterable[tuple[str | None, int]]) -> list[Text]:
        return [self._card(name).append(f"×{count}" if count > 1 else "") for name, count in counts]

    def _zone(self, zone: pioche.Zone) -> Text:
        if not zone.cards:
            return Text("-", "dim")
        if zone.layout == "slots":
            places = [Text.assemble((f"{n:\xa0>2}\xa0", "dim"), self._card(c)) for n, c in enumerate(zone.cards, 1)]
            lines, start = [], 0
            for size in zone.groups or (len(places),):
                width = max(map(len, places)) if zone.groups else 0
                lines.append(Text(" ").join(p + " " * (width - len(p)) for p in places[start : start + size]))
                start += size
            return Text("\n").join(lines)
        if zone.layout == "pile" and not zone.face_up:
            return self._card("?").append(f" ×{len(zone.cards)}")
        if zone.layout == "pile" and zone.sorted:
            return Text(" ").join(self._counted(Counter(zone.cards).items()))
        most = 12 if zone.layout == "pile" else len(zone.cards)
        more = f" +{len(zone.cards) - most}" if len(zone.cards) > most else ""
        return Text(" ").join(map(self._card, zone.cards[:most])).append(more)

    def _known(self, view: pioche.View, zone: pioche.Zone) -> Text | None:
        """The cards that the viewer knows to be in a face-down zone: at a place, counted from 1, or anywhere."""
        facts = [fact for fact in view.facts if fact.zone == zone.id]
        placed = sorted((fact.index or 0, fact.card) for fact in facts if fact.kind == "at")
        cards = [Text.assemble((f"{index + 1}:", "dim"), self._card(card)) for index, card in placed]
        cards += self._counted((fact.card, fact.count or 1) for fact in facts if fact.kind == "at_least")
        return Text(" ").join([Text(self.phrase("known"), "dim"), *cards]) if cards else None
