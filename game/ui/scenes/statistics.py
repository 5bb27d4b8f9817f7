"""The named players and their careers."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from game.locales import say
from game.locales.phrases import decimal
from game.record import Seat
from game.rules import GAMES
from game.storage.players import Player
from game.storage.results import load_results
from game.storage.saves import unfinished
from game.storage.statistics import Career, career
from game.ui import theme
from game.ui.app import App
from game.ui.dialogs import PAGE, Action, Message, footer, frame, heading
from game.ui.games import kit
from game.ui.geometry import Box, around, column, grid, row
from game.ui.layer import Layer
from game.ui.paint.canvas import Canvas
from game.ui.play.plates import seat_line
from game.ui.scenes.portraits import Portraits
from game.ui.widgets.buttons import Button, choice, chosen_material, pager
from game.ui.widgets.control import Control
from game.ui.widgets.text_field import TextField

A_PAGE = 8
GAMES_CHARTED = 24


class Statistics(Layer):
    name = "statistics"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        unfinished(app.home)  # counts a game that ended just before a crash
        self._results = load_results(app.home)
        self._chosen = self._page = 0
        self._game = self._results[-1].game if self._results else GAMES[0]
        self._assisted = False
        self.resume()

    def resume(self) -> None:
        self._players = self.app.players.all()
        self._chosen = max(0, min(self._chosen, len(self._players) - 1))
        self._page = self._chosen // A_PAGE

    def compose(self, canvas: Canvas) -> Iterator[Control]:
        yield heading(canvas, say("buttons.statistics"), self.back)
        if not self._players:
            canvas.panel(box := around(PAGE.center, 760, 220))
            canvas.text(say("statistics.nobody"), box.inflate(-80, -40), 28, wrap=True)
            return
        names, sheet = Box(PAGE.x, PAGE.y, 300, PAGE.h), Box(PAGE.x + 318, PAGE.y, PAGE.w - 318, PAGE.h)
        canvas.panel(names)
        lines = column(Box(names.x + 14, names.y + 16, names.w - 28, names.h - 84), A_PAGE, 6)
        for number, line in zip(range(self._page * A_PAGE, len(self._players)), lines, strict=False):
            face, material = partial(_paint_player, self._players[number]), chosen_material(number == self._chosen)
            yield Button(f"player_{number}", line, partial(setattr, self, "_chosen", number), "", material, face=face)
        pages = -(-len(self._players) // A_PAGE)
        yield from pager(
            canvas,
            Box(names.x + 14, names.bottom - 56, names.w - 28, 42),
            self._page,
            pages,
            partial(setattr, self, "_page"),
        )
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
        yield from choice(
            "game", Box(box.x, box.y + 86, 520, 46), games, self._game, partial(setattr, self, "_game"), 21
        )
        careers = {each: career(self._results, player.id, self._game, assisted=each) for each in (False, True)}
        kinds = {
            each: say(f"statistics.{'assisted' if each else 'unassisted'}", games=careers[each].games)
            for each in careers
        }
        yield from choice(
            "assisted",
            Box(box.right - 370, box.y + 86, 370, 46),
            kinds,
            self._assisted,
            partial(setattr, self, "_assisted"),
            19,
        )
        shown, rest = careers[self._assisted], Box(box.x, box.y + 146, box.w, box.h - 146)
        if not shown.games:
            canvas.slab(rest, theme.INSET)
            canvas.text(say("statistics.no_games"), rest.inflate(-100, -100), 26, theme.FADED_INK, wrap=True)
            return
        figures = self._figures(shown)
        columns = -(-len(figures) // 2)
        for (name, figure), cell in zip(
            figures.items(), grid(Box(*rest.topleft, rest.w, 216), columns, 2, 8), strict=False
        ):
            canvas.slab(cell, theme.INSET)
            canvas.text(figure, Box(cell.x + 6, cell.y + 4, cell.w - 12, 50), 38, theme.BLUE, "black")
            canvas.text(say(f"tally.{name}"), Box(cell.x + 6, cell.y + 52, cell.w - 12, 48), 19, wrap=True)
        _paint_chart(canvas, Box(rest.x, rest.y + 226, rest.w, rest.h - 226), self._game, shown)

    def _figures(self, shown: Career) -> dict[str, str]:
        tally = shown.tally
        counts = {"games": shown.games, "wins": shown.wins, "streak": shown.streak, "best_streak": shown.best_streak}
        figures = {
            name: str(count)
            for name, count in (counts | {row: tally[row] for row in kit(self._game).career_rows}).items()
        }
        if "catches" in figures:
            reaction = shown.best_reaction
            figures["reaction"] = "–" if reaction is None else say("statistics.seconds", seconds=decimal(reaction))
        if "deals" in figures:
            figures["points_per_deal"] = decimal(tally["points"] / tally["deals"]) if tally["deals"] else "–"
        return figures

    def _ask_to_delete(self, player: Player) -> None:
        delete = Action("delete", partial(self._delete, player), theme.LACQUER, "trash")
        self.app.open(
            Message(self.app, say("statistics.delete_title", name=player.name), say("statistics.delete_text"), delete)
        )

    def _delete(self, player: Player) -> None:
        self.app.players.delete(player)
        self.resume()


class Rename(Layer):
    default = "button:name"

    def __init__(self, app: App, player: Player) -> None:
        super().__init__(app)
        self._player = player
        self.focus.fresh = True

    def compose(self, canvas: Canvas) -> Iterator[Control]:
        room = frame(canvas, say("statistics.rename_title"), 660, 370)
        player = self._player
        yield TextField(
            "name",
            Box(room.x + 130, room.y + 26, room.w - 140, 56),
            lambda: None,
            player.name,
            lambda name: self._change(name=name),
        )
        canvas.text(say("statistics.rename_text"), Box(room.x, room.y + 118, room.w, 44), 20, theme.FADED_INK)
        cancel, done = footer(room, [Action("cancel", self.back), Action("done", self._store, theme.BRASS, "check")])
        yield from (done, cancel)  # so that Enter leads from the name to Done
        yield Button(
            "portrait",
            Box(room.x + 6, room.y, 108, 108),
            lambda: self.app.open(Portraits(self.app, player.portrait, self._change)),
            face=lambda canvas, box, material: canvas.portrait(player.portrait, box.center, 98),
            tip=say("setup.pick_portrait"),
        )

    def _change(self, **changes: Any) -> None:
        self._player = self._player._replace(**changes)

    def _store(self) -> None:
        name = self._player.name.strip()
        other = self.app.players.named(name)
        if not name or (other and other.id != self._player.id):
            self.app.tell(say("statistics.name_taken", name=name) if name else say("setup.name_missing"))
            return
        self.app.players.store(self._player._replace(name=name))
        self.back()


def _paint_player(player: Player, canvas: Canvas, box: Box, material: theme.Material) -> None:
    seat_line(canvas, box.inflate(-14, -6), Seat(player.name, portrait=player.portrait), material.ink)


def _paint_chart(canvas: Canvas, box: Box, game: str, shown: Career) -> None:
    """A bar for each of the latest games, with a crown over those that were won."""
    counted, per = kit(game).chart
    outcomes = [each for each in shown.outcomes if not per or each.tally[per]][-GAMES_CHARTED:]
    values = [each.tally[counted] / (each.tally[per] if per else 1) for each in outcomes]
    canvas.slab(box, theme.INSET)
    canvas.text(say(f"games.{game}.chart"), Box(box.x + 16, box.y + 4, box.w - 32, 32), 20, face="bold", align="left")
    plot = Box(box.x + 16, box.y + 84, box.w - 32, box.h - 98)
    for outcome, value, cell in zip(outcomes, values, row(plot, max(12, len(values)), 6), strict=False):
        height = max(4, plot.h * value / (max(values) or 1))
        bar = Box(cell.x, plot.bottom - height, cell.w, height)
        canvas.slab(bar, theme.BRASS if outcome.won else theme.ENAMEL, 4)
        canvas.text(decimal(value) if per else f"{value:.0f}", Box(bar.x - 3, bar.y - 24, bar.w + 6, 24), 17)
        if outcome.won:
            canvas.icon("crown", (bar.centerx, bar.y - 34), 20, theme.INK)
