"""«Bàs fà màs»: everyone cuts the pack, and the lowest card deals first. The table has drawn lots already."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from game.locales import say
from game.record import Seat
from game.rules.cards import Card
from game.ui.paint import theme
from game.ui.paint.canvas import Canvas
from game.ui.paint.cards import aspect
from game.ui.paint.geometry import HEIGHT, MIDDLE, Box, around, grid

TURNING, SHOWN = 0.5, 1.8  # seconds until every card is face up, and in all
FACE = 60
_IN_A_ROW = 10


def cut_cards(deck: Sequence[Card], seats: int, dealer: int, rng: Random) -> list[Card]:
    """Only plain numbers, which rank alike in every game and need no thought."""
    numbers = [card for card in deck if 2 <= card.rank <= 7]
    lowest = rng.choice([card for card in numbers if card.rank <= (3 if seats <= _IN_A_ROW else 2)])
    others = rng.sample([card for card in numbers if card.rank > lowest.rank], seats - 1)
    return [*others[:dealer], lowest, *others[dealer:]]


class Cut(NamedTuple):
    cards: Sequence[Card]  # by seat
    dealer: int
    width: float  # of a card
    began: float

    @property
    def panel(self) -> Box:
        table = self._cells[0].unionall(self._cells)
        return table.inflate(max(40, 560 - table.w), 110).move(0, -40)

    @property
    def _cells(self) -> list[Box]:
        rows = -(-len(self.cards) // _IN_A_ROW)
        columns = -(-len(self.cards) // rows)
        table = around((MIDDLE, HEIGHT / 2), columns * (self.width + 26), rows * (self._height + 56))
        return grid(table, columns, rows)

    @property
    def _height(self) -> float:
        return self.width * aspect(self.cards[0].french)

    def draw(self, canvas: Canvas, seats: Sequence[Seat], clock: float) -> None:
        turned = len(seats) if canvas.settings.reduced_motion else (clock - self.began) / TURNING * len(seats)
        panel, height = self.panel, self._height
        canvas.dim(150)
        canvas.panel(panel, theme.NIGHT)
        decided = turned >= len(seats)
        title = say("cut.deals", name=seats[self.dealer].name) if decided else say("cut.title")
        canvas.text(title, Box(panel.x + 20, panel.y + 10, panel.w - 40, 44), 32, theme.GOLD, "title")
        canvas.text(say("cut.rule"), Box(panel.x + 20, panel.y + 52, panel.w - 40, 30), 21, theme.CREAM)
        for number, (seat, cell) in enumerate(zip(seats, self._cells, strict=False)):
            box, deals = around((cell.centerx, cell.y + height / 2), self.width, height), number == self.dealer
            if decided and deals:
                canvas.halo(box.inflate(16, 16), 10, 14, (255, 226, 120, 255))
            if number + 0.5 < turned:
                canvas.card(self.cards[number], box.center, self.width)
            else:
                canvas.card_back(box.center, self.width, french=self.cards[0].french)
            if decided and not deals:
                canvas.dim(150, box.inflate(2, 2))
            mood = "delighted" if decided and deals else "calm"
            canvas.portrait(seat.portrait, (cell.centerx, box.bottom + 14), FACE, mood=mood)
