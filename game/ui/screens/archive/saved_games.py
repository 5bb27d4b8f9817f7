"""Lists of stored games: the unfinished ones to continue, and the finished ones to watch again."""

import time
from collections.abc import Callable, Iterator
from datetime import date
from functools import partial

from game.catalogue import find_game
from game.club.daily import DAILY_GAMES, must_be_finished
from game.locales import say, say_all
from game.locales.phrases import listed
from game.storage.saves import Save, finished_names, load_save, unfinished
from game.ui.paint import theme
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import Box, around, column
from game.ui.shell.layer import App, Layer
from game.ui.shell.message import Message
from game.ui.widgets.buttons import Button, pager
from game.ui.widgets.control import Control
from game.ui.widgets.frames import PAGE, Action, heading

A_PAGE = 6
_FACES = 5


def continue_game(app: App) -> None:
    """Straight to the table if only one game is waiting."""
    saves = unfinished(app.home)
    if len(saves) == 1:
        app.routes.table(saves[0])
    elif saves:
        app.open(Unfinished(app, saves))


class SavedGames(Layer):
    default = "button:game_0"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.page = 0

    def compose_shelf(
        self, canvas: Canvas, saves: list[Save], count: int, choose: Callable[[Save], object], spare: float = 0
    ) -> Iterator[Button]:
        """One page of games, out of `count`. Each line leaves `spare` free at its right."""
        panel = around(PAGE.center, 1080, PAGE.h)
        yield heading(canvas, say(f"saved_games.{self.name}"), self.back)
        canvas.panel(panel)
        if not saves:
            canvas.text(say(f"saved_games.no_{self.name}"), panel.inflate(-300, -200), 28, wrap=True)
        lines = column(Box(panel.x + 22, panel.y + 22, panel.w - 44 - spare, panel.h - 96), A_PAGE, 8)
        for place, (save, line) in enumerate(zip(saves, lines, strict=False)):
            yield Button(f"game_{place}", line, partial(choose, save), face=partial(_paint_game, save))
        foot = Box(panel.x + 26, panel.bottom - 60, panel.w - 52, 44)
        canvas.text(
            say(f"saved_games.about_{self.name}"), Box(*foot.topleft, 760, 44), 20, theme.FADED_INK, align="left"
        )
        yield from pager(canvas, Box(foot.right - 240, foot.y, 240, 44), self.page, -(-count // A_PAGE), self._turn)

    def _turn(self, page: int) -> None:
        self.page = page


class Unfinished(SavedGames):
    name = "unfinished"

    def __init__(self, app: App, saves: list[Save]) -> None:
        super().__init__(app)
        self._saves = saves

    def compose(self, canvas: Canvas) -> Iterator[Control]:
        shown = self._page_of_games()
        buttons = list(self.compose_shelf(canvas, shown, len(self._saves), self.app.routes.table, 70))
        yield from buttons
        for place, (save, line) in enumerate(zip(shown, buttons[1:], strict=False)):
            box = around((line.box.right + 40, line.box.centery), 56, 56)
            if not must_be_finished(self.app.home, save.record, date.today()):
                ask = partial(self._ask, save)
                yield Button(f"discard_{place}", box, ask, icon="trash", tip=say("buttons.discard"))

    def _page_of_games(self) -> list[Save]:
        """Only these are replayed, and one that proves to be damaged or over makes way for the next."""
        while True:
            self.page = min(self.page, max(0, len(self._saves) - 1) // A_PAGE)
            shown = self._saves[self.page * A_PAGE :][:A_PAGE]
            if not (gone := [save for save in shown if not save.can_continue()]):
                return shown
            self._saves = [save for save in self._saves if save not in gone]

    def _ask(self, save: Save) -> None:
        discard = Action("discard", partial(self._discard, save), theme.LACQUER, "trash")
        self.app.open(Message(self.app, say("saved_games.discard_title"), say("saved_games.discard_text"), discard))

    def _discard(self, save: Save) -> None:
        save.discard()
        self._saves.remove(save)


class Replays(SavedGames):
    name = "replays"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._names = finished_names(app.home)
        self._loaded: dict[str, Save | None] = {}

    def compose(self, canvas: Canvas) -> Iterator[Control]:
        names = self._names[self.page * A_PAGE :][:A_PAGE]
        self._loaded |= {name: load_save(self.app.home, name) for name in names if name not in self._loaded}
        saves = [save for name in names if (save := self._loaded[name])]
        yield from self.compose_shelf(canvas, saves, len(self._names), self._watch)

    def _watch(self, save: Save) -> None:
        self.app.routes.replay(save.record)


def _paint_game(save: Save, canvas: Canvas, box: Box, material: theme.Material) -> None:
    record = save.record
    preset = find_game(record.game).preset(record.options)
    way = (
        f"buttons.daily.{record.game}"
        if record.daily and record.game in DAILY_GAMES
        else "buttons.tour"
        if record.tour
        else ""
    )
    title = say(way or (f"rule_sets.{preset}.name" if preset else f"games.{record.game}.name"))
    canvas.text(title, Box(box.x + 18, box.y + 6, 240, 40), 27, theme.RED, "title", "left")
    canvas.text(_when(save.saved_at), Box(box.x + 18, box.y + 44, 240, 28), 19, theme.FADED_INK, align="left")
    for place, seat in reversed(list(enumerate(record.seats[:_FACES]))):
        canvas.portrait(seat.portrait, (box.x + 300 + 40 * place, box.centery), 54)
    names = listed([seat.name for seat in record.seats])
    if len(record.seats) > _FACES:
        names = say("saved_games.players", count=len(record.seats))
    winners = [record.seats[seat].name for seat in record.winners]
    status = (
        say("ending.wins", count=len(winners), names=listed(winners))
        if winners
        else say("saved_games.moves", count=max(0, len(record.log) - 1))
    )
    if record.stopped:
        status = f"{status} · {say('evening.note.stopped')}"
    if record.retry:  # or it could be taken for the match that it repeats
        status = f"{status} · {say('saved_games.practice')}"
    words = Box(box.x + 504, box.y + 8, box.w - 520, 36)
    canvas.text(names, words, 22, face="bold", align="left")
    canvas.text(status, Box(words.x, words.bottom, words.w, 28), 19, theme.FADED_INK, align="left")


def _when(moment: float | None) -> str:
    local = time.localtime(moment)
    month = say_all("common.months")[local.tm_mon - 1]
    return say("common.date", day=local.tm_mday, month=month, year=local.tm_year, time=time.strftime("%H:%M", local))
