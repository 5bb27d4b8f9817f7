"""The named players and their careers."""

from collections.abc import Iterator
from functools import partial

from game.club.careers import Career
from game.locales import say
from game.record import GAMES
from game.storage.history import history_of
from game.storage.players import Player
from game.storage.results import Part
from game.storage.saves import unfinished
from game.storage.skill import Reckoned, latest_reckoned, load_ledger
from game.ui.paint import plots, theme
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import Box, around, column, row
from game.ui.screens.archive.career import Skill, compose_career
from game.ui.screens.archive.career_filter import CareerFilter
from game.ui.screens.archive.rename import Rename
from game.ui.shell.layer import App, Layer
from game.ui.shell.message import Message
from game.ui.widgets.buttons import Button, choice, chosen_material, pager
from game.ui.widgets.control import Control
from game.ui.widgets.frames import PAGE, Action, heading
from game.ui.widgets.plates import seat_line

A_PAGE = 8
_RECKONED = "peppa"  # the game whose deals the coach reckons
_READ_AT_ONCE, _READ_A_FRAME = 300, 60  # results


class Statistics(Layer):
    name = "statistics"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        unfinished(app.home)  # counts a game that ended just before a crash
        self._history = history_of(app.home)
        self._parts: dict[tuple[str, str], list[Part]] = {}  # by player and game, as they are wanted
        self._deals: dict[str, list[Reckoned]] = {}  # by player, likewise
        self._game, self._chosen, self._assisted, self._chart = GAMES[0], 0, False, ""
        self._filed = app.reckoner.filed
        self._filters = {game: CareerFilter(game) for game in GAMES}
        self._read(_READ_AT_ONCE)

    @property
    def ready(self) -> bool:
        return self._history.share_read == 1

    def tick(self, seconds: float) -> None:
        if self._filed != self.app.reckoner.filed:
            self._filed, self._deals = self.app.reckoner.filed, {}
            self.refresh()

    def update(self, seconds: float) -> None:
        if not self.ready:
            self._read(_READ_A_FRAME)
            self.refresh() if self.ready else self.app.redraw()

    def draw(self, canvas: Canvas) -> None:
        if not self.ready:
            plots.ring(canvas, PAGE.center, 132, round(self._history.share_read * 20) / 20, theme.GOLD)

    def _read(self, count: int) -> None:
        """Once all is read, the screen opens on what was last played, whoever played it and however."""
        if not self._history.read_ahead(count):
            return
        self._players, result = self.app.players.all(), self._history.latest()
        played = {each.seat.profile: each.assisted for each in result.everyone} if result else {}
        self._game = result.game if result else GAMES[0]
        if reckoned := latest_reckoned(self.app.home, [player.id for player in self._players]):
            deal = load_ledger(self.app.home, reckoned).deals[-1:]
            if deal and deal[0].finished > (result.finished + 1 if result else 0):  # in a match that is not over yet
                self._game, played = _RECKONED, {reckoned: deal[0].assisted}
        self._chosen = next((number for number, player in enumerate(self._players) if player.id in played), 0)
        self._assisted = bool(self._players) and played.get(self._players[self._chosen].id, False)
        self.resume()

    def _look_at(self, chosen: int, game: str) -> None:
        """With help or without, whichever has something to show."""
        self._chosen, self._game, player = chosen, game, self._players[chosen]
        kinds = {part.outcome.assisted for part in self._parts_of(player)}
        kinds |= {deal.assisted for deal in self._reckoned(player)} if game == _RECKONED else set()
        self._assisted = kinds.pop() if len(kinds) == 1 else self._assisted

    def resume(self) -> None:
        self._players = self.app.players.all()
        self._chosen = max(0, min(self._chosen, len(self._players) - 1))
        self._page = self._chosen // A_PAGE

    def compose(self, canvas: Canvas) -> Iterator[Control]:
        yield heading(canvas, say("buttons.statistics"), self.back)
        if not self.ready:
            return
        if not self._players:
            canvas.panel(box := around(PAGE.center, 760, 220))
            canvas.text(say("statistics.nobody"), box.inflate(-80, -40), 28, wrap=True)
            return
        names, sheet = Box(PAGE.x, PAGE.y, 300, PAGE.h), Box(PAGE.x + 318, PAGE.y, PAGE.w - 318, PAGE.h)
        canvas.panel(names)
        lines = column(Box(names.x + 14, names.y + 16, names.w - 28, names.h - 84), A_PAGE, 6)
        for number, line in zip(range(self._page * A_PAGE, len(self._players)), lines, strict=False):
            face, material = partial(_paint_player, self._players[number]), chosen_material(number == self._chosen)
            yield Button(f"player_{number}", line, partial(self._look_at, number, self._game), "", material, face=face)
        pages = -(-len(self._players) // A_PAGE)
        foot = Box(names.x + 14, names.bottom - 56, names.w - 28, 42)
        yield from pager(canvas, foot, self._page, pages, partial(setattr, self, "_page"))
        canvas.panel(sheet)
        yield from self._compose_sheet(canvas, sheet.inflate(-44, -36), self._players[self._chosen])

    def _compose_sheet(self, canvas: Canvas, box: Box, player: Player) -> Iterator[Control]:
        canvas.portrait(player.portrait, (box.x + 38, box.y + 36), 76)
        canvas.text(player.name, Box(box.x + 90, box.y, box.w - 430, 72), 38, theme.RED, "title", "left")
        edit = Action("rename", lambda: self.app.open(Rename(self.app, player)), icon="pencil")
        delete = Action("delete", partial(self._ask_to_delete, player), icon="trash")
        for action, cell in zip((edit, delete), row(Box(box.right - 330, box.y + 12, 330, 46), 2, 8), strict=True):
            yield action.button(cell, 20)
        games = {game: say(f"games.{game}.name") for game in GAMES}
        tabs = Box(box.x, box.y + 86, 520, 46)
        yield from choice("game", tabs, games, self._game, partial(self._look_at, self._chosen), 21)
        careers = {each: self._career(player, each) for each in (False, True)}
        kinds = {
            False: say("statistics.unassisted", games=careers[False].games),
            True: say("statistics.assisted", games=careers[True].games),
        }
        tabs = Box(box.right - 370, tabs.y, 370, tabs.h)
        yield from choice("assisted", tabs, kinds, self._assisted, partial(setattr, self, "_assisted"), 19)
        room = Box(box.x, box.y + 146, box.w, box.h - 146)
        if self._filters[self._game].offered:
            yield from self._filters[self._game].compose(Box(room.x, room.y - 6, room.w, 40))
            room = Box(room.x, room.y + 42, room.w, room.h - 42)
        career, choose = careers[self._assisted], partial(setattr, self, "_chart")
        yield from compose_career(canvas, room, self._game, career, self._skill(player), self._chart, choose)

    def _skill(self, player: Player) -> Skill | None:
        if self._game != _RECKONED:
            return None
        deals = (deal for deal in self._reckoned(player) if deal.assisted == self._assisted)
        return Skill(list(self._filters[self._game].select(deals)), partial(self.app.routes.puzzles, player.seat))

    def _reckoned(self, player: Player) -> list[Reckoned]:
        if player.id not in self._deals:
            self._deals[player.id] = load_ledger(self.app.home, player.id).deals
        return self._deals[player.id]

    def _career(self, player: Player, assisted: bool) -> Career:
        """Of the games that the screen's choices select."""
        return Career.of(self._filters[self._game].select(self._parts_of(player)), assisted=assisted)

    def _parts_of(self, player: Player) -> list[Part]:
        if (key := (player.id, self._game)) not in self._parts:
            self._parts[key] = self._history.parts(*key)
        return self._parts[key]

    def _ask_to_delete(self, player: Player) -> None:
        delete = Action("delete", partial(self._delete, player), theme.LACQUER, "trash")
        title = say("statistics.delete_title", name=player.name)
        self.app.open(Message(self.app, title, say("statistics.delete_text"), delete))

    def _delete(self, player: Player) -> None:
        self.app.players.delete(player)
        self.resume()


def _paint_player(player: Player, canvas: Canvas, box: Box, material: theme.Material) -> None:
    seat_line(canvas, box.inflate(-14, -6), player.seat, material.ink)
