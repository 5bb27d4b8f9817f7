"""A match of Peppa: passing all at once, computer turns, undo and the coach."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from game.bots import peppa as bot
from game.record import Record
from game.rules import peppa as rules
from game.rules.errors import IllegalMove
from game.rules.peppa import Deal, Move, Pass, Play, State, View
from game.rules.peppa_scoring import scores_settled
from game.table._chair import Intent
from game.table._peppa_claim import ground_for_claim
from game.table._peppa_intents import AskHint as AskHint
from game.table._peppa_intents import Claim as Claim
from game.table._peppa_intents import NextDeal as NextDeal
from game.table._peppa_intents import PassDue as PassDue
from game.table._peppa_intents import Undo as Undo
from game.table._peppa_sheet import Row as Row
from game.table._peppa_sheet import hands_played as hands_played
from game.table._peppa_sheet import score_sheet as score_sheet
from game.table._peppa_sheet import tallies_of
from game.table._peppa_thoughts import SLOW_LEVELS as SLOW_LEVELS
from game.table._peppa_thoughts import Thoughts
from game.table._seated import SeatedTable
from game.table.table import chance_for, places_by

if TYPE_CHECKING:
    from game.bots.peppa.advice import Hint, Lapse

THINKING = 0.35  # from one card to a computer's next, most of it spent while the first is in the air
_TRICKS_AHEAD = 2  # that computers plan, at a table where no person's turn stops them
_BETWEEN_DEALS = 4.0  # at a table with no people, for whoever is watching


class PeppaTable(SeatedTable[State, View]):
    auto_play: frozenset[int] = frozenset()  # the people whose only legal card is played for them

    def _sit_down(self) -> None:
        self._thoughts = Thoughts(self.thinker, self.rng)
        self._pass_asked_at = [0] * self.state.seats
        self._hinted: int | None = None  # the seat that the hint is for
        self._announced_at = self._showing = 0.0  # when the latest step began, and how long it took
        if any(seat.player in SLOW_LEVELS for seat in self.record.seats):
            self._thoughts.warm_up()

    @staticmethod
    def view_of(state: State, seat: int | None) -> View:
        return rules.view(state, 0).face_down() if seat is None else rules.view(state, seat)

    @staticmethod
    def event_of(entry: object, seat: int | None) -> object:
        if isinstance(entry, Deal):
            return Deal(entry.dealer, hands=())
        return Pass(entry.seat, ()) if isinstance(entry, Pass) and entry.seat != seat else entry

    @property
    def ready(self) -> bool:
        turn = self.state.turn
        return bool(self.record.log) and not self.steps and (turn is None or self.is_person(turn))

    @property
    def idle(self) -> bool:
        return self.ready and not self.thinker.busy and (self.record.over or bool(self.record.people))

    @property
    def hint(self) -> "Hint | None":
        return self._thoughts.hint

    @property
    def lapses(self) -> "list[Lapse] | None":
        return self._thoughts.lapses

    @property
    def without_numpy(self) -> bool:
        """Whether NumPy would not load here, so that the strong levels play as `medium`."""
        return self._thoughts.without_numpy

    @property
    def can_undo(self) -> bool:
        return self._latest_own_move() is not None

    @property
    def can_finish(self) -> bool:
        """Whether anyone can see that the rest of the deal can no longer change the scores."""
        return self.state.phase == "play" and scores_settled(self.state.rules, self.state.tricks)

    def tick(self, now: float) -> None:
        self._think()
        super().tick(now)
        self._think()

    def shown(self) -> None:
        super().shown()
        self._showing = self.now - self._announced_at
        self._play_forced_card()  # at once, so that nobody is ever awaited for it

    def deal_again(self) -> None:
        self._thoughts.forget()
        self.mouse.drop_curtain()
        self._play(self._deal((self.state.dealer + 1) % self.state.seats))

    def undo(self) -> None:
        """Take back the lone person's latest move of this deal, and all that followed it."""
        if (place := self._latest_own_move()) is not None:
            self._thoughts.forget()
            self.record.rewind(place)
            while self._forced_card() and (earlier := self._latest_own_move()) is not None:
                self.record.rewind(place := earlier)  # or it would be played again
            self.record.assisted = True
            self.steps.clear()
            self.shown_length = place
            self._announce(None)

    def finish_deal(self) -> None:
        if self.can_finish:
            self._play_out()

    def ask_review(self, seat: int) -> None:
        """Have the coach go over this seat's part in the finished deal. The answer arrives in `lapses`."""
        if self.state.turn is not None:
            return
        decisions: list[tuple[View, Move]] = []
        for before, entry, _ in self.record.history():
            if isinstance(entry, Deal):
                decisions.clear()
            elif isinstance(entry, Move) and entry.seat == seat:
                decisions.append((rules.view(before, seat), entry))
        self._thoughts.forget()
        self._thoughts.ask_review(decisions)

    def collect_advice(self) -> None:
        self._thoughts.collect()

    # The same, for a program that drives the laptop's mouse and names no chair.

    @property
    def alone(self) -> bool:
        return self.mouse.alone

    @property
    def holder(self) -> int | None:
        return self.mouse.holder

    @property
    def awaited(self) -> int | None:
        return self.mouse.awaited

    def lift_curtain(self) -> None:
        self.mouse.lift_curtain()

    def drop_curtain(self) -> None:
        self.mouse.drop_curtain()

    def submit(self, move: Move) -> None:
        self._thoughts.forget()
        self._take(move)

    def ask_hint(self) -> None:
        if self.holder is not None and AskHint(self.holder) in self._aids(self.holder):
            self._take(AskHint(self.holder))

    def _waiting_for(self, state: State) -> frozenset[int]:
        if state.phase == "pass":
            return frozenset(seat for seat, passed in enumerate(state.passes) if not passed)
        return super()._waiting_for(state)

    def _offers(self, state: State, seat: int) -> Iterable[Intent]:
        if state.phase == "deal" and state.tricks:
            return [NextDeal(seat)]
        if seat not in self._waiting_for(state):
            return []
        return [PassDue(seat, state.options.pass_count)] if state.phase == "pass" else rules.moves(state)

    def _aids(self, seat: int) -> Iterator[Intent]:
        if self.state.turn is not None:
            yield from super()._aids(seat)
        if seat in self.waiting_for and not (self._hinted == seat and (self.hint or self._thoughts.advising)):
            yield AskHint(seat)
        if self.can_undo:
            yield Undo(seat)
        if ground_for_claim(rules.view(self.state, seat)):
            yield Claim(seat)

    def _hint_for(self, seat: int | None) -> object:
        return self.hint if seat == self._hinted else None

    def _asked_at(self, intent: Intent) -> int:
        passing = isinstance(intent, Pass | PassDue) or (isinstance(intent, AskHint) and self.state.phase == "pass")
        return self._pass_asked_at[intent.seat] if passing else self._moved_at

    def _take(self, intent: Intent) -> None:
        match intent:
            case Pass() | Play():
                self._play(intent)
                if intent.seat == self._hinted:
                    self._thoughts.forget_advice()
            case NextDeal() if intent in self._offers(self.state, intent.seat):
                self.deal_again()
            case Undo() if self.can_undo:
                self.undo()
            case Claim(seat) if intent in self._aids(seat):
                self._play_out(intent)
            case AskHint(seat) if intent in self._aids(seat):
                self.record.assisted, self._hinted = True, seat
                self._save()
                self._thoughts.forget_advice()
                self._thoughts.ask_hint(rules.view(self.state, seat))
            case NextDeal() | Undo() | Claim() | AskHint() | PassDue():
                raise IllegalMove("not_offered")
            case _:
                raise IllegalMove("not_in_this_game")

    def _announce(self, entry: object, shown_as: object = None) -> None:
        super()._announce(entry, shown_as)
        self._announced_at = self.now
        # A pass stays open while the others make theirs.
        for seat in [entry.seat] if isinstance(entry, Pass) else range(self.state.seats):
            self._pass_asked_at[seat] = self.number

    def _deal(self, dealer: int) -> Deal:
        preset = self.state.rules
        hands = rules.deal_from(self._shuffled(preset.deck), dealer, seats=preset.seats).hands
        return Deal(dealer, tuple(map(preset.sort, hands)))

    def _think(self) -> None:
        """Computers go on from the moves that they have settled on, while the table is still showing earlier ones."""
        self._thoughts.collect()
        if len(self._thoughts.planned) >= _TRICKS_AHEAD * self.state.seats:
            return
        ahead = self._thoughts.after_plan(self.state)
        if computers := [seat for seat in sorted(self._waiting_for(ahead)) if not self.is_person(seat)]:
            self._thoughts.decide(self.record.seats[computers[0]].player, self.view_of(ahead, computers[0]))

    def _act(self) -> None:
        turn, planned = self.state.turn, self._thoughts.planned
        if turn is None:
            if not self.record.people and self.waited >= _BETWEEN_DEALS * self.pace.leisure:
                self.deal_again()
        elif not planned or planned[0].seat != turn:
            self._play_forced_card()
        elif self.state.phase == "pass" or self._has_waited(THINKING * self.pace.leisure - self._showing):
            self._computer(turn).act(planned.popleft(), self.number)

    def _forced_card(self) -> Move | None:
        plays = rules.moves(self.state) if self.state.turn in self.auto_play else []
        return plays[0] if len(plays) == 1 else None

    def _play_forced_card(self) -> None:
        if not (self.steps or self.paused) and (forced := self._forced_card()):
            self._take(forced)

    def _play_out(self, claim: Claim | None = None) -> None:
        self._thoughts.forget()
        while plays := rules.moves(self.state):
            self.record.add(plays[0])
        self._announce(None, claim)

    def _latest_own_move(self) -> int | None:
        if not self.alone or self.state.turn is None:
            return None
        for place in reversed(range(len(self.record.log))):
            entry = self.record.log[place]
            if not isinstance(entry, Move):
                break
            if self.is_person(entry.seat):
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
        return tallies_of(record)

    @staticmethod
    def places(record: Record[State]) -> list[int]:
        return places_by([-score if record.state.rules.high_wins else score for score in record.state.scores])


TABLE = PeppaTable
