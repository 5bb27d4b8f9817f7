"""The illustrated rules of every game and preset."""

from collections.abc import Iterator
from dataclasses import asdict

from game.catalogue import find_game
from game.locales import say, say_in
from game.record import GAMES
from game.record.notation import rules_of
from game.rules import Options
from game.rules.cards import card
from game.ui.games import rule_choices, screens
from game.ui.paint import theme
from game.ui.paint.canvas import Canvas
from game.ui.paint.cards import aspect
from game.ui.paint.geometry import Box, around, row
from game.ui.play.section import Section
from game.ui.screens.setup.house_rules import option_label
from game.ui.shell.layer import App, Layer
from game.ui.widgets.buttons import choice, pager
from game.ui.widgets.control import Control
from game.ui.widgets.frames import PAGE, heading

A_PAGE = 3


class Manual(Layer):
    """Opened from a table, it starts on that game and describes the options in force there."""

    name = "rules"
    default = "button:next_page"

    def __init__(self, app: App, game: str = GAMES[0], options: Options | None = None) -> None:
        super().__init__(app)
        self._at_table = {game: options} if options else {}
        self._choose_game(game)

    def compose(self, canvas: Canvas) -> Iterator[Control]:
        yield heading(canvas, say("buttons.rules"), self.back)
        canvas.panel(PAGE)
        room = PAGE.inflate(-40, -32)
        games = {game: say(f"games.{game}.name") for game in GAMES}
        yield from choice("game", Box(room.x, room.y, 450, 46), games, self._game, self._choose_game, 21)
        sets = {name: say(f"rule_sets.{name}.name") for name in rule_choices(self._game).rule_sets}
        current = next((name for name in sets if self._named(name) == self._options), "")
        width = min(756, 200 * len(sets))
        yield from choice("rules", Box(room.right - width, room.y, width, 46), sets, current, self._choose_set, 19)
        sections = screens(self._game).manual(self._options)
        cells = row(Box(room.x, room.y + 58, room.w, room.h - 126), A_PAGE, 12)
        for each, cell in zip(sections[self._page * A_PAGE :], cells, strict=False):
            _paint_section(canvas, each, cell)
        foot = Box(room.x + 4, room.bottom - 60, room.w - 280, 62)
        canvas.text(self._in_force(), foot, 19, theme.FADED_INK, align="left", wrap=True)
        yield from pager(
            canvas,
            Box(room.right - 250, room.bottom - 52, 250, 50),
            self._page,
            -(-len(sections) // A_PAGE),
            self._turn,
        )

    def _in_force(self) -> str:
        options, usual = asdict(self._options), asdict(rules_of(self._game).choose_options())
        unused = [name for name in rule_choices(self._game).rare_options if options[name] == usual[name]]
        pointless = [*rule_choices(self._game).pointless(self._options), *unused]
        preset = find_game(self._game).preset(self._options)
        named = [
            f"{say_in(preset, f'options.{name}.name')}: {option_label(name, value, preset).lower()}"
            for name, value in options.items()
            if name != "preset" and name not in pointless
        ]
        at_table = self._options in self._at_table.values()
        return say("manual.at_this_table" if at_table else "manual.options", options=" · ".join(named)) if named else ""

    def _named(self, name: str) -> Options:
        kept = {option: getattr(self._options, option) for option in rule_choices(self._game).table_options}
        return rules_of(self._game).choose_options(**rule_choices(self._game).rule_sets[name], **kept)

    def _choose_game(self, game: str) -> None:
        self._game, self._page = game, 0
        self._options = self._at_table.get(game) or rules_of(game).choose_options()

    def _choose_set(self, name: str) -> None:
        self._options = self._named(name)

    def _turn(self, page: int) -> None:
        self._page = page


def _paint_section(canvas: Canvas, each: Section, box: Box) -> None:
    canvas.slab(box, theme.INSET, 14)
    cloth = Box(box.x + 8, box.y + 8, box.w - 16, 172)
    canvas.slab(cloth, theme.FELT, 10)
    paint_figure(canvas, each.figure, cloth)
    canvas.text(each.title, Box(box.x + 16, cloth.bottom + 6, box.w - 32, 42), 27, theme.RED, "title", "left")
    words = Box(box.x + 16, cloth.bottom + 50, box.w - 32, box.bottom - cloth.bottom - 58)
    canvas.text(each.text, words, 23, align="left", wrap=True, top=True)


def paint_figure(canvas: Canvas, figure: str, box: Box) -> None:
    words, height = figure.split(), box.h * 0.76
    widths = [_breadth(word) * height for word in words]
    squeeze = min(1, (box.w - 16) / sum(widths))
    height *= max(0.8, squeeze)
    x = box.centerx - sum(widths) * squeeze / 2
    for word, width in zip(words, widths, strict=True):
        centre = x + width * squeeze / 2, box.centery
        x += width * squeeze
        if word == ">":
            canvas.wedge(centre, height * 0.34, 0, theme.GOLD)
        elif word == "#":
            canvas.card_back(centre, height / aspect(False))
        elif word == "!":
            button = around(centre, width * squeeze * 0.92, height * 0.5)
            canvas.slab(button, theme.LACQUER)
            canvas.text(say("tivitti.call"), button.inflate(-16, -4), height * 0.3, theme.CREAM, "title")
        elif "/" in word:
            canvas.picture(word, around(centre, height * 0.8, height * 0.8))
        elif "+" in word:
            _paint_landing(canvas, word.split("+"), around(centre, width * squeeze, height))
        elif word != "_":
            shown = card(word.rstrip("~*"))
            lifted = centre[0], centre[1] - 14 * word.endswith("*")
            canvas.card(shown, lifted, height / aspect(shown.french), villain="~" in word)


def _breadth(word: str) -> float:
    """In cards' heights."""
    if "+" in word:
        return 1.2 + 0.22 * word.count("+")
    return {">": 0.45, "_": 0.15, "!": 1.3}.get(word, 0.9 if "/" in word else 0.72)


def _paint_landing(canvas: Canvas, codes: list[str], box: Box) -> None:
    *pile, landing = map(card, codes)
    width = box.h / aspect(landing.french)
    for place, each in enumerate(pile):
        x = box.x + width / 2 + place * box.h * 0.22
        canvas.card(each, (x, box.centery + box.h * 0.07), width)
    aloft = x + width * 0.82, box.centery - box.h * 0.03
    canvas.halo(around(aloft, width, box.h).move(-4, 10), 10, 12)
    canvas.card(landing, aloft, width * 1.04, 14)
    canvas.arrow(
        (aloft[0] + width * 0.3, aloft[1] + box.h * 0.1), (x - width * 0.1, aloft[1] + box.h * 0.3), box.h / 14
    )
