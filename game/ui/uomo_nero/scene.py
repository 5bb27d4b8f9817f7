"""Playing Uomo nero."""

from collections.abc import Iterator
from typing import Any

from game.locales import say
from game.rules import uomo_nero as rules
from game.table.uomo_nero import UomoNeroTable
from game.ui import theme
from game.ui.dialogs import Action, footer, frame
from game.ui.geometry import Box
from game.ui.layer import Layer
from game.ui.paint.canvas import Canvas
from game.ui.paint.cards import aspect
from game.ui.play.ending import Ending
from game.ui.play.fan import Fan
from game.ui.play.scene import TableScene
from game.ui.uomo_nero.board import UomoNeroBoard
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
        loser = self.table.state.loser or 0
        key = f"uomo_nero.{self.record.options.preset}_{'you' if loser == self.board.you else 'loses'}"
        return Ending(self.app, self.record, headline=say(key, name=self.record.seats[loser].name), hero=loser)

    def compose(self, canvas: Canvas) -> Iterator[Control]:
        yield from super().compose(canvas)
        if self.board.you is None and self.board.picking:
            box = Box(self.board.area.x + 14, self.board.area.bottom - 66, 232, 50)
            yield Button("peek", box, lambda: self.app.open(Peek(self)), say("uomo_nero.peek"), theme.SMOKE, "eye", 21)


class Peek(Layer):
    """With several people all hands are face down. The one in turn may still look at their own."""

    default = "button:close"

    def __init__(self, scene: UomoNeroScene) -> None:
        super().__init__(scene.app)
        self._view = rules.view(scene.table.state, scene.table.state.turn)
        self._name = scene.record.seats[self._view.seat or 0].name

    def compose(self, canvas: Canvas) -> Iterator[Control]:
        room = frame(canvas, say("uomo_nero.hand_of", name=self._name), 960, 440)
        hand = self._view.hand
        fan = Fan((room.centerx, room.y + 106), 180 / aspect(hand[0].french), 60, 1.2)
        for place, card in enumerate(hand):
            centre, angle = fan.pose(place, len(hand))
            canvas.card(card, centre, fan.card_width, angle)
        yield from footer(room, [Action("close", self.back, theme.BRASS)])


SCENE = UomoNeroScene
