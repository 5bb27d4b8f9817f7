"""Choosing who plays alone. The settings keep the choice."""

from collections.abc import Iterator
from functools import partial

from game.club import solo
from game.club.faces import with_portraits
from game.club.people import as_drawn
from game.locales import say
from game.record import Seat
from game.ui.paint import theme
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import Box, grid
from game.ui.shell.layer import App, Layer
from game.ui.widgets.buttons import Button, chosen_material, pager
from game.ui.widgets.control import Control
from game.ui.widgets.frames import PAGE, Action, footer, frame
from game.ui.widgets.plates import seat_line
from game.ui.widgets.text_field import TextField

_A_PAGE = 9


def current_player(app: App) -> Seat:
    return solo.current_player(app.players, app.settings.player)


def choose_player(app: App, name: str) -> None:
    if as_drawn(name) or app.players.named(name):
        app.change(player=solo.choose_player(app.players, app.settings.player, name.strip()).profile)


def seated(app: App) -> Seat:
    """The current player, about to play. Even a guest has a profile from now on."""
    player = current_player(app)
    if not player.profile or player.profile != app.settings.player:
        player = app.players.enrol(player)
        app.change(player=player.profile)
    return player


def player_button(app: App) -> Button:
    """In a screen's heading."""
    player, box = current_player(app), Box(PAGE.right - 240, 32, 240, 52)
    face = partial(_paint_player, player)
    return Button(
        "player", box, lambda: app.open(Who(app)), "", theme.SMOKE, face=face, tip=say("buttons.change_player")
    )


class Who(Layer):
    default = "button:name"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._name, self._page = "", 0
        self._players = app.players.all()

    def compose(self, canvas: Canvas) -> Iterator[Control]:
        rows = min(3, -(-len(self._players) // 3))
        room = frame(canvas, say("who.title"), 820, 290 + 68 * rows)
        line = Box(room.x, room.y + 68 * rows + 8, room.w, 52)
        canvas.text(say("who.someone_new"), Box(line.x, line.y, 190, line.h), 23, face="bold", align="left")
        yield TextField(
            "name", Box(line.x + 200, line.y, 320, line.h), lambda: None, self._name, partial(setattr, self, "_name")
        )
        done = Action("done", lambda: self._choose(self._name), theme.BRASS, "check")
        yield from reversed(
            list(footer(room, [Action("cancel", self.back), done]))
        )  # Enter leads from the name to Done
        pages = -(-len(self._players) // _A_PAGE)
        yield from pager(
            canvas, Box(line.right - 210, line.y + 6, 210, 40), self._page, pages, partial(setattr, self, "_page")
        )
        current = current_player(self.app).profile
        cells = grid(Box(*room.topleft, room.w, 68 * rows - 8), 3, rows, 8)
        for place, (player, cell) in enumerate(zip(self._players[self._page * _A_PAGE :], cells, strict=False)):
            face = partial(_paint_player, with_portraits([player.seat])[0])
            press = partial(self._choose, player.name)
            yield Button(f"known_{place}", cell, press, "", chosen_material(player.id == current), face=face)

    def _choose(self, name: str) -> None:
        choose_player(self.app, name)
        self.back()


def _paint_player(seat: Seat, canvas: Canvas, box: Box, material: theme.Material) -> None:
    seat_line(canvas, box.inflate(-14, -4), seat, material.ink)
