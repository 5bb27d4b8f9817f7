"""The score sheet's line on luck and skill."""

from collections.abc import Sequence

from game.club.reckoner import Reckoner
from game.locales import say
from game.locales.phrases import decimal, signed
from game.record import Record
from game.rules.peppa import State
from game.table.peppa.reckoning import Reckoning
from game.ui.paint import theme
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import Box, column

_HEIGHT = 52


class Luck:
    """Of the deal that has just ended: a sentence for someone alone, and otherwise a note under each person."""

    def __init__(self, reckoner: Reckoner, record: Record[State]) -> None:
        self._reckoner, self._record, self._holders = reckoner, record, record.seats_at(len(record.log))
        self._reckonings = reckoner.follow(record, record.state.deal_number)
        self._shown = self._to_show()

    @property
    def height(self) -> int:
        return _HEIGHT if self._reckonings else 0

    def has_news(self) -> bool:
        before, self._shown = self._shown, self._to_show()
        return before != self._shown

    def paint(self, canvas: Canvas, line: Box, cells: Sequence[Box]) -> None:
        if len(self._record.people) == 1:
            for reckoning in self._shown.values():
                if reckoning:
                    canvas.text(_sentence(reckoning), line, 23, theme.BLUE, "bold", wrap=True)
                else:
                    canvas.text(say("skill.reckoning"), line, 23, theme.FADED_INK)
            return
        for seat, reckoning in self._shown.items():
            if reckoning:
                worth, cost = column(cells[seat].inflate(0, -6), 2)
                canvas.text(say("skill.worth", par=signed(round(reckoning.par))), worth, 19, theme.BLUE, "bold")
                canvas.text(_cost("skill.cost", reckoning), cost, 19, theme.BLUE, "bold")
            else:
                canvas.text(say("skill.reckoning"), cells[seat], 18, theme.FADED_INK, wrap=True)

    def _to_show(self) -> dict[int, Reckoning | None]:
        """Nothing under a newcomer to a seat, and no promise from a coach that has given up."""
        seats, busy = self._record.seats, self._reckoner.busy
        stayed = (seat for seat in self._reckonings if seats[seat].who == self._holders[seat].who)
        return {seat: self._reckonings[seat] for seat in stayed if busy or self._reckonings[seat]}


def _sentence(reckoning: Reckoning) -> str:
    took = say("skill.took", count=abs(reckoning.took), points=signed(reckoning.took))
    return f"{took} {_cost('skill.line', reckoning, par=signed(round(reckoning.par)))}"


def _cost(key: str, reckoning: Reckoning, **facts: object) -> str:
    return say(f"{key}.{'lost' if reckoning.lost else 'faultless'}", lost=decimal(reckoning.lost), **facts)
