"""Playing Uomo nero."""

from collections.abc import Iterator
from random import sample

from game.locales import say
from game.rules.uomo_nero import State, View
from game.table.uomo_nero import Rearrange, Tempt
from game.ui.games.uomo_nero.board import UomoNeroBoard
from game.ui.games.uomo_nero.ending import Reveal
from game.ui.games.uomo_nero.figures import FIGURES
from game.ui.paint import theme
from game.ui.paint.canvas import Canvas
from game.ui.paint.cards import aspect
from game.ui.paint.geometry import Box, around
from game.ui.play.fan import Fan
from game.ui.play.hurrying import HurriedScene
from game.ui.play.result.screen import EndScreen
from game.ui.shell.layer import Layer
from game.ui.widgets.buttons import Button
from game.ui.widgets.control import Control
from game.ui.widgets.frames import Action, footer, frame


class UomoNeroScene(HurriedScene[State, View, UomoNeroBoard]):
    board_kind = UomoNeroBoard
    figures = FIGURES

    @property
    def interrupted(self) -> bool:
        return self.board.search is not None or self.board.view.loser is not None

    @property
    def searching(self) -> bool:
        """Whether all that is awaited is a child's tap."""
        search = self.board.search
        return bool(search and search.left) and not self.board.sprites.moving

    @property
    def ready(self) -> bool:
        return self.searching or super().ready

    @property
    def idle(self) -> bool:
        return self.searching or super().idle

    def ending(self) -> EndScreen:
        return Reveal(self.app, self.record, self.figures)

    def compose(self, canvas: Canvas) -> Iterator[Control]:
        # Only a hand that is on show can be bluffed with, and the board may still be showing the last pick.
        aids = {type(aid) for aid in self.sight.aids} if self.board.view.fan and not self.interrupted else set()
        self.board.may_tempt = Tempt in aids
        yield from super().compose(canvas)
        turn, area = self.board.view.turn, self.board.area
        box = Box(area.right - 220, area.bottom - 228, 200, 46)
        if self.board.search:
            yield Button("find_for_me", box, self.board.hurry, say("buttons.find_for_me"), theme.SMOKE, "hint", 21)
        elif self.board.playable == [self.board.you] and turn not in (None, self.board.you):
            yield self.hurry_button(box, theme.SMOKE)
        if Rearrange in aids:
            beside_picker = around(self.board.layout.offer.centre, 190, 48).move(184, 0)
            yield Button("shuffle", beside_picker, self._shuffle, say("phone.shuffle"), theme.SMOKE, "replay", 21)
        if self.board.you is None and self.board.picking and turn is not None:
            label = say("uomo_nero.hand_of", name=self.record.seats[turn].name)
            box = Box(area.x + 14, area.bottom - 66, 290, 50)
            yield Button("peek", box, lambda: self.app.open(Peek(self)), label, theme.SMOKE, "eye", 21)

    def _shuffle(self) -> None:
        size = len(self.board.view.backs)
        self.board.attempt(Rearrange(self.board.home_seat, tuple(sample(range(size), size))))


class Peek(Layer):
    """With several people all hands are face down. The one in turn may still look at their own."""

    default = "button:close"

    def __init__(self, scene: UomoNeroScene) -> None:
        super().__init__(scene.app)
        self._mouse = scene.mouse
        self._name = scene.board.seats[scene.board.view.turn or 0].name

    @property
    def open(self) -> bool:
        return self._mouse.holder is not None

    def suspend(self) -> None:
        super().suspend()
        self._mouse.drop_curtain()

    def compose(self, canvas: Canvas) -> Iterator[Control]:
        room = frame(canvas, say("uomo_nero.hand_of", name=self._name), 960, 440)
        view = self._mouse.look().view
        fan = Fan((room.centerx, room.y + 106), 180 / aspect(view.options.odd_card.french), 60, 1.2)
        for place, card in enumerate(view.hand):
            centre, angle = fan.pose(place, len(view.hand))
            canvas.card(card, centre, fan.card_width, angle)
        if not self.open:
            canvas.text(say("peppa.look_away"), Box(room.x, room.y + 20, room.w, 60), 30)
            show = Action("continue", self._mouse.lift_curtain, theme.BRASS, "eye", say("peppa.i_am", name=self._name))
            yield show.button(around((room.centerx, room.y + 140), 520, 64), 25)
        yield from footer(room, [Action("close", self.back)])
