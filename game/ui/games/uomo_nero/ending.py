"""The end of Uomo nero, told in pictures: a trophy for those who are safe, and the odd card for the loser."""

from game.locales import say
from game.record import Record
from game.rules.uomo_nero import State
from game.ui.paint.canvas import Canvas
from game.ui.paint.cards import aspect
from game.ui.paint.geometry import Box, around
from game.ui.play.result.screen import EndScreen


class Reveal(EndScreen):
    record: Record[State]

    @property
    def _loser(self) -> int:
        assert self.record.state.loser is not None
        return self.record.state.loser

    def headline(self) -> str:
        record = self.record
        alone = record.people == [record.state.loser]
        key = f"uomo_nero.{record.state.options.preset}_{'you' if alone else 'loses'}"
        return say(key, name=record.seats[self._loser].name)

    def paint_heroes(self, canvas: Canvas, box: Box) -> None:
        record, odd = self.record, self.record.state.options.odd_card
        safe = record.state.winners
        step = min(92, 440 / len(safe))
        left = box.centerx - (step * len(safe) + 360) / 2
        canvas.picture("props/trophy", around((left + 45, box.centery), 90, 90))
        for place, seat in enumerate(safe):
            canvas.portrait(record.seats[seat].portrait, (left + 140 + step * place, box.centery), 86, mood="delighted")
        x = left + 240 + step * len(safe)
        canvas.portrait(record.seats[self._loser].portrait, (x, box.centery), 110, mood="caught")
        canvas.card(odd, (x + 70, box.centery), 120 / aspect(odd.french), 10)
