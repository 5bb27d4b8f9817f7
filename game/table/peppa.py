"""A match of Peppa: computer turns, the curtain between people, undo and the coach."""

from collections import Counter
from functools import partial
from random import Random
from typing import TYPE_CHECKING, NamedTuple

from game.bots import peppa as bot
from game.record import Record
from game.rules import peppa as rules
from game.rules.cards import Cards
from game.rules.peppa import Deal, Move, Pass, Play, State, View
from game.rules.peppa_scoring import Scores, cappotto_maker, deal_scores, scores_settled
from game.table.table import Table, chance_for

if TYPE_CHECKING:
    from game.bots.peppa.advice import Hint, Lapse

THINKING = 0.35
SLOW_LEVELS = ("hard", "expert")  # they load a network, which would stall the window


class Row(NamedTuple):
    """A finished deal on the score sheet."""

    points: Scores
    cappotto: int | None
    peppa_taker: int


class PeppaTable(Table[State]):
    def _sit_down(self) -> None:
        people = self.record.people
        self.holder = people[0] if len(people) == 1 else None  # whose hand may be shown
        self.hint: Hint | None = None
        self.lapses: list[Lapse] | None = None
        self._decided: Move | None = None
        if any(seat.player in SLOW_LEVELS for seat in self.record.seats):
            self.thinker.warm_up(_load_coach)

    @property
    def alone(self) -> bool:
        return len(self.record.people) == 1

    @property
    def awaited(self) -> int | None:
        """The person who must take the mouse before play goes on."""
        turn = self.state.turn
        return turn if not self.steps and self.is_person(turn) and turn != self.holder else None

    @property
    def ready(self) -> bool:
        turn = self.state.turn
        return bool(self.record.log) and not self.steps and (turn is None or self.is_person(turn))

    @property
    def idle(self) -> bool:
        return self.ready and not self.thinker.busy

    def tick(self, now: float) -> None:
        super().tick(now)
        if self.record.over:
            self.collect_advice()  # the last deal can be reviewed too

    def lift_curtain(self) -> None:
        if self.awaited is not None:
            self.holder = self.awaited

    def drop_curtain(self) -> None:
        """With several people, hide the hand until its owner asks for it again."""
        if not self.alone:
            self.holder = None

    def submit(self, move: Move) -> None:
        """A person's pass or play."""
        self._play(move)
        self._forget_thoughts()
        if self.state.turn != move.seat:
            self.drop_curtain()

    def deal_again(self) -> None:
        self._forget_thoughts()
        self.drop_curtain()
        self._play(self._deal((self.state.dealer + 1) % self.state.seats))

    @property
    def can_undo(self) -> bool:
        return self._latest_own_move() is not None

    def undo(self) -> None:
        """Take back the lone person's latest move of this deal, and all that followed it."""
        if (place := self._latest_own_move()) is not None:
            self._forget_thoughts()
            self.record.rewind(place)
            self.record.assisted = True
            self.steps.clear()
            self.shown_length = place
            self._announce(None)

    @property
    def can_finish(self) -> bool:
        """Whether the rest of the deal can no longer change the scores."""
        preset = self.state.rules
        return self.state.phase == "play" and not preset.trick_value and scores_settled(preset, self.state.tricks)

    def finish_deal(self) -> None:
        if self.can_finish:
            self._forget_thoughts()
            while plays := rules.moves(self.state):
                self.record.add(plays[0])
            self._announce(None)

    def ask_hint(self) -> None:
        """Have the coach think about the holder's move. The answer arrives in `hint`."""
        if self.holder is not None and self.state.turn == self.holder and not self.hint and not self.thinker.busy:
            self.record.assisted = True
            self._save()
            self.thinker.ask(partial(_hint, rules.view(self.state, self.holder), self._seed()))

    def ask_review(self, seat: int) -> None:
        """Have the coach go over this seat's part in the finished deal. The answer arrives in `lapses`."""
        if self.state.turn is not None:
            return
        decisions: list[tuple[View, Move]] = []
        for before, entry, _ in self.record.history():
            if isinstance(entry, Deal):
                decisions.clear()
            elif entry.seat == seat:
                decisions.append((rules.view(before, seat), entry))
        self._forget_thoughts()
        self.thinker.ask(partial(_review, decisions, self._seed()))

    def collect_advice(self) -> None:
        turn = self.state.turn
        if turn is not None and not self.is_person(turn):
            return  # the thinker is working on a computer's move
        if self.thinker.busy and (answer := self.thinker.answer()) is not None:
            if turn is None:
                self.lapses = answer
            else:
                self.hint = answer

    def _deal(self, dealer: int) -> Deal:
        preset = self.state.rules
        hands = rules.deal_from(self._shuffled(preset.deck), dealer, seats=preset.seats).hands
        return Deal(dealer, tuple(map(preset.sort, hands)))

    def _act(self) -> None:
        turn = self.state.turn
        if turn is None or self.is_person(turn):
            self.collect_advice()
            return
        self._decided = self._decided or self._think(turn)
        if self._decided and (isinstance(self._decided, Pass) or self.waited >= THINKING * self.pace.leisure):
            move, self._decided = self._decided, None
            self._play(move)

    def _think(self, seat: int) -> Move | None:
        if self.thinker.busy:
            answer: Move | None = self.thinker.answer()
            return answer
        level = self.record.seats[seat].player
        question = partial(bot.choose, rules.view(self.state, seat), level, Random(self._seed()))
        if level not in SLOW_LEVELS:
            return question()
        self.thinker.ask(question)
        return None

    def _seed(self) -> int:
        return self.rng.getrandbits(32)

    def _forget_thoughts(self) -> None:
        self.thinker.cancel()
        self._decided = self.hint = self.lapses = None

    def _latest_own_move(self) -> int | None:
        if not self.alone or self.state.turn is None:
            return None
        for place in reversed(range(len(self.record.log))):
            entry = self.record.log[place]
            if isinstance(entry, Deal):
                break
            if entry.seat == self.holder:
                return place
        return None

    @staticmethod
    def suggest(state: State, level: str, seed: int) -> Move | None:
        if state.turn is None:
            return None
        view = rules.view(state, state.turn)
        return bot.choose(view, level, chance_for(view, seed))

    @staticmethod
    def tally(record: Record[State]) -> list[Counter[str]]:
        tallies: list[Counter[str]] = [Counter() for _ in record.seats]
        # Points are compared between matches, so only those where they are penalties count.
        comparable = not record.state.rules.high_wins
        for row in score_sheet(record):
            tallies[row.peppa_taker]["peppas"] += 1
            if row.cappotto is not None:
                tallies[row.cappotto]["cappotti"] += 1
            if comparable:
                for tally, points in zip(tallies, row.points, strict=True):
                    tally.update(deals=1, points=points)
        return tallies


def score_sheet(record: Record[State]) -> list[Row]:
    preset = record.state.rules
    return [
        Row(
            deal_scores(preset, after.tricks),
            cappotto_maker(preset, after.tricks),
            next(trick.taker(preset) for trick in after.tricks if preset.peppa in trick.cards),
        )
        for _, entry, after in record.history()
        if isinstance(entry, Play) and after.turn is None
    ]


def hands_played(state: State) -> list[Cards]:
    """What each seat held after the pass, in a deal that is over."""
    plays = [play for trick in state.tricks for play in trick.plays()]
    return [state.rules.sort(card for player, card in plays if player == seat) for seat in range(state.seats)]


# The coach is imported inside these, so that only the thinker's process pays for NumPy.


def _load_coach() -> None:
    import game.bots.peppa.coach  # noqa: F401


def _hint(view: View, seed: int) -> "Hint":
    from game.bots.peppa import coach

    return coach.hint(view, Random(seed))


def _review(decisions: list[tuple[View, Move]], seed: int) -> "list[Lapse]":
    from game.bots.peppa import coach

    return coach.review(decisions, Random(seed))


TABLE = PeppaTable
