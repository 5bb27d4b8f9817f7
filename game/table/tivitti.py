"""The pace of Tivitti, above all the timing of a call. docs/architecture.md gives the reasons."""

from collections import Counter, deque

from game.bots import tivitti as bot
from game.record import Record
from game.rules import tivitti as rules
from game.rules.tivitti import Action, Call, Confirm, Deal, Move, State
from game.table.table import Table, chance_for

THINKING = 0.5  # before a computer begins a play
READING = 0.8  # a computer's drawn card stays up this long
REACTION = (0.8, 1.4)  # a computer calls no faster than a person could
STRAGGLING = 0.25  # a call this soon after the table moved on was meant for the play before


class TivittiTable(Table[State]):
    def _sit_down(self) -> None:
        self.remembered: Action | None = None  # a person's move, waiting for the hold to end
        self._caller: int | None = None  # a computer that has decided to call
        self._reaction = 0.0
        self._erred_at: float | None = None
        self._deaf_until = 0.0
        if self.state.mover is not None:
            # Quitting escapes nothing: the computers look at the latest play again.
            for before, entry, after in deque(self.record.history(), maxlen=2):
                if isinstance(entry, Action):
                    self._watch(before, entry, after)
            self._erred_at = None

    @property
    def callers(self) -> list[int]:
        """The people who could call now."""
        return [seat for seat in rules.callers(self.state) if self.is_person(seat)]

    @property
    def held(self) -> bool:
        """Whether play stands still so that people can call. Right and wrong plays are held alike."""
        held_play = self.state.phase == "pending_win" or (self.state.drawn is None and bool(self.callers))
        return held_play and (bool(self.steps) or self.waited < self.pace.hold)

    @property
    def too_late_to_call(self) -> bool:
        return self.now < self._deaf_until

    @property
    def ready(self) -> bool:
        waiting = self.state.phase == "play" and self.is_person(self.state.turn)
        return not self.steps and (self.record.over or (waiting and not self.held and not self.remembered))

    @property
    def idle(self) -> bool:
        return self.ready and self._caller is None and not self.too_late_to_call

    def submit(self, action: Action) -> None:
        """A person's move. It is checked at once, and carried out as soon as the table is free."""
        if any(step.state.verdict and step.state.verdict.mistake for step in self.steps):
            return  # chosen on a position that a call has just undone
        rules.apply(self.state, action)
        self.remembered = action
        self.tick(self.now)

    def call(self, seat: int) -> bool:
        """A person calls. False if there was nothing for them to call, which costs nothing."""
        if seat not in self.callers or self.too_late_to_call:
            return False
        if self.state.mistake and self._erred_at is not None:
            reaction = round(self.now - self._erred_at, 2)
            self.record.reactions[seat] = min(reaction, self.record.reactions.get(seat, reaction))
        self._call(seat)
        return True

    def _deal(self, dealer: int) -> Deal:
        seats = len(self.record.seats)
        pack, centre = rules.split_pack(self.state.options, seats)
        return rules.deal_from(self._shuffled(pack), centre, seats, dealer)

    def _act(self) -> None:
        state = self.state
        if self._caller is not None and not self.callers:
            if self.waited >= self._reaction or self.remembered:
                self._call(self._caller)
        elif self.held:
            return
        elif self._caller is not None and state.drawn is None:
            self._call(self._caller)  # people had the first chance
        elif state.phase == "pending_win":
            self._play(Confirm())
        elif self.remembered:
            action, self.remembered = self.remembered, None
            self._carry_out(action)
        elif state.turn is not None and not self.is_person(state.turn):
            self._play_computer(self.record.seats[state.turn].player)

    def _play_computer(self, level: str) -> None:
        if self.waited < (READING if self.state.drawn else THINKING) * self.pace.leisure:
            return
        if self.state.drawn is None:
            self._deaf_until = self.now + STRAGGLING
        self._carry_out(bot.choose(rules.view(self.state), level, self.rng))

    def _carry_out(self, action: Action) -> None:
        before = self.state
        self._play(action)
        self._watch(before, action, self.state)

    def _watch(self, before: State, action: Action, after: State) -> None:
        """Let the computers decide whether to call, once for each play."""
        if before.drawn and before.mistake:
            return
        watchers = {n: seat.player for n, seat in enumerate(self.record.seats) if not seat.person and n != action.seat}
        self._caller = bot.catcher(rules.view(before), action, watchers, self.rng)
        if after.mistake is None and after.drawn is None:
            self._caller = bot.false_caller(watchers, self.rng)
        self._reaction = self.rng.uniform(*REACTION)
        self._erred_at = self.now

    def _call(self, seat: int) -> None:
        self._play(Call(seat))
        self._caller = None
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

    @staticmethod
    def tally(record: Record[State]) -> list[Counter[str]]:
        tallies: list[Counter[str]] = [Counter() for _ in record.seats]
        for before, entry, after in record.history():
            if isinstance(entry, Call):
                tallies[entry.seat]["catches" if before.mistake else "false_calls"] += 1
                if before.mistake and before.mover is not None:
                    tallies[before.mover]["caught"] += 1
            elif mistake := new_mistake(before, after):
                tallies[entry.seat].update(["mistakes", mistake.fault])
        return tallies

    @staticmethod
    def first_dealer(record: Record[State]) -> int:
        return int(record.log[0].first - 1) % len(record.seats)


def new_mistake(before: State, after: State) -> rules.Mistake | None:
    """The mistake that was made between these positions, not one carried over from the draw."""
    return None if before.drawn and before.mistake else after.mistake


def unseen_mistakes(record: Record[State]) -> dict[int, rules.Mistake]:
    """The mistakes that nobody called, by the length of the log when each was made."""
    unseen: dict[int, rules.Mistake] = {}
    for length, (before, entry, after) in enumerate(record.history(), start=1):
        if isinstance(entry, Call) and before.mistake:
            unseen.popitem()
        elif mistake := new_mistake(before, after):
            unseen[length] = mistake
    return unseen


TABLE = TivittiTable
