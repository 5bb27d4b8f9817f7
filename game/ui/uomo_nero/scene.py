"""Playing Uomo nero."""

from collections.abc import Iterator
from typing import Any

from game.locales import say
from game.rules import uomo_nero as rules
from game.table.uomo_nero import UomoNeroTable
from game.ui import theme
from game.ui.dialogs import Action, footer, frame
from game.ui.geometry import Box, around
from game.ui.layer import Layer
from game.ui.paint.canvas import Canvas
from game.ui.paint.cards import aspect
from game.ui.play.ending import Ending
from game.ui.play.fan import Fan
from game.ui.play.scene import TableScene
from game.ui.uomo_nero.board import UomoNeroBoard
from game.ui.uomo_nero.ending import Reveal
from game.ui.widgets.buttons import Button
from game.ui.widgets.control import Control


class UomoNeroScene(TableScene[UomoNeroTable, UomoNeroBoard]):
    def submit(self, move: Any) -> None:
        self.table.pick(move)
        self.show_next()

    def show_next(self) -> None:
        self.board.picked = self.table.picked
        super().show_next()

    def ending(self) -> Ending:
        return Reveal(self.app, self.record)

    def compose(self, canvas: Canvas) -> Iterator[Control]:
        yield from super().compose(canvas)
        turn, area = self.table.state.turn, self.board.area
        if self.board.you is None and self.board.picking and turn is not None:
            label = say("uomo_nero.hand_of", name=self.record.seats[turn].name)
            box = Box(area.x + 14, area.bottom - 66, 290, 50)
            yield Button("peek", box, lambda: self.app.open(Peek(self)), label, theme.SMOKE, "eye", 21)


class Peek(Layer):
    """With several people all hands are face down. The one in turn may still look at their own."""

    default = "button:close"

    def __init__(self, scene: UomoNeroScene) -> None:
        super().__init__(scene.app)
        self._view = rules.view(scene.table.state, scene.table.state.turn)
        self._name = scene.record.seats[self._view.seat or 0].name
        self.open = False

    def suspend(self) -> None:
        super().suspend()
        self.open = False

    def compose(self, canvas: Canvas) -> Iterator[Control]:
        room = frame(canvas, say("uomo_nero.hand_of", name=self._name), 960, 440)
        hand = self._view.hand
        fan = Fan((room.centerx, room.y + 106), 180 / aspect(hand[0].french), 60, 1.2)
        for place, card in enumerate(hand if self.open else ()):
            centre, angle = fan.pose(place, len(hand))
            canvas.card(card, centre, fan.card_width, angle)
        if not self.open:
            canvas.text(say("peppa.look_away"), Box(room.x, room.y + 20, room.w, 60), 30)
            show = Action("continue", self._show, theme.BRASS, "eye", say("peppa.i_am", name=self._name))
            yield show.button(around((room.centerx, room.y + 140), 520, 64), 25)
        yield from footer(room, [Action("close", self.back)])

    def _show(self) -> None:
        self.open = True


SCENE = UomoNeroScene
