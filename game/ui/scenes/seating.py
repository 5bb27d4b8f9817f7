"""Who sits at a new table: the list on the left of the new-game screen."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from game.locales import say, say_all
from game.record import HUMAN, Seat
from game.record.record import rules_of
from game.ui import theme
from game.ui.app import App
from game.ui.games import kit
from game.ui.geometry import Box, column, row
from game.ui.paint.pictures import PORTRAITS
from game.ui.play.plates import with_portraits
from game.ui.scenes.portraits import Portraits, portrait_button
from game.ui.widgets.buttons import Button, choice, chosen_material
from game.ui.widgets.control import Control
from game.ui.widgets.text_field import TextField

MOST_IN_ONE_COLUMN = 8
GUEST_PORTRAIT = 23
_FIRST_COMPUTERS = (3, 6, 5, 4)  # a grandmother, an uncle, an aunt and a grandfather


class Seating:
    def __init__(self, app: App, game: str, last: Sequence[Seat], resized: Callable[[], object]) -> None:
        self._app, self._kit, self._resized = app, kit(game), resized
        self._sizes = rules_of(game).TABLE_SIZES
        self.seats = [app.players.refresh(seat) for seat in with_portraits(last)]
        for number, seat in enumerate(self.seats):
            if seat.player not in (HUMAN, *self._kit.levels):
                self._change(number, player=self._kit.levels[0])
        if not last:
            self.seats.append(self._person())
            for level in self._kit.opponents:
                self.seats.append(self._computer(level))

    def problem(self) -> str:
        """Why this table cannot start, if it cannot."""
        names = [seat.name.strip().casefold() for seat in self.seats]
        if not all(names):
            return say("setup.name_missing")
        if twice := next((seat for seat, name in zip(self.seats, names, strict=True) if names.count(name) > 1), None):
            return say("setup.name_twice", name=twice.name)
        return "" if any(seat.person for seat in self.seats) else say("setup.nobody")

    def compose(self, box: Box) -> Iterator[Control]:
        count = len(self.seats)
        crowd = count > MOST_IN_ONE_COLUMN
        rows = -(-count // 2) if crowd else count
        lines = Box(box.x, box.y, box.w, min(box.h, rows * (68 if crowd else 104)))
        gap = 6 if rows > 6 else 14
        cells = [cell for part in row(lines, 2 if crowd else 1, 14) for cell in column(part, rows, gap)]
        for number, cell in enumerate(cells[:count]):
            yield from self._compose_seat(number, cell, crowd)
        if len(self._sizes) > 1:
            # Beside the title, where they stay put however often they are clicked.
            person, computer = row(Box(box.right - 530, box.y - 50, 530, 42), 2, 8)
            for name, add, cell in (("person", self._add_person, person), ("computer", self._add_computer, computer)):
                label, room = say(f"buttons.add_{name}"), count < self._sizes[-1]
                yield Button(f"add_{name}", cell, add, label, icon="plus", size=21, enabled=room)

    def _compose_seat(self, number: int, line: Box, crowd: bool) -> Iterator[Control]:
        seat = self.seats[number]
        side = min(line.h, 44 if crowd else 84)
        face = Box(line.x, line.centery - side / 2, side, side)
        yield portrait_button(f"portrait_{number}", face, seat.portrait, partial(self._pick_portrait, number))
        line = line.inflate(0, min(0, (46 if crowd else 56) - line.h))
        field = Box(face.right + 6, line.y, 150 if crowd else 184, line.h)
        yield TextField(f"name_{number}", field, lambda: None, seat.name, partial(self._rename, number))
        right = line.right
        if len(self._sizes) > 1:
            right -= 38
            box, remove = Box(right + 4, line.y, 34, line.h), partial(self._remove, number)
            button = Button(f"remove_{number}", box, remove, "", theme.INSET, "close", tip=say("setup.remove"))
            button.enabled = len(self.seats) > self._sizes[0]
            yield button
        if self._kit.has_aid and (seat.person or not crowd):
            right -= 40 if crowd else 48
        if self._kit.has_aid and seat.person:
            box, toggle = (
                Box(right + 4, line.y, 36 if crowd else 44, line.h),
                partial(self._change, number, aid=not seat.aid),
            )
            tip = say("setup.aid_on" if seat.aid else "setup.aid_off")
            yield Button(f"aid_{number}", box, toggle, "", chosen_material(seat.aid), "hint", tip=tip)
        yield from self._compose_player(number, Box(field.right + 6, line.y, right - field.right - 6, line.h), crowd)

    def _compose_player(self, number: int, box: Box, crowd: bool) -> Iterator[Control]:
        """A button for each kind of player, or in a crowd one button that goes through them."""
        seat, levels = self.seats[number], self._kit.levels
        labels = {HUMAN: say("players.human")}
        labels |= {level: say(f"players.{level}" if len(levels) > 1 else "players.computer") for level in levels}
        if crowd:
            players = list(labels)
            cycle = partial(self._set_player, number, players[(players.index(seat.player) + 1) % len(players)])
            yield Button(f"player_{number}", box, cycle, labels[seat.player], chosen_material(seat.person), size=18)
        else:
            yield from choice(f"player_{number}", box, labels, seat.player, partial(self._set_player, number), 19)

    def _rename(self, number: int, name: str) -> None:
        """Someone who has played before gets their own portrait back."""
        known = self._app.players.named(name.strip()) if self.seats[number].person else None
        self._change(number, name=name, portrait=known.portrait if known else self.seats[number].portrait)

    def _change(self, number: int, **changes: Any) -> None:
        self.seats[number] = replace(self.seats[number], **changes)

    def _set_player(self, number: int, player: str) -> None:
        seat = self.seats[number]
        self._change(number, player=player)
        # A made-up name goes with the kind of player; one that somebody typed stays.
        if seat.person and player != HUMAN and seat.name.startswith(say("setup.guest")):
            self.seats[number] = self._computer(player)
        elif not seat.person and player == HUMAN and seat.name in say_all("setup.computers"):
            self.seats[number] = self._person()

    def _pick_portrait(self, number: int) -> None:
        seat = self.seats[number]
        known = self._absent_players() if seat.person else []
        self._app.open(Portraits(self._app, seat.portrait, partial(self._change, number), known))

    def _absent_players(self) -> list[Seat]:
        present = {seat.name.casefold() for seat in self.seats}
        return [
            Seat(each.name, portrait=each.portrait)
            for each in self._app.players.all()
            if each.name.casefold() not in present
        ]

    def _add_person(self) -> None:
        self.seats.append(self._person())
        self._resized()

    def _add_computer(self) -> None:
        self.seats.append(self._computer(self._kit.opponents[-1]))
        self._resized()

    def _remove(self, number: int) -> None:
        del self.seats[number]
        self._resized()

    def _person(self) -> Seat:
        return next(iter(self._absent_players()), None) or self._guest()

    def _guest(self) -> Seat:
        taken = {seat.name for seat in self.seats}
        names = (say("setup.guest") + (f" {count}" if count > 1 else "") for count in range(1, 100))
        portrait = self._free_portraits((GUEST_PORTRAIT, 21, 22, 24, 7, 8))[0]
        return Seat(next(name for name in names if name not in taken), portrait=portrait)

    def _computer(self, level: str) -> Seat:
        """Each portrait has a name to go with it."""
        names, taken = say_all("setup.computers"), {seat.name for seat in self.seats}
        free = self._free_portraits(_FIRST_COMPUTERS)
        portrait = next((each for each in free if names[each - 1] not in taken), free[0])
        return Seat(names[portrait - 1], level, portrait)

    def _free_portraits(self, favourites: tuple[int, ...]) -> list[int]:
        used = {seat.portrait for seat in self.seats}
        return [portrait for portrait in (*favourites, *range(1, PORTRAITS + 1)) if portrait not in used]
