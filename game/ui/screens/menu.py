"""The first screen. It imports the others only when they are asked for, so that it is up at once."""

import time
from collections.abc import Iterator, Mapping
from functools import partial
from pathlib import Path

from game.locales import current_language, say
from game.record import GAMES
from game.rules.cards import cards
from game.storage.evenings import evening_is_on
from game.storage.history import history_of
from game.storage.players import has_players
from game.storage.saves import count_finished, count_unfinished
from game.ui.games import presentation_of
from game.ui.paint import theme
from game.ui.paint.canvas import Canvas
from game.ui.paint.cards import aspect
from game.ui.paint.geometry import MIDDLE, Box, around, row
from game.ui.shell.layer import Layer
from game.ui.widgets.buttons import Button, icon_button
from game.ui.widgets.control import Control
from game.ui.widgets.text_field import TextField

_ICONS = {
    "lessons": "school",
    "rules": "book",
    "evening": "people",
    "statistics": "chart",
    "replays": "replay",
    "settings": "settings",
}


_DAILY = {"daily": "tivitti", "daily_peppa": "peppa"}  # the halves of one tile
_UNSEEN = theme.flat((0, 0, 0, 0))
_RESULTS_A_FRAME = 40  # indexed, the first time that a folder is opened


class Menu(Layer):
    name = "menu"
    _shown = _illustrated = _reading = False
    _typed = ""  # a newcomer's name
    _news: Mapping[str, str] = {}  # how the tour and the daily streak stand, and today's games that are done
    _news_of: object = None

    @property
    def idle(self) -> bool:
        return not self._reading

    def draw_over(self, canvas: Canvas) -> None:
        self._shown = True

    def update(self, seconds: float) -> None:
        # The cards on the tiles cost as much as all the rest of starting up, so they join in the second frame.
        if self._shown and not self._illustrated:
            self._illustrated = True
            self.app.redraw()
        elif self._shown and self._news_of != (today := time.localtime()[:3]):
            self._reading = not history_of(self.app.home).read_ahead(_RESULTS_A_FRAME)
            if not self._reading:
                self._news_of = today
                self._read_news()

    def resume(self) -> None:
        self._news_of = None

    def compose(self, canvas: Canvas) -> Iterator[Control]:
        app = self.app
        canvas.picture("logo", around((MIDDLE, 98), 480, 160))
        waiting = count_unfinished(app.home)
        self.default = "button:continue" if waiting else f"button:{GAMES[0]}"
        for game, tile in zip(GAMES, row(Box(128, 186, 1110, 286), len(GAMES), 30), strict=True):
            yield Button(game, tile, partial(self._set_up, game), face=partial(self._paint_tile, game))
        # A tray of their own, or each would seem to belong to the game above it.
        canvas.slab(tray := Box(128, 486, 1110, 86), theme.SMOKE, 18)
        canvas.text(say("menu.alone"), Box(tray.x + 12, tray.y, 104, tray.h), 23, theme.CREAM, "title", wrap=True)
        yield from self._compose_ways(canvas, Box(tray.x + 126, tray.y + 7, 977, 72))
        strip = around((MIDDLE, 619), 1110, 64)
        if waiting:
            label = say("menu.continue", count=waiting)
            press = partial(self._follow, "unfinished")
            yield Button("continue", around(strip.center, 470, 64), press, label, theme.BRASS, "play", 28)
        elif not (app.settings.lessons_offered or count_finished(app.home)):
            yield from self._welcome(canvas, strip)
        else:
            canvas.text(say("menu.motto"), strip, 27, theme.CHALK, "title")
        yield from self._compose_doors(canvas, around((MIDDLE, 698), 1110, 56))
        yield from self._compose_corners(canvas.cloth_area)

    def _compose_ways(self, canvas: Canvas, box: Box) -> Iterator[Control]:
        tour, drill = Box(*box.topleft, 306, box.h), Box(box.right - 306, box.y, 306, box.h)
        daily = Box(tour.right + 7, box.y, drill.x - tour.right - 14, box.h)
        yield Button(
            "tour", tour, partial(self._follow, "tour"), "", theme.ENAMEL, face=partial(self._paint_way, "tour")
        )
        canvas.slab(daily, theme.ENAMEL, 14)
        self._paint_way("daily", canvas, daily, theme.ENAMEL)
        for (name, game), half in zip(
            _DAILY.items(), row(Box(daily.x + 62, daily.y, daily.w - 66, daily.h), 2), strict=True
        ):
            face, tip = partial(self._paint_daily, game), say(f"buttons.daily.{game}")
            yield Button(name, half, partial(self._play_daily, game), "", _UNSEEN, face=face, tip=tip)
        face = partial(self._paint_way, "drill")
        yield Button("drill", drill, partial(self._follow, "drill"), "", theme.ENAMEL, face=face)

    def _compose_doors(self, canvas: Canvas, box: Box) -> Iterator[Control]:
        labels = {name: say(f"buttons.{name}") for name in _ICONS}
        shares = [canvas.text_width(label, 22, "bold") + 70 for label in labels.values()]
        left, unit = box.x, (box.w - 12 * (len(shares) - 1)) / sum(shares)
        for (name, label), share in zip(labels.items(), shares, strict=True):
            material = theme.BRASS if name == "evening" and evening_is_on(self.app.home) else theme.SMOKE
            cell = Box(left, box.y, share * unit, box.h)
            yield Button(name, cell, partial(self._follow, name), label, material, _ICONS[name], 22)
            left = cell.right + 12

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
        self.app.routes.file(file, replay_if_over=True)

    def toast_point(self) -> tuple[float, float]:
        return MIDDLE, 150

    def type(self, letters: str | None) -> None:
        """A newcomer may simply start typing."""
        if not self.field and letters and letters.strip():
            self.focus.move_to(next((control for control in self.controls if isinstance(control, TextField)), None))
        super().type(letters)

    def _welcome(self, canvas: Canvas, strip: Box) -> Iterator[Control]:
        canvas.slab(strip, theme.NIGHT, 16)
        if has_players(self.app.home):
            canvas.text(
                say("menu.first_time"), Box(strip.x + 24, strip.y, 570, strip.h), 25, theme.CREAM, "bold", "left"
            )
        else:
            canvas.text(
                say("menu.your_name"), Box(strip.x + 24, strip.y, 230, strip.h), 25, theme.CREAM, "bold", "left"
            )
            field = Box(strip.x + 260, strip.y + 9, 320, 46)
            yield TextField("name", field, lambda: None, self._typed, partial(setattr, self, "_typed"))
        learn, play = row(Box(strip.right - 504, strip.y + 9, 440, 46), 2, 10)
        yield Button(
            "learn", learn, partial(self._begin, "first_lesson"), say("buttons.learn"), theme.IVORY, "school", 22
        )
        yield Button(
            "play_now", play, partial(self._begin, "first_game"), say("buttons.play_now"), theme.BRASS, "play", 22
        )
        skip = Box(strip.right - 55, strip.y + 9, 46, 46)
        yield Button("skip", skip, partial(self._begin, None), "", theme.SMOKE, "close", tip=say("buttons.not_now"))

    def _begin(self, route: str | None) -> None:
        self.app.change(lessons_offered=True)
        self._follow(route)

    def _follow(self, route: str | None) -> None:
        """Whichever way a newcomer goes on, their name goes with them."""
        name, self._typed = self._typed.strip(), ""
        if name:
            from game.ui.screens.solo.who import choose_player

            choose_player(self.app, name)
        if route:
            getattr(self.app.routes, route)()

    def _read_news(self) -> None:
        if self.app.settings.player:  # or nobody has played alone yet
            from datetime import date

            from game.club.solo import current_player, news

            player = current_player(self.app.players, self.app.settings.player)
            if (found := news(self.app.home, player, date.today())) != self._news:
                self._news = found
                self.refresh()

    def _set_up(self, game: str) -> None:
        self._follow(None)
        self.app.routes.new_game(game)

    def _play_daily(self, game: str) -> None:
        self._follow(None)
        self.app.routes.daily(game)

    def _paint_daily(self, game: str, canvas: Canvas, box: Box, material: theme.Material) -> None:
        done, pointed = game in self._news, material != _UNSEEN
        chip = Box(box.x + 3, box.y + 6, box.w - 6, 35)
        canvas.slab(chip, theme.BRASS if pointed else theme.IVORY, 10)
        name = say(f"games.{game}.name").split()[0]
        words = canvas.text(name, chip.inflate(-30 * done, 0).move(12 * done, 0), 24, theme.RED, "title")
        if done:
            canvas.icon("check", (words.x - 15, chip.centery), 22, theme.FIR.bottom)

    def _paint_way(self, way: str, canvas: Canvas, box: Box, material: theme.Material) -> None:
        emblem = around((box.x + 34, box.centery), 46, 46)
        if way == "daily":
            canvas.slab(emblem, theme.IVORY, 8)
            canvas.slab(Box(*emblem.topleft, emblem.w, 15), theme.LACQUER, 6)
            canvas.text(str(time.localtime().tm_mday), emblem.move(0, 7), 25, theme.INK, "black")
        else:
            canvas.icon("star" if way == "tour" else "eye", emblem.center, 48, theme.GOLD)
        words = Box(box.x + 66, box.y + 5, box.w - 74, 36)
        if way != "daily":
            canvas.text(say(f"buttons.{way}"), words, 25, material.ink, "title", "left")
        about = self._news.get(way) or say(f"menu.about_{way}")
        canvas.text(
            about,
            Box(words.bottomleft, (words.w, 26)),
            19,
            theme.GOLD if way in self._news else theme.SAND,
            align="left",
        )

    def _paint_tile(self, game: str, canvas: Canvas, box: Box, material: theme.Material) -> None:
        canvas.slab(Box(box.x + 10, box.y + 10, box.w - 20, 182), theme.ENAMEL, 9)
        canvas.tiles(Box(box.x + 10, box.y + 172, box.w - 20, 22))
        if self._illustrated or self is not self.app.top or self.app.input.away:
            left, middle, right = cards(presentation_of(game).cover)
            spread = min(84, box.w / 2 - 84)  # a narrow tile holds its cards closer
            for card, side in ((left, -1), (right, 1), (middle, 0)):
                centre = box.centerx + side * spread, box.y + 94 + abs(side) * 10
                villain = presentation_of(game).villain_on_cover and card == middle
                canvas.card(card, centre, 148 / aspect(card.french), side * 13, villain=villain)
        canvas.text(say(f"games.{game}.name"), Box(box.x + 12, box.y + 196, box.w - 24, 48), 38, theme.RED, "title")
        canvas.text(say(f"games.{game}.pitch"), Box(box.x + 14, box.y + 242, box.w - 28, 34), 20)
