"""Who is playing alone, and the way to a table of theirs."""

from collections.abc import Callable, Iterator
from datetime import date
from functools import partial

from game.club import daily, tour
from game.club.company import is_guest
from game.club.faces import with_portraits
from game.club.history import history_of
from game.club.people import Player
from game.locales import say
from game.record import AnyRecord, Seat
from game.storage.saves import Save, unfinished
from game.ui.paint import theme
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import Box, grid
from game.ui.shell.layer import App, Layer
from game.ui.widgets.buttons import Button, chosen_material, pager
from game.ui.widgets.control import Control
from game.ui.widgets.frames import PAGE, Action, footer, frame
from game.ui.widgets.plates import seat_line
from game.ui.widgets.text_field import TextField

_GUEST_PORTRAIT = 2
_A_PAGE = 9
_SEARCHED = 20  # of the unfinished games, latest first; replaying hundreds would take seconds


def current_player(app: App) -> Seat:
    """The one chosen last, else the first who ever played, else a guest who has no profile yet."""
    players = app.players.all()
    player = next((each for each in players if each.id == app.settings.player), players[0] if players else None)
    if player is None:
        return Seat(say("setup.guest"), portrait=_GUEST_PORTRAIT)
    return with_portraits([Seat(player.name, portrait=player.portrait, profile=player.id)])[0]


def choose_player(app: App, name: str) -> None:
    """Anyone new is remembered from now on. A guest who gives a name at last keeps what they have earned."""
    known, current = app.players.named(name), current_player(app)
    seat = with_portraits([Seat(known.name, portrait=known.portrait) if known else Seat(name)])[0]
    if not known and current.profile == app.settings.player != "" and is_guest(current):
        app.players.store(Player(current.profile, name, seat.portrait))
    app.change(player=app.players.enrol(seat).profile)


def seated(app: App) -> Seat:
    """The current player, about to play. Even a guest has a profile from now on."""
    player = current_player(app)
    if not player.profile or player.profile != app.settings.player:
        player = app.players.enrol(player)
        app.change(player=player.profile)
    return player


def news(app: App) -> dict[str, str]:
    """For the menu: how the current player's tour and daily streak stand, once they have begun."""
    results, profile, today = history_of(app.home).solo_results(), current_player(app).profile, date.today()
    found = {}
    if stars := tour.progress(results, profile).stars:
        found["tour"] = say("menu.tour_so_far", count=stars, most=tour.MOST_STARS)
    if days := daily.streak(played := daily.days_played(results, profile), today):
        found["daily"] = say("menu.daily_done" if today.isoformat() in played else "menu.daily_due", count=days)
    return found


def begun(app: App, wanted: Callable[[AnyRecord], bool]) -> Save | None:
    """An unfinished game of the current player."""
    profile = current_player(app).profile
    saves = (save for save in unfinished(app.home)[:_SEARCHED] if save.can_continue())
    return next((save for save in saves if save.record.seats[0].profile == profile and wanted(save.record)), None)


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
            face = partial(_paint_player, with_portraits([Seat(player.name, portrait=player.portrait)])[0])
            press = partial(self._choose, player.name)
            yield Button(f"known_{place}", cell, press, "", chosen_material(player.id == current), face=face)

    def _choose(self, name: str) -> None:
        if name.strip():
            choose_player(self.app, name.strip())
        self.back()


def _paint_player(seat: Seat, canvas: Canvas, box: Box, material: theme.Material) -> None:
    seat_line(canvas, box.inflate(-14, -4), seat, material.ink)
