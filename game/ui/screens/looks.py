"""The settings that are chosen from pictures: the cloth or a place of the tour, and the back of the cards."""

from collections.abc import Iterator
from functools import cached_property, partial

from game.club import tour
from game.club.stops import STOPS
from game.locales import say
from game.storage.history import history_of
from game.storage.settings import CHOICES
from game.ui.paint import plots, theme
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import Box, grid, row
from game.ui.paint.places import PLACES
from game.ui.paint.thumbnails import paint_thumbnail
from game.ui.shell.layer import App, Layer
from game.ui.widgets.buttons import Button, chosen_material
from game.ui.widgets.control import Control
from game.ui.widgets.frames import Action, footer, frame
from game.ui.widgets.rewards import how_to_earn, paint_lock


class Looks:
    def __init__(self, app: App) -> None:
        self._app = app

    @cached_property
    def _earned(self) -> tour.Earned:
        return tour.earned(history_of(self._app.home).tour_parts())

    def compose(self, canvas: Canvas, name: str, line: Box) -> Iterator[Control]:
        app, label = self._app, Box(line.x + 20, line.y, 140, line.h)
        canvas.text(say(f"settings.{name}"), label, 24, face="bold", align="left", wrap=True)
        values, cloths = CHOICES[name], name == "cloth"
        place = app.settings.place if cloths and app.settings.place in PLACES else ""
        locked = {reward.value: reward for reward in self._earned.locked}
        width = min(line.w - 184, 176 * (len(values) + cloths))
        cells = row(Box(line.right - 14 - width, line.y + 10, width, line.h - 20), len(values) + cloths, 8)
        for value, cell in zip(values, cells, strict=False):
            own = value == getattr(app.settings, name)
            to_earn = None if own else locked.get(value)
            choose = partial(app.change, cloth=value, place="") if cloths else partial(app.change, back=value)
            press = partial(app.tell, how_to_earn(to_earn)) if to_earn else choose
            face = partial(_paint_sample, name, value, to_earn)
            yield Button(f"{name}_{value}", cell, press, "", chosen_material(own and not place), face=face)
        if cloths:
            won = self._earned.places
            face = partial(_paint_place, place or STOPS[0].name, say("places.of_the_tour"))
            choose_place = partial(app.open, Places(app, won))
            yield Button("places", cells[-1], choose_place, "", chosen_material(bool(place)), face=face)


class Places(Layer):
    """A picture takes longer than a frame to paint, so they come one at a time."""

    default = "button:done"

    def __init__(self, app: App, won: frozenset[str]) -> None:
        super().__init__(app)
        self._won = [stop.name for stop in STOPS if stop.name in won or stop.name == app.settings.place]
        self._painted = 0

    @property
    def idle(self) -> bool:
        return self._painted == len(self._won)

    def update(self, seconds: float) -> None:
        if not self.idle:
            self._painted += 1
            self.app.redraw()

    def compose(self, canvas: Canvas) -> Iterator[Control]:
        room = frame(canvas, say("places.title"), 1200, 744)
        canvas.text(say("places.about"), Box(room.x, room.y - 12, room.w, 30), 21, theme.FADED_INK)
        for stop, cell in zip(STOPS, grid(Box(room.x, room.y + 26, room.w, room.h - 94), 5, 4, 8), strict=True):
            name, table = stop.name, say(f"tour.tables.{stop.name}.name")
            choose = partial(self.app.change, place=name)
            press = choose if name in self._won else partial(self.app.tell, say("places.to_win", table=table))
            material = chosen_material(name == self.app.settings.place)
            yield Button(f"place_{name}", cell, press, "", material, face=partial(self._paint, name))
        yield from footer(room, [Action("done", self.back, theme.BRASS, "check")])

    def _paint(self, name: str, canvas: Canvas, box: Box, material: theme.Material) -> None:
        town = say(f"tour.tables.{name}.town")
        if name in self._won[: self._painted]:
            _paint_place(name, town, canvas, box, material)
            return
        picture = _label(canvas, box, town, material)
        canvas.slab(picture, theme.flat((150, 128, 98)), 4)
        if name not in self._won:
            plots.padlock(canvas, picture.center, 40)


def _paint_place(name: str, label: str, canvas: Canvas, box: Box, material: theme.Material) -> None:
    paint_thumbnail(canvas, name, _label(canvas, box, label, material))


def _paint_sample(
    name: str, value: str, to_earn: tour.Reward | None, canvas: Canvas, box: Box, material: theme.Material
) -> None:
    picture = _label(canvas, box, say(f"settings.{name}_{value}"), material)
    if name == "cloth":
        canvas.swatch(value, picture)
    else:
        canvas.card_back(picture.center, picture.h / 1.65, design=value)
    if to_earn:
        paint_lock(canvas, picture, to_earn)


def _label(canvas: Canvas, box: Box, words: str, material: theme.Material) -> Box:
    """At the foot of a button. Returns the room for its picture."""
    canvas.text(words, Box(box.x + 4, box.bottom - 30, box.w - 8, 27), 18, material.ink, "bold")
    return Box(box.x + 8, box.y + 8, box.w - 16, box.h - 38)
