"""A game at one keyboard: the prompt, its commands, and the bots' turns."""

from __future__ import annotations

import itertools
import os
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import pioche

from . import _typed
from ._agents import Agent, SeatedAgent
from ._files import check_writable, is_same
from ._match import derive
from ._menu import Entry, by_key, key_of
from ._output import Refusal, explain, plain
from ._saves import Player, SaveFile, ends_in_stop, seats_flag
from ._screen import Page, Screen, news
from ._shell import quote


class Sitting:
    def __init__(
        self,
        game: pioche.Game,
        players: list[Player],
        agents: dict[int, Agent],
        screen: Screen,
        seed: int,
        iterations: int,
    ) -> None:
        self.agents = {seat: SeatedAgent(agent, seat, derive(seed, seat)) for seat, agent in agents.items()}
        self.game, self.players, self.screen = game, players, screen
        self.file: SaveFile | None = None
        self.kept_at = 0.0
        self.seed, self.iterations = seed, iterations
        self.people = [seat for seat, player in enumerate(players) if player.level is None]
        self.at_keyboard = self.people[0] if len(self.people) == 1 else None
        self.note = screen.wording.note
        self.warned = self.leaving = False

    def keep_in(self, file: SaveFile) -> None:
        check_writable(file.path)
        file.write(self.game, self.players, self.screen.wording.source)
        self.file = file

    def play(self) -> None:
        try:
            with suppress(EOFError):
                while not self.leaving:
                    self._let_bots_move()
                    self._keep()
                    self._ask()
        finally:
            failure = self._keep()  # First, since the terminal may be gone.
            if len(self.people) > 1 and not self.game.over:
                self.screen.clear(secrets=True)
            if failure:
                raise failure
            self.screen.say()
            self._farewell()

    @property
    def words(self) -> pioche.Words:
        return self.game.words(self.screen.language, self.screen.names)

    def _bot(self, level: str) -> pioche.Bot:
        """Seeded by how far the game has come, so that the same move after an undo gets the same answer."""
        return pioche.Bot(level, derive(self.seed, self.game.event_count(pioche.SPECTATOR)), iterations=self.iterations)

    def _let_bots_move(self) -> None:
        while (seat := self.game.turn) is not None and (level := self.players[seat].level):
            # Bots by themselves can move faster than a disk can write.
            if self.people or time.monotonic() - self.kept_at > 1:
                self._keep()
            cursor = self.game.event_count(pioche.SPECTATOR)
            try:
                self.game.apply((self.agents.get(seat) or self._bot(level)).choose(self.game))
            except Refusal:
                # So that the people can go on once the agent is mended.
                if self.people and not self.file:
                    self._save("")
                raise
            if not self.people:
                for line in news(self._events(pioche.SPECTATOR, cursor)):
                    self.screen.say(line)

    def _events(self, viewer: int | pioche.Viewer, cursor: int) -> list[pioche.Event]:
        return self.game.events(viewer, cursor, language=self.screen.language, names=self.screen.names)

    def _latest(self, viewer: int | pioche.Viewer) -> list[str]:
        """What has happened since the viewer's last move."""
        events = self._events(viewer, max(0, self.game.event_count(viewer) - 200))
        moves = [index for index, event in enumerate(events) if event.kind == "move"]
        own = [index for index in moves if events[index].seat == viewer]
        start = min(own[-1:] + moves[-len(self.players) :], default=0)
        return news(event for event in events[start:] if event.kind != "end")

    def _ask(self) -> None:
        seat, screen = self.game.turn, self.screen
        if len(self.people) > 1 and seat != self.at_keyboard:
            self.at_keyboard = None
        viewer = pioche.SPECTATOR if self.at_keyboard is None else self.at_keyboard
        view = self.game.view(viewer, language=screen.language, names=screen.names)
        if not self.people:
            screen.table(view)
            for line in screen.sheet(self.game):
                screen.say(line)
            if self.note:
                screen.say(self.note, "yellow")
            self.leaving = True
            return
        wiped = screen.clear(secrets=len(self.people) > 1)
        page, menu = Page(view, self._latest(viewer), note=self.note), by_key(view.legal_moves)
        if seat is None:
            page.heading, page.sheet = screen.phrase("the_end"), screen.sheet(self.game)
        elif menu:
            page.menu = [Entry(key, str(move), plain(self.words.move(seat, move))) for key, move in menu.items()]
            page.commands = screen.phrase("commands")
        else:
            page.heading = screen.phrase("hand_over", name=screen.labels[seat])
            page.commands = "" if wiped else screen.phrase("not_wiped")
        whole, self.note = screen.show(page), ""
        if (line := screen.ask()) or whole:
            self._answer(line, menu, page.menu)

    def _answer(self, line: str, menu: dict[str, pioche.Move], entries: Sequence[Entry]) -> None:
        word, rest = self.screen.wording.command(line)
        commands = {
            "undo": self._undo,
            "save": self._save,
            "scores": self._scores,
            "rules": self._rules,
            "help": self._help,
            "quit": self._quit,
        }
        if not self.game.over:
            commands["abandon"] = self._abandon
        if menu:  # These act for a seat, so only its owner has them.
            commands |= {"hint": self._hint, "arrange": self._arrange, "resign": self._resign}
        # In a pack, an offer may begin with the word of a command.
        if (command := commands.get(word or "")) and not (menu and rest and self._is_move(line)):
            command(rest)
        elif line and menu:
            if key := key_of(line, entries):
                self._move(menu[key])
            elif _typed.number(line) is not None:
                self.note = self.screen.phrase("no_such_number")
            elif self._is_move(line):
                self._move(line)
            else:
                self._use_card(line)
        elif not line:
            # Only a bare Enter shows the next hand, so that a move typed twice does not.
            self.leaving = self.game.over
            self.at_keyboard = self.game.turn

    def _is_move(self, line: str) -> bool:
        """Whether it reads as a move, be it a forbidden one, or as several."""
        try:
            self.game.check_move(line, self.screen.language, self.screen.names)
        except pioche.PiocheError as error:
            return bool(error.rule) or error.code == "ambiguous"
        return True

    def _move(self, move: pioche.Move | str) -> None:
        try:
            self.game.apply(self.game.check_move(move, self.screen.language, self.screen.names))
            self.warned = False
        except pioche.PiocheError as error:
            self.note = error.message

    def _use_card(self, line: str) -> None:
        """A card by itself is the move with it, if there is only one. With none, some move's refusal tells why."""
        game = self.game
        try:
            card = game.parse_card(line, self.screen.language)
        except pioche.PiocheError as error:
            self.note = error.message if error.code == "ambiguous" else self.screen.phrase("not_a_move")
            return
        moves = [move for move in game.all_moves if game.action(game.turn or 0, move).card == card]
        legal = [move for move in game.legal_moves() if move in moves]
        if len(legal) > 1:
            self.note = self.screen.phrase("which_move", moves=", ".join(map(str, legal)))
        elif moves:
            self._move((legal or moves)[0])
        else:
            self.note = self.screen.phrase("not_a_move")

    def _hint(self, _: str) -> None:
        seat, hints = self.game.turn or 0, self._bot("expert").hints(self.game)[:3]
        lines = [self.screen.phrase("hint")]
        for hint in hints:
            lines.append(f"{hint.value:5.0%}  {hint.move}: {self.words.move(seat, hint.move)}")
            lines.append(f"       {self.words.reason(hint.move)}")
        self.note = "\n".join(lines)

    def _undo(self, _: str) -> None:
        if ends_in_stop(self.game):
            self.game.undo()
            self.note = self.screen.phrase("goes_on")
            return
        earlier = self.game.copy()
        while earlier.can_undo:
            earlier.undo()
            if earlier.turn in self.people:
                self.game, self.note = earlier, self.screen.phrase("undone")
                return
        self.note = self.screen.phrase("nothing_to_undo")

    def _resign(self, _: str) -> None:
        if self._confirm("resign"):
            self.game.resign(self.game.turn or 0)

    def _abandon(self, _: str) -> None:
        if self._confirm("abandon"):
            self.game.abandon()

    def _confirm(self, command: str) -> bool:
        """A yes confirms it, and so does the command once more, as with quitting."""
        self.screen.say(self.screen.phrase(f"really_{command}"), "yellow")
        answer, meaning = self.screen.ask(), self.screen.wording.meaning
        if meaning("answer", answer) == "yes" or meaning("command", answer) == command:
            return True
        self.note = self.screen.phrase("goes_on")
        return False

    def _arrange(self, order: str) -> None:
        try:
            self.game.arrange(self.game.turn or 0, [int(place) - 1 for place in _typed.key(order).split()])
        except (ValueError, pioche.PiocheError) as error:
            unordered = getattr(error, "status", None) == pioche.Status.UNSUPPORTED
            self.note = self.screen.phrase("no_order" if unordered else "bad_order")

    def _save(self, name: str) -> None:
        present = self.file.path if self.file else None
        fresh = (Path(f"{self.game.name}-{number}.pioche") for number in itertools.count(1))
        path = Path(os.path.expanduser(name)) if name else present or next(p for p in fresh if not os.path.lexists(p))
        if os.path.lexists(path) and not is_same(path, present):
            self.note = self.screen.phrase("exists", file=path)
            return
        try:
            self.keep_in(self.file if self.file and is_same(path, present) else SaveFile(path))
            self.note = self.screen.phrase("saved", file=path)
        except (Refusal, OSError, ValueError) as error:
            self.note = self.screen.phrase("not_saved", cause=explain(error))

    def _scores(self, _: str) -> None:
        self.note = "\n".join(self.screen.sheet(self.game)) or self.screen.phrase("no_score_sheet")

    def _rules(self, _: str) -> None:
        self.note = self.words.how_to_play()

    def _help(self, _: str) -> None:
        self.note = self.screen.phrase("help")

    def _quit(self, _: str) -> None:
        kept = self.file is not None and not self._keep()
        self.leaving = kept or self.warned or self.game.over or not self.game.can_undo
        self.warned, self.note = True, self.screen.phrase("unsaved")

    def _keep(self) -> Refusal | None:
        """A failure is noted and returned, and the game goes on: the players can still save it somewhere else."""
        self.kept_at = time.monotonic()
        try:
            if self.file:
                self.file.write(self.game, self.players, self.screen.wording.source)
        except (Refusal, OSError) as error:
            self.note = self.screen.phrase("not_saved", cause=explain(error))
            return Refusal(self.note)
        return None

    def _farewell(self) -> None:
        if not self.file:
            return
        screen, quoted = self.screen, quote(str(self.file.path))
        if quoted is None:
            screen.say(screen.phrase("saved", file=self.file.path))
        key, command = ("to_review", "replay") if self.game.over else ("resume", "play --resume")
        seats = f" {seats_flag(self.players)}" if self.agents and not self.game.over else ""
        # Printed whole, since a line that was wrapped could not be copied.
        print(screen.phrase(key, command=f"pioche {command} {quoted or screen.phrase('file')}{seats}"))
