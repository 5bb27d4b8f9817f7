"""Who sits at a new table: the list on the left of the new-game screen."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from game.club.company import Company, is_guest
from game.locales import say
from game.record import HUMAN, Seat
from game.ui.paint import theme
from game.ui.paint.geometry import Box, column, row
from game.ui.screens.setup.portraits import Portraits, portrait_button
from game.ui.shell.layer import App
from game.ui.widgets.buttons import Button, choice, chosen_material
from game.ui.widgets.control import Control
from game.ui.widgets.text_field import TextField

MOST_IN_ONE_COLUMN = 8
_ON_A_PAGE = 10


def head_count(box: Box, people: int, most: int, choose: Callable[[int], object], least: int = 1) -> Iterator[Button]:
    """The answers to "How many of you?"."""
    counts = range(least, most + 1)
    box = Box(*box.topleft, box.w * min(1, len(counts) / _ON_A_PAGE), box.h)
    size = min(box.h * 0.54, box.w / len(counts) * 0.56)
    return choice("people", box, {count: str(count) for count in counts}, people, choose, size)


class Seating(Company):
    def __init__(
        self, app: App, game: str, last: Sequence[Seat], resized: Callable[[], object], *, taking_turns: bool = False
    ) -> None:
        super().__init__(app.players, game, last, resized, taking_turns=taking_turns)
        self._app = app
        self.to_name: int | None = None  # the seat whose field is about to take the focus
        self._many: bool | None = None  # whether the counts past ten are on show, once someone has asked
        self.level = ""  # the latest chosen

    def count_in(self, people: int) -> None:
        super().count_in(people)
        self.to_name = self.next_guest()

    def describe_level(self) -> str:
        """How one of the computers at this table plays."""
        levels = [seat.player for seat in self.seats if not seat.person]
        if not levels or len(self._game.levels) == 1:
            return ""
        level = self.level if self.level in levels else levels[-1]
        return f"{say(f'players.{level}')}: {say(f'levels.{self._game.name}.{level}')}."

    def _compose_head_count(self, box: Box) -> Iterator[Button]:
        """Ten at a time, with an arrow to the others."""
        least, most = 1, self._sizes[-1]
        if most > _ON_A_PAGE:
            many = self.people > _ON_A_PAGE if self._many is None else self._many
            least, most = (_ON_A_PAGE + 1, most) if many else (1, _ON_A_PAGE)
            arrow, turn = Box(box.right - 36, box.y, 36, box.h), partial(setattr, self, "_many", not many)
            box = Box(*box.topleft, box.w - 41, box.h)
            yield Button("other_counts", arrow, turn, icon="left" if many else "right")
        yield from head_count(box, self.people, most, self.count_in, least)

    def compose(self, box: Box) -> Iterator[Control]:
        yield from self._compose_head_count(Box(box.x + 230, box.y - 54, box.w - 230, 46))
        count = len(self.seats)
        crowd = count > MOST_IN_ONE_COLUMN
        rows = -(-count // 2) if crowd else count
        lines = Box(box.x, box.y + 6, box.w, min(box.h - 56, rows * (68 if crowd else 100)))
        gap = 5 if rows > 6 else 14
        cells = [cell for part in row(lines, 2 if crowd else 1, 22) for cell in column(part, rows, gap)]
        for number, cell in enumerate(cells[:count]):
            yield from self._compose_seat(number, cell, crowd)
        # At the foot, where they stay put however often they are clicked.
        person, computer = row(Box(box.centerx - 280, box.bottom - 40, 560, 40), 2, 10)
        for name, add, cell in (("person", self._add_person, person), ("computer", self.add_computer, computer)):
            label = say(f"buttons.add_{name}")
            yield Button(f"add_{name}", cell, add, label, theme.INSET, "plus", 20, enabled=not self.full)

    def _compose_seat(self, number: int, line: Box, crowd: bool) -> Iterator[Control]:
        seat = self.seats[number]
        side = min(line.h, 48 if crowd else 84)
        face = Box(line.x, line.centery - side / 2, side, side)
        yield portrait_button(f"portrait_{number}", face, seat.portrait, partial(self._pick_portrait, number))
        line = line.inflate(0, min(0, (46 if crowd else 56) - line.h))
        small = 38 if crowd else 48
        end = Box(line.right - 34, line.y, 34, line.h)
        tool = Box(end.x - small - 5, line.y, small, line.h)
        field = Box(face.right + 8, line.y, 150 if crowd else 184, line.h)
        if seat.person:
            field.w = (tool if self._game.has_aid else end).x - 5 - field.x
        yield TextField(f"name_{number}", field, lambda: None, seat.name, partial(self.rename, number))
        if not seat.person:
            box = Box(field.right + 5, line.y, (end if crowd else tool).x - field.right - 10, line.h)
            yield from self._compose_level(number, box, crowd)
        if seat.person and self._game.has_aid:
            tip, toggle = say("setup.aid_on" if seat.aid else "setup.aid_off"), partial(self.toggle_aid, number)
            yield Button(f"aid_{number}", tool, toggle, "", chosen_material(seat.aid), "hint", tip=tip)
        elif not seat.person and not crowd:
            sit, tip = partial(self._sit_in, number), say("setup.person_instead")
            yield Button(f"player_{number}_{HUMAN}", tool, sit, "", theme.INSET, "person", tip=tip)
        remove, spare = partial(self.remove, number), len(self.seats) > self._sizes[0]
        yield Button(f"remove_{number}", end, remove, "", theme.INSET, "close", tip=say("setup.remove"), enabled=spare)

    def _compose_level(self, number: int, box: Box, crowd: bool) -> Iterator[Control]:
        """A button for each level, or in a crowd one button that goes through them."""
        level, levels = self.seats[number].player, self._game.levels
        if len(levels) == 1:
            yield Button(f"player_{number}", box, lambda: None, say("players.computer"), size=19, enabled=False)
        elif crowd:
            cycle = partial(self._set_level, number, levels[(levels.index(level) + 1) % len(levels)])
            yield Button(f"player_{number}", box, cycle, say(f"players.{level}"), size=18)
        else:
            labels = {each: say(f"players.{each}") for each in levels}
            yield from choice(f"player_{number}", box, labels, level, partial(self._set_level, number), 19)

    def _set_level(self, number: int, level: str) -> None:
        self.set_player(number, level)
        self.level = level

    def _sit_in(self, number: int) -> None:
        self.set_player(number, HUMAN)
        self.to_name = number if is_guest(self.seats[number]) else None

    def _add_person(self) -> None:
        self.to_name = self.add_person()

    def _pick_portrait(self, number: int) -> None:
        self.give_faces()
        seat = self.seats[number]
        known = self.absent_players() if seat.person else []
        self._app.open(Portraits(self._app, seat.portrait, partial(self.pick, number), known))
