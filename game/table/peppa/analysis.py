"""The coach's judgement on every move of a Peppa record's finished deals, worked out one at a time."""

import math
from dataclasses import replace
from functools import partial
from statistics import fmean
from typing import NamedTuple

from game.bots.peppa.advice import Grade, Hint, Judgement
from game.record import HUMAN, Record
from game.rules import peppa as rules
from game.rules.peppa import Deal, Move, State, View
from game.rules.peppa.scoring import Scores, deal_scores
from game.rules.seats import with_seat
from game.table.peppa.thoughts import compare
from game.table.thinker import Thinker

HALF_MARKS = 1.0  # the loss, in points of the 26-point game, at which a decision earns 50%


class Decision(NamedTuple):
    view: View
    move: Move


class Analysis:
    """A move is known by the length of the log once it is made, and a deal by the range from its `Deal` to its end."""

    def __init__(self, record: Record[State], thinker: Thinker) -> None:
        self.record, self._thinker = record, thinker
        self.positions = list(record.positions())
        self.deals: list[range] = []
        for length, entry in enumerate(record.log, 1):
            if isinstance(entry, Deal):
                dealt = length
            elif self.positions[length].turn is None:
                self.deals.append(range(dealt, length + 1))
        self.judgements: dict[int, Judgement] = {}
        self._asked: int | None = None
        self.question: tuple[int, Move] | None = None  # why not this, at that move of the log
        self._comparing: tuple[int, Move] | None = None
        self._comparisons: dict[tuple[int, Move], Hint] = {}

    def deal_at(self, length: int) -> range:
        """The deal that this move is part of, or else the last to be finished."""
        return next((deal for deal in self.deals if length < deal.stop), self.deals[-1])

    def decision(self, length: int) -> Decision:
        move = self.record.log[length - 1]
        assert isinstance(move, Move)
        return Decision(rules.view(self.positions[length - 1], move.seat), move)

    def seat_at(self, length: int) -> int | None:
        entry = self.record.log[length - 1]
        return entry.seat if isinstance(entry, Move) else None

    def work_on(self, length: int) -> int | None:
        """Keep the thinker busy with the question, or with this move, then people's moves in its deal, then the rest.

        Call it often. It returns the move whose judgement or comparison has just come in, if one has.
        """
        if self.question and self.question not in self._comparisons:
            return self._compare(*self.question)
        if self._comparing:
            self.stop()
        judged = None
        if self._asked is not None and isinstance(judgement := self._thinker.answer(), Judgement):
            judged, self._asked = self._asked, None
            self.judgements[judged] = judgement
        waiting = [each for each in self.deal_at(length)[1:] if each not in self.judgements]
        if waiting and not self._thinker.busy:
            self._asked = min(waiting, key=lambda each: (each != length, self.seat_at(each) not in self.record.people))
            self._thinker.ask(partial(judge, self.decision(self._asked)))
        return judged

    def hint_at(self, length: int) -> Hint | None:
        """The best move there, beside the one in question if there is one. None until it is known."""
        if self.question and self.question[0] == length:
            return self._comparisons.get(self.question)
        return self.judgements[length].hint if length in self.judgements else None

    def _compare(self, length: int, move: Move) -> int | None:
        if self._comparing != (length, move):
            self._asked, self._comparing = None, (length, move)
            self._thinker.ask(partial(compare, self.decision(length).view, self.judgements[length].hint, move))
        if not isinstance(hint := self._thinker.answer(), Hint):
            return None
        self._comparisons[length, move], self._comparing = hint, None
        return length

    def stop(self) -> None:
        if self._asked is not None or self._comparing:
            self._thinker.cancel()
            self._asked = self._comparing = None

    def progress(self, deal: range) -> float:
        return fmean(length in self.judgements for length in deal[1:])

    def of_seat(self, deal: range, seat: int) -> dict[int, Judgement]:
        """This seat's judgements so far, in the order of play."""
        return {each: self.judgements[each] for each in deal if each in self.judgements and self.seat_at(each) == seat}

    def is_judged(self, deal: range, seat: int) -> bool:
        return all(length in self.judgements for length in deal if self.seat_at(length) == seat)

    def accuracy(self, deal: range, seat: int) -> float | None:
        """From 0 to 100 over the seat's real choices; None until they are all judged, or if it had none."""
        if not self.is_judged(deal, seat):
            return None
        losses = [judgement.loss for judgement in self.of_seat(deal, seat).values() if judgement.grade != Grade.FORCED]
        return fmean(100 * math.pow(0.5, loss / HALF_MARKS) for loss in losses) if losses else None

    def lapses(self, deal: range, seat: int) -> list[int]:
        return [length for length, judgement in self.of_seat(deal, seat).items() if judgement.grade.is_lapse]

    def scores(self, deal: range) -> Scores:
        end = self.positions[deal[-1]]
        return deal_scores(end.rules, end.tricks)

    def cut(self, length: int) -> Record[State]:
        """A record of its own, of the game so far."""
        record: Record[State] = Record(self.record.game, self.record.options, self.record.seats)
        record.log, record.state = self.record.log[:length], self.positions[length]  # replaying would cost a frame
        return record

    def retry(self, length: int) -> Record[State]:
        """The game just before this move, to play on from. It counts in nobody's statistics."""
        seat = self.seat_at(length)
        record = self.cut(length if seat is None else length - 1)
        record.assisted = record.retry = True
        record.seats = tuple(replace(each, profile="") for each in record.seats)
        if not record.people:
            record.seats = with_seat(record.seats, seat or 0, replace(record.seats[seat or 0], player=HUMAN))
        return record


def judge(decision: Decision) -> Judgement:
    from game.bots.peppa import coach  # so that only the thinker's process pays for NumPy

    return coach.judge(*decision)
