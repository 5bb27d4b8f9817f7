"""A match of Peppa: passing all at once, computer turns, undo and the coach."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from game.bots import peppa as bot
from game.rules import Entry
from game.rules import peppa as rules
from game.rules.errors import IllegalMove
from game.rules.peppa import Deal, Move, Pass, Play, State, View
from game.rules.peppa.claim import ground_for_claim
from game.table.chair import Event, Intent
from game.table.peppa.daily import pack_of_the_day
from game.table.peppa.intents import AskHint, Claim, NextDeal, PassDue, Undo, WhyNot
from game.table.peppa.thoughts import SLOW_LEVELS, Thoughts
from game.table.table import Table, chance_for

if TYPE_CHECKING:
    from game.bots.peppa.advice import Hint

THINKING = 0.35  # from one card to a computer's next, most of it spent while the first is in the air
_TRICKS_AHEAD = 2  # that computers plan, at a table where no person's turn stops them
_BETWEEN_DEALS = 4.0  # at a table with no people, for whoever is watching


class PeppaTable(Table[State, View]):
    def _prepare(self) -> None:
        self._thoughts = Thoughts(self.thinker, self.rng)
        self._pass_asked_at = [0] * self.state.seats
        self._hinted: int | None = None  # the seat that the hint is for
        self._announced_at = self._showing = 0.0  # when the latest step began, and how long it took
        self._claim: tuple[int, int] | None = None  # the seat that has just claimed, and the length of the log before
        self._warm_up()

    @staticmethod
    def view_of(state: State, seat: int | None) -> View:
        return rules.view(state, 0).face_down() if seat is None else rules.view(state, seat)

    @staticmethod
    def event_of(event: Event, seat: int | None) -> Event:
        if isinstance(event, Deal):
            return Deal(event.dealer, hands=())
        return Pass(event.seat, ()) if isinstance(event, Pass) and event.seat != seat else event

    @property
    def ready(self) -> bool:
        turn = self.state.turn
        return bool(self.record.log) and not self.steps and (turn is None or self.is_person(turn))

    @property
    def idle(self) -> bool:
        return self.ready and not self.thinker.busy and (self.record.over or bool(self.record.people))

    @property
    def trouble(self) -> str:
        return "peppa.without_numpy" if self._thoughts.without_numpy else ""

    def tick(self, now: float) -> None:
        self._think()
        super().tick(now)
        self._think()

    def shown(self) -> None:
        super().shown()
        self._showing = self.now - self._announced_at
        self._play_forced_card()  # at once, so that nobody is ever awaited for it

    def carry_on(self) -> None:
        if self.record.over or self.state.phase != "deal":
            raise IllegalMove("not_offered")
        self._thoughts.forget()
        self._play(self._deal((self.state.dealer + 1) % self.state.seats))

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
        if seat in self.waiting_for and not (self._hinted == seat and (self._thoughts.hint or self._thoughts.advising)):
            yield AskHint(seat)
        if self._claimed_at(seat) or self._latest_own_move() is not None:
            yield Undo(seat)
        if ground_for_claim(rules.view(self.state, seat)):
            yield Claim(seat)

    def _hint_for(self, seat: int | None) -> "Hint | None":
        return self._thoughts.hint if seat == self._hinted else None

    def _asked_at(self, intent: Intent) -> int:
        passing = isinstance(intent, Pass | PassDue) or (
            isinstance(intent, AskHint | WhyNot) and self.state.phase == "pass"
        )
        return self._pass_asked_at[intent.seat] if passing else self._moved_at

    def _take(self, intent: Intent) -> None:
        match intent:
            case Pass() | Play():
                self._play(intent)
                if intent.seat == self._hinted:
                    self._thoughts.forget_advice()
            case NextDeal() if intent in self._offers(self.state, intent.seat):
                self.carry_on()
            case Undo(seat) if place := self._claimed_at(seat):
                self.record.rewind(place)  # the scores were settled, so this is no help
                self._leap()
            case Undo() if self._latest_own_move() is not None:
                self._undo()
            case Claim(seat) if intent in self._aids(seat):
                self._play_out(intent)
            case AskHint(seat) if intent in self._aids(seat):
                self.record.assisted, self._hinted = True, seat
                self._save()
                self._thoughts.forget_advice()
                self._thoughts.ask_hint(rules.view(self.state, seat))
            case WhyNot(seat, move) if move.seat == seat and (hint := self._hint_for(seat)):
                rules.apply(self.state, move)  # only to refuse an illegal one
                self._thoughts.ask_why_not(rules.view(self.state, seat), hint, move)
            case NextDeal() | Undo() | Claim() | AskHint() | WhyNot() | PassDue():
                raise IllegalMove("not_offered")
            case _:
                raise IllegalMove("not_in_this_game")

    def _announce(self, event: Event | None) -> None:
        super()._announce(event)
        self._announced_at, self._claim = self.now, None
        # A pass stays open while the others make theirs.
        for seat in [event.seat] if isinstance(event, Pass) else range(self.state.seats):
            self._pass_asked_at[seat] = self.number

    def _deal(self, dealer: int) -> Deal:
        preset = self.state.rules
        pack, dealer = (
            pack_of_the_day(day, self.state) if (day := self.record.daily) else (self._shuffled(preset.deck), dealer)
        )
        hands = rules.deal_from(pack, dealer, seats=preset.seats).hands
        return Deal(dealer, tuple(map(preset.sort, hands)))

    def _redeal(self, deal: Entry) -> Deal:
        assert isinstance(deal, Deal)
        return replace(self._deal(deal.dealer), scores=deal.scores)

    def _forget_plans(self, seat: int) -> None:
        self._thoughts.forget()
        self._claim = None
        self._warm_up()

    def _warm_up(self) -> None:
        if any(seat.player in SLOW_LEVELS for seat in self.record.seats):
            self._thoughts.warm_up()

    def _think(self) -> None:
        """Computers go on from the moves that they have settled on, while the table is still showing earlier ones."""
        self._thoughts.collect()
        if self.record.over or len(self._thoughts.planned) >= _TRICKS_AHEAD * self.state.seats:
            return
        ahead = self._thoughts.after_plan(self.state)
        if computers := [seat for seat in sorted(self._waiting_for(ahead)) if not self.is_person(seat)]:
            self._thoughts.decide(self.record.seats[computers[0]].player, self.view_of(ahead, computers[0]))

    def _act(self) -> None:
        turn, planned = self.state.turn, self._thoughts.planned
        if turn is None:
            if not self.record.people and self.waited >= _BETWEEN_DEALS * self.pace.leisure:
                self.carry_on()
        elif not planned or planned[0].seat != turn:
            self._play_forced_card()
        elif self.state.phase == "pass" or self._has_waited(THINKING * self.pace.leisure - self._showing):
            self._chair(turn).act(planned.popleft(), self.number)

    def _forced_card(self) -> Move | None:
        plays = rules.moves(self.state) if self.state.turn in self.pace.auto_play else []
        return plays[0] if len(plays) == 1 else None

    def _play_forced_card(self) -> None:
        if not (self.steps or self.paused or self.record.over) and (forced := self._forced_card()):
            self._take(forced)

    def _play_out(self, claim: Claim) -> None:
        self._thoughts.forget()
        before = len(self.record.log)
        while plays := rules.moves(self.state):
            self.record.add(plays[0])
        self._announce(claim)
        self._claim = claim.seat, before

    def _claimed_at(self, seat: int) -> int | None:
        return self._claim[1] if self._claim and self._claim[0] == seat else None

    def _undo(self) -> None:
        """Take back the lone person's latest move of this deal, and all that followed it."""
        if (place := self._latest_own_move()) is not None:
            self._thoughts.forget()
            self.record.rewind(place)
            while self._forced_card() and (earlier := self._latest_own_move()) is not None:
                self.record.rewind(place := earlier)  # or it would be played again
            self.record.assisted = True
            self._leap()

    def _latest_own_move(self) -> int | None:
        if len(self.record.people) != 1 or self.state.turn is None:
            return None
        alone_since = max((handover.after for handover in self.record.handovers), default=0)
        for place in reversed(range(alone_since, len(self.record.log))):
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
