"""The first screen. It imports the others only when they are asked for, so that it is up at once."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from game.locales import current_language, say
from game.rules import GAMES
from game.rules.cards import cards
from game.storage.saves import count_unfinished
from game.ui import theme
from game.ui._routes import Route, follow
from game.ui.games import kit
from game.ui.geometry import MIDDLE, Box, around, row
from game.ui.layer import Layer
from game.ui.paint.canvas import Canvas
from game.ui.paint.cards import aspect
from game.ui.widgets.buttons import Button, icon_button
from game.ui.widgets.control import Control

_ICONS: dict[Route, str] = {
    "lessons": "school",
    "rules": "book",
    "evening": "people",
    "statistics": "chart",
    "replays": "replay",
    "settings": "settings",
}


class Menu(Layer):
    name = "menu"
    _shown = _illustrated = False

    def draw_over(self, canvas: Canvas) -> None:
        self._shown = True

    def update(self, seconds: float) -> None:
        # The cards on the tiles cost as much as all the rest of starting up, so they join in the second frame.
        if self._shown and not self._illustrated:
            self._illustrated = True
            self.app.redraw()

    def compose(self, canvas: Canvas) -> Iterator[Control]:
        app = self.app
        canvas.picture("logo", around((MIDDLE, 124), 570, 190))
        waiting = count_unfinished(app.home)
        self.default = "button:continue" if waiting else f"button:{GAMES[0]}"
        for game, tile in zip(GAMES, row(around((MIDDLE, 396), 1110, 316), len(GAMES), 30), strict=True):
            yield Button(game, tile, partial(self._set_up, game), face=partial(self._paint_tile, game))
        strip = around((MIDDLE, 610), 1110, 64)
        if waiting:
            label = say("menu.continue", count=waiting)
            press = partial(follow, app, "continue")
            yield Button("continue", around(strip.center, 470, 64), press, label, theme.BRASS, "play", 28)
        elif not app.settings.lessons_offered:
            yield from self._offer_lessons(canvas, strip)
        else:
            canvas.text(say("menu.motto"), strip, 27, theme.CHALK, "title")
        cells = row(around((MIDDLE, 698), 1110, 56), len(_ICONS), 12)
        for (name, icon), cell in zip(_ICONS.items(), cells, strict=True):
            material = theme.BRASS if name == "evening" and app.home.stamp("evening") else theme.SMOKE
            yield Button(name, cell, partial(follow, app, name), say(f"buttons.{name}"), material, icon, 22)
        yield from self._compose_corners(canvas.cloth_area)

    def _compose_corners(self, area: Box) -> Iterator[Control]:
        change, settings = self.app.change, self.app.settings
        other = "en" if current_language() == "it" else "it"
        left, right = Box(area.x + 14, area.y + 14, 150, 48), Box(area.right - 62, area.y + 14, 48, 48)
        label = say(f"languages.{other}")
        yield Button("language", left, partial(change, language=other), label, theme.SMOKE, "globe", 20)
        name, icon = ("unmute", "mute") if settings.muted else ("mute", "sound")
        yield icon_button(name, right.move(-116, 0), partial(change, muted=not settings.muted), icon)
        toggle = partial(change, fullscreen=not settings.fullscreen)
        yield icon_button("fullscreen", right.move(-58, 0), toggle, "fullscreen")
        yield icon_button("quit", right, self.app.quit, "quit")

    def back(self) -> None:
        if self.app.settings.fullscreen:
            self.app.change(fullscreen=False)

    def dropped(self, file: Path) -> None:
        from game.ui.opening import open_file

        open_file(self.app, file, replay_if_over=True)

    def toast_point(self) -> tuple[float, float]:
        return MIDDLE, 150

    def _offer_lessons(self, canvas: Canvas, strip: Box) -> Iterator[Control]:
        canvas.slab(strip, theme.NIGHT, 16)
        canvas.text(say("menu.first_time"), Box(strip.x + 24, strip.y, 660, strip.h), 25, theme.CREAM, "bold", "left")
        learn, skip = Box(strip.right - 410, strip.y + 9, 230, 46), Box(strip.right - 170, strip.y + 9, 160, 46)
        accept, decline = partial(follow, self.app, "lessons"), partial(self.app.change, lessons_offered=True)
        yield Button("learn", learn, accept, say("buttons.learn"), theme.BRASS, "school", 22)
        yield Button("skip", skip, decline, say("buttons.not_now"), theme.SMOKE, size=21)

    def _set_up(self, game: str) -> None:
        from game.ui.scenes.setup import Setup

        self.app.open(Setup(self.app, game))

    def _paint_tile(self, game: str, canvas: Canvas, box: Box, material: theme.Material) -> None:
        canvas.slab(Box(box.x + 10, box.y + 10, box.w - 20, 196), theme.ENAMEL, 9)
        canvas.tiles(Box(box.x + 10, box.y + 186, box.w - 20, 22))
        if self._illustrated or self is not self.app.top or self.app.away:
            left, middle, right = cards(kit(game).cover)
            for card, side in ((left, -1), (right, 1), (middle, 0)):
                centre = box.centerx + side * 90, box.y + 102 + abs(side) * 10
                canvas.card(card, centre, 160 / aspect(card.french), side * 13)
        canvas.text(say(f"games.{game}.name"), Box(box.x + 12, box.y + 214, box.w - 24, 48), 38, theme.RED, "title")
        canvas.text(say(f"games.{game}.pitch"), Box(box.x + 14, box.y + 258, box.w - 28, 50), 20, wrap=True)
