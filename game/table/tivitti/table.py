"""The pace of Tivitti, above all the timing of a call. docs/maintainers/architecture.md gives the reasons."""

import math
from collections.abc import Iterable

from game.bots import tivitti as bot
from game.rules import Entry
from game.rules import tivitti as rules
from game.rules.errors import IllegalMove, TooLate
from game.rules.tivitti import Action, Call, Confirm, Deal, Draw, Move, MoveFaceup, PlaceDrawn, State, View
from game.table.chair import Event, Hurry, Intent
from game.table.table import Table, Timing, chance_for
from game.table.tivitti.daily import luck_of_the_day
from game.table.tivitti.events import LateCall, Slip, slip_in
from game.table.tivitti.luck import Luck
from game.table.tivitti.stopwatch import Stopwatch
from game.table.tivitti.watchers import computer_call

THINKING = 0.5  # before a computer begins a play
READING = 0.8  # a computer's drawn card stays up this long
REACTION = (0.8, 1.4)  # a computer calls no faster than a person could
STRAGGLING = 0.25  # a call this soon after the table moved on was meant for the play before


class TivittiTable(Table[State, View]):
    def _prepare(self) -> None:
        self.remembered: Action | None = None  # a person's move, waiting for the hold to end
        self._caller: int | None = None  # a computer that has decided to call
        self._reaction = 0.0
        self._erred_at: float | None = None
        self._deaf_until = 0.0
        self._calls_opened_at = 0
        self._missed: Slip | None = None  # the play before, if that was a mistake that nobody called
        self._missed_shown = False
        self._luck = luck_of_the_day(self.record) if self.record.daily else Luck(self.rng)
        self._stopwatch = Stopwatch()
        # Quitting escapes nothing: the computers look at the plays again.
        for before, entry, after in self.record.history():
            if isinstance(entry, Action):
                self._watch(before, entry, after)
        self._erred_at, self._stopwatch = None, Stopwatch()  # nobody is timed on a play from before
        if self.state.mover is None:
            self._caller = None

    @staticmethod
    def view_of(state: State, seat: int | None) -> View:
        return rules.view(state)

    @staticmethod
    def event_of(event: Event, seat: int | None) -> Event:
        return Deal(event.first, stocks=()) if isinstance(event, Deal) else event

    @property
    def callers(self) -> list[int]:
        """The people who could call now."""
        return [seat for seat in rules.callers(self.state) if self.is_person(seat)]

    @property
    def held(self) -> bool:
        """Whether play stands still so that people can call. Right and wrong plays are held alike."""
        held_play = self.state.phase == "pending_win" or (self.state.drawn is None and bool(self.callers))
        return held_play and (bool(self.steps) or not self._has_waited(self._hold))

    @property
    def just_moved_on(self) -> bool:
        return self.now < self._deaf_until

    @property
    def ready(self) -> bool:
        waiting = self.state.phase == "play" and self.is_person(self.state.turn)
        return not self.steps and (self.record.over or (waiting and not self.held and not self.remembered))

    @property
    def idle(self) -> bool:
        held_for_good = self.held and not self.steps and self._hold == math.inf
        return held_for_good or (self.ready and self._caller is None and not self.just_moved_on)

    @property
    def _hold(self) -> float:
        return math.inf if self.pace.patient and len(self.callers) == 1 else self.pace.hold

    def shown(self) -> None:
        if isinstance(self.steps[0].event, Action):
            self._stopwatch.at_rest(self.now)
        super().shown()

    def _hold_left(self) -> float | None:
        if not self.held or not self.callers:
            return None
        return 1.0 if self.steps else 1 - self.waited / self._hold

    def _waiting_for(self, state: State) -> frozenset[int]:
        return super()._waiting_for(state) if state.phase == "play" else frozenset()

    def _offers(self, state: State, seat: int) -> Iterable[Intent]:
        moves = rules.actions(state) if seat == state.turn and not self.remembered else []
        return [*moves, Call(seat)] if seat in rules.callers(state) else moves

    def _aids(self, seat: int) -> Iterable[Intent]:
        """Only someone who takes nobody else's chance to call may hurry the table."""
        if not set(self.callers) <= {seat}:
            return []
        return [Hurry(seat)] if self.held else super()._aids(seat)

    def _queued(self, seat: int | None) -> Intent | None:
        return self.remembered if seat == self.state.turn else None

    def _asked_at(self, intent: Intent) -> int:
        return self._calls_opened_at if isinstance(intent, Call) else self._moved_at

    def _take(self, intent: Intent) -> None:
        match intent:
            case Call():
                self._hear(intent)
            case Draw() | PlaceDrawn() | MoveFaceup() if not self.is_person(intent.seat):
                self._carry_out(intent)
            case Draw() | PlaceDrawn() | MoveFaceup():
                if intent == self.remembered:
                    raise TooLate("too_late")
                self._remember(intent)
            case _:
                raise IllegalMove("not_in_this_game")

    def _remember(self, action: Action) -> None:
        """A person's move is checked at once, and carried out as soon as the table is free."""
        rules.apply(self.state, action)
        self.remembered = action
        self._hurried |= self.callers == [action.seat]  # by moving on, the only caller lets the play stand
        self.tick(self.now)

    def _hear(self, call: Call) -> None:
        state = self.state
        nothing_else_to_call = state.mover is not None and (not state.mistake or call.seat == state.mover)
        if self.just_moved_on or (self._missed and nothing_else_to_call):
            raise self._too_late(call)
        if not state.mistake:
            self._time_a_miss(call.seat)
        rules.apply(state, call)
        if state.mistake and (seconds := self._stopwatch.caught(self.now, self.pace.hold)) is not None:
            self.pace.on_call(Timing(call.seat, seconds, late=False))
        if state.mistake and self._erred_at is not None:
            reaction = round(self.now - self._erred_at, 2)
            self.record.reactions[call.seat] = min(reaction, self.record.reactions.get(call.seat, reaction))
            self.record.catch_times.setdefault(call.seat, []).append(reaction)
        self._call(call.seat)

    def _too_late(self, intent: Intent) -> TooLate:
        if isinstance(intent, Call) and not self.paused:
            self._time_a_miss(intent.seat)
        if not isinstance(intent, Call) or self.state.mover is None or self.paused or not self._missed:
            return TooLate("too_late")
        if not self._missed_shown:
            self._missed_shown = True
            self._show(LateCall(intent.seat, self._missed))
        return TooLate("right_but_late")

    def _time_a_miss(self, seat: int) -> None:
        if (seconds := self._stopwatch.missed(seat, self.now, self.pace.hold)) is not None:
            self.pace.on_call(Timing(seat, seconds, late=True))

    def _deal(self, dealer: int) -> Deal:
        return self._luck.deal(self.state, dealer)

    def _redeal(self, deal: Entry) -> Deal:
        assert isinstance(deal, Deal)
        return self._deal((deal.first - 1) % len(self.record.seats))

    def _forget_plans(self, seat: int) -> None:
        if self.remembered and self.remembered.seat == seat:
            self.remembered = None
        if self._caller == seat:
            self._caller = None

    def _act(self) -> None:
        state = self.state
        if self._caller is not None and not self.callers:
            if self._has_waited(self._reaction) or self.remembered:
                self._call(self._caller)
        elif self.held:
            return
        elif self._caller is not None and state.drawn is None:
            self._call(self._caller)  # people had the first chance
        elif state.phase == "pending_win":
            self._play(Confirm())
            self._calls_opened_at = self.number
        elif self.remembered:
            action, self.remembered = self.remembered, None
            self._carry_out(action)
        elif state.turn is not None and not self.is_person(state.turn):
            self._play_computer(state.turn)

    def _play_computer(self, seat: int) -> None:
        if self._has_waited((READING if self.state.drawn else THINKING) * self.pace.leisure):
            chair = self._chair(seat)
            sight, player = chair.look(), self.record.seats[seat]
            rng = self._luck.for_move(sight.view)
            chair.act(bot.choose(sight.view, player.player, rng, habit=player.habit), sight.number)

    def _carry_out(self, action: Action) -> None:
        before = self.state
        self._play(action)
        if before.drawn is None:
            self._calls_opened_at = self.number
            if before.mover is not None:
                self._deaf_until = self.now + STRAGGLING
        self._watch(before, action, self.state)

    def _watch(self, before: State, action: Action, after: State) -> None:
        """Let the computers decide whether to call, once for each play."""
        if before.drawn is None:
            self._missed, self._missed_shown = slip_in(before), False
            self._stopwatch.let_go()
        elif before.mistake:
            return
        rng = self._luck.for_watchers(rules.view(before))
        self._caller = computer_call(self.record.seats, before, action, after, rng)
        self._reaction = rng.uniform(*REACTION)
        self._erred_at = self.now
        if after.mistake:
            self._stopwatch.start(action.seat)

    def _call(self, seat: int) -> None:
        self._play(Call(seat))
        self._stopwatch.let_go()
        self._caller, self._calls_opened_at = None, self.number
        self._deaf_until = self.now + STRAGGLING
        upheld = self.state.verdict and self.state.verdict.mistake
        if upheld or self.remembered not in rules.actions(self.state):
            self.remembered = None

    @staticmethod
    def suggest(state: State, level: str, seed: int) -> Move | None:
        if state.phase == "pending_win":
            return Confirm()
        view = rules.view(state)
        return bot.choose(view, level, chance_for(view, seed)) if state.phase == "play" else None
