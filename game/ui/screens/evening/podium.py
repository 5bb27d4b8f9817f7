"""The end of an evening: the podium, everyone's place, and the awards."""

from collections.abc import Iterator, Sequence
from datetime import date
from functools import partial
from io import BytesIO
from itertools import groupby

import pygame

from game.catalogue import find_game
from game.club.evening import Evening
from game.club.standings import RICHEST, Award, Standing
from game.locales import say, say_all, say_in
from game.locales.phrases import listed
from game.phones import Party
from game.record import GAMES, Seat
from game.storage.export import export_podium, show_folder
from game.ui.games import presentation_of
from game.ui.paint import theme
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import MIDDLE, Box, Stage, around, column, row
from game.ui.play.result.celebration import Celebration
from game.ui.screens.setup.screen import Setup
from game.ui.shell.layer import App
from game.ui.shell.message import Message
from game.ui.widgets.control import Control
from game.ui.widgets.frames import PAGE, Action, heading
from game.ui.widgets.plates import seat_line

MEDALS = {1: "gold", 2: "silver", 3: "bronze"}
_HEIGHTS = {1: 200, 2: 176, 3: 152}  # of the steps
_EMBLEMS = {award: emblem for game in GAMES for award, emblem in presentation_of(game).emblems.items()}
_MOST_IN_ONE_COLUMN = 10
_MOST_ROWS = 14  # before a third column, which leaves names little room
_AWARDS_A_ROW = 4
_PICTURE_SIZE = 1920, 1080


class Podium(Celebration):
    name = "podium"
    default = "button:back"

    def __init__(self, app: App, evening: Evening, *, just_ended: bool = True) -> None:
        super().__init__(app)
        self._evening, self._just_ended = evening, just_ended
        self._awards = evening.awards()
        self._floor = PAGE.bottom - (150 if len(self._awards) <= _AWARDS_A_ROW else 216)
        # Among evenings by chips, one without stakes went by wins.
        staked = any(result.stake for result in evening.results)
        self._measure = "points" if not evening.by_chips else "wealth" if staked else "wins"

    def facts(self) -> dict[str, object]:
        return standings_for_probe(self._evening)

    def party(self) -> Party | None:
        return Party(evening=self._evening, podium=True) if self._just_ended else None

    def compose(self, canvas: Canvas) -> Iterator[Control]:
        yield heading(canvas, say("evening.podium") if self._just_ended else self._title, self.back)
        save = Action("save_picture", self._save_picture, theme.SMOKE, "export")
        yield save.button(Box(PAGE.right - 220, 32, 220, 52), 22)
        places = self._paint(canvas, spare=68 if self._just_ended else 0)
        if self._just_ended:
            again = Action("another_evening", self._another, theme.BRASS, "people")
            yield again.button(Box(places.x, self._floor - 58, places.w, 58), 26)

    @property
    def _title(self) -> str:
        return say("evening.of_day", day=day_in_words(self._evening.day))

    def _paint(self, canvas: Canvas, spare: float) -> Box:
        """Returns the panel of the places, under which `spare` is left free."""
        standings = ranked(self._evening)
        width = 400 if len(standings) <= _MOST_IN_ONE_COLUMN else 600
        places = Box(PAGE.right - width, PAGE.y, width, self._floor - PAGE.y - spare)
        self._paint_places(canvas, places, standings)
        tied, stage = steps(self._evening), Box(PAGE.x, 0, PAGE.w - width - 24, 0)
        cells = row(around(stage.center, min(stage.w, 290 * len(tied)), 0), len(tied), 6)
        for step, cell in zip(tied[1:2] + tied[::2], cells, strict=True):  # the winner in the middle
            self._paint_step(canvas, step, cell)
        table, below = self._evening.table, Box(PAGE.x, self._floor + 12, PAGE.w, PAGE.bottom - self._floor - 10)
        _paint_awards(canvas, self._awards, below, find_game(table.game).preset(table.options))
        return places

    def _paint_places(self, canvas: Canvas, panel: Box, standings: list[Standing]) -> None:
        canvas.panel(panel)
        room = panel.inflate(-24, -24)
        columns = 1 if len(standings) <= _MOST_IN_ONE_COLUMN else max(2, -(-len(standings) // _MOST_ROWS))
        rows = -(-len(standings) // columns)
        room.h = min(room.h, rows * 64)
        cells = [cell for part in row(room, columns, 10) for cell in column(part, rows, 3)]
        for standing, cell in zip(standings, cells, strict=False):
            canvas.slab(cell, theme.INSET, 9)
            size, figure = min(24, cell.h * 0.66), getattr(standing, self._measure)
            canvas.text(str(standing.place), Box(*cell.topleft, 36, cell.h), size, theme.RED, "black")
            score = Box(cell.right - 98, cell.y, 90, cell.h)
            words = self._in_words(standing) if columns == 1 else str(figure)
            taken = canvas.text(words, score, min(size, 21), face="bold", align="right")
            seat_line(canvas, Box(cell.x + 36, cell.y, taken.x - cell.x - 38, cell.h), standing.seat)

    def _paint_step(self, canvas: Canvas, tied: list[Standing], cell: Box) -> None:
        standing, height = tied[0], _HEIGHTS[tied[0].place]
        step = Box(cell.x, self._floor - height, cell.w, height)
        canvas.panel(step, radius=10)
        canvas.tiles(Box(step.x + 8, step.y + 8, step.w - 16, 20))
        across = len(tied) if len(tied) < 4 else 4 if len(tied) <= 8 else 7
        levels = -(-len(tied) // across)
        side = min(164 if standing.place == 1 else 136, step.w / across, (step.y - 58 - PAGE.y) / levels)
        for number, each in enumerate(tied):
            level, place = divmod(number, across)
            beside = min(across, len(tied) - level * across)
            centre = step.centerx + (place - (beside - 1) / 2) * side, step.y - 58 - side * (0.5 + level * 0.92)
            canvas.portrait(each.seat.portrait, centre, side - 4, mood="delighted")
        names = named([each.seat for each in tied], 4)
        canvas.text(
            names,
            Box(step.x, step.y - 56, step.w, 54),
            31 if len(tied) == 1 else 24,
            theme.CREAM,
            "title",
            wrap=len(tied) > 1,
        )
        middle = step.centery - 2
        canvas.text(str(standing.place), Box(step.centerx - 84, middle - 38, 80, 76), 66, theme.RED, "title")
        canvas.picture(f"props/medal_{MEDALS[standing.place]}", Box(step.centerx, middle - 36, 74, 74))
        canvas.text(self._in_words(standing), Box(step.x + 8, middle + 40, step.w - 16, 32), 23, face="bold")

    def _in_words(self, standing: Standing) -> str:
        return say(f"evening.{self._measure}", count=getattr(standing, self._measure))

    def _save_picture(self) -> None:
        app, png = self.app, BytesIO()
        canvas = Canvas(pygame.Surface(_PICTURE_SIZE), Stage(_PICTURE_SIZE), app.settings)
        canvas.table_top()
        canvas.picture("logo", Box(PAGE.x, 26, 198, 66))
        canvas.text(self._title, around((MIDDLE, 58), 860, 66), 46, theme.CREAM, "title")
        self._paint(canvas, spare=0)
        pygame.image.save(canvas.surface, png, "png")
        title = say("buttons.save_picture")
        try:
            path = export_podium(app.home, self._evening.day.isoformat(), png.getvalue())
        except OSError as error:
            app.open(Message(app, title, say("replay.not_exported", why=error.strerror)))
        else:
            show = Action("open_folder", partial(show_folder, path.parent), theme.BRASS)
            app.open(Message(app, title, say("evening.picture_saved", path=path), show, "close"))

    def _another(self) -> None:
        self.app.go(Setup(self.app, self._evening.table.game, "", company=self._evening.everyone))


def standings_for_probe(evening: Evening) -> dict[str, object]:
    return {"standings": [{"name": each.seat.name, "place": each.place} for each in evening.standings()]}


def ranked(evening: Evening) -> list[Standing]:
    """Without stand-ins, and those who came too late for any game."""
    return [standing for standing in evening.standings() if standing.points]


def steps(evening: Evening) -> list[list[Standing]]:
    return [list(tied) for place, tied in groupby(ranked(evening), lambda each: each.place) if place in MEDALS]


def named(seats: Sequence[Seat], most: int) -> str:
    names = [seat.name for seat in seats]
    return listed(
        names if len(names) <= most else [*names[: most - 1], say("evening.others", count=len(names) - most + 1)]
    )


def day_in_words(day: date) -> str:
    return say("evening.day", day=day.day, month=say_all("evening.months")[day.month - 1], year=day.year)


def _paint_awards(canvas: Canvas, awards: list[Award], room: Box, preset: str) -> None:
    rows = -(-len(awards) // _AWARDS_A_ROW) or 1
    across = -(-len(awards) // rows)
    width = min(room.w / across, 430) if awards else 0
    for level, line in enumerate(column(room, rows, 8)):
        shown = awards[level * across :][:across]
        cells = row(around(line.center, width * len(shown), line.h), len(shown), 8) if shown else []
        for award, cell in zip(shown, cells, strict=True):
            _paint_award(canvas, award, cell, preset)


def _paint_award(canvas: Canvas, award: Award, box: Box, preset: str) -> None:
    roomy = box.h > 120
    canvas.panel(box, radius=18 if roomy else 12)
    side = min(box.h - 14, box.w * (0.24 if roomy else 0.19))
    emblem = "props/chip" if award.name == RICHEST else _EMBLEMS.get(award.name, "props/trophy")
    canvas.picture(emblem, around((box.x + 10 + side / 2, box.centery), side, side))
    title = Box(box.x + side + 20, box.y + (10 if roomy else 5), box.w - side - 28, 36 if roomy else 28)
    why = Box(title.x, box.bottom - (38 if roomy else 30), title.w, 28 if roomy else 24)
    names = Box(title.x, title.bottom, title.w, why.y - title.bottom)
    canvas.text(say_in(preset, f"awards.{award.name}.name"), title, 26 if roomy else 22, theme.RED, "title", "left")
    lists = [named(award.seats, most) for most in range(max(2, len(award.seats)), 1, -1)]
    winners = next(
        (each for each in lists if canvas.text_width(each, 17, "bold") < names.w * (1 + 0.7 * roomy)), lists[-1]
    )
    canvas.text(winners, names, 23, face="bold", align="left", wrap=True)
    canvas.text(
        say_in(preset, f"awards.{award.name}.why", count=award.score),
        why,
        20 if roomy else 18,
        theme.FADED_INK,
        align="left",
    )
