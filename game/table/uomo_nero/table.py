"""A game of Uomo nero: the fan on offer, its holder's bluff, and the computers' picks."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from game.bots import uomo_nero as bot
from game.rules import uomo_nero as rules
from game.rules.errors import IllegalMove, TooLate
from game.rules.uomo_nero import Deal, State, Take, View
from game.table.chair import Event, Intent, Sight
from game.table.table import Table, chance_for
from game.table.uomo_nero.fan import OfferedFan
from game.table.uomo_nero.intents import Pick, Rearrange, Tempt

THINKING = 0.8  # seconds
DITHERING = 1.8  # over a person's fan, which gives them the time to bluff
LONGEST_BLUFF = 7.0
MOST_GESTURES = 8  # with one fan


class UomoNeroTable(Table[State, View]):
    _fan: OfferedFan
    _gestures: int

    def _prepare(self) -> None:
        self._fans: dict[int, OfferedFan] = {}  # as each step that is still to be shown left it
        self._offer_fan()

    def look(self, seat: int | None) -> Sight[View]:
        sight = super().look(seat)
        return replace(sight, view=self._fans.get(sight.number, self._fan).added_to(sight.view))

    @staticmethod
    def view_of(state: State, seat: int | None) -> View:
        return rules.view(state, seat)

    @staticmethod
    def event_of(event: Event, seat: int | None) -> Event:
        if isinstance(event, Take):
            return Pick(event.seat, 0)  # a record does not say where the card lay
        return Deal(event.dealer, hands=()) if isinstance(event, Deal) else event

    @property
    def ready(self) -> bool:
        return not self.steps and (self.record.over or self.is_person(self.state.turn))

    def _offers(self, state: State, seat: int) -> Iterable[Intent]:
        return [Pick(seat, place) for place in range(len(rules.moves(state)))] if seat == state.turn else []

    def _aids(self, seat: int) -> Iterator[Intent]:
        yield from super()._aids(seat)
        if self._may_bluff(seat):
            yield Tempt(seat)
            if not self._foiled:
                yield Rearrange(seat)

    def _may_bluff(self, seat: int) -> bool:
        return seat == self.state.giver and len(self._fan.backs) > 1 and self._gestures < MOST_GESTURES

    def _too_late(self, intent: Intent) -> TooLate:
        self._foiled |= isinstance(intent, Pick) and intent.seat == self.state.turn and self._gestures > 0
        return super()._too_late(intent)

    def _take(self, intent: Intent) -> None:
        match intent:
            case Pick():
                self._pick(intent)
            case Tempt(seat, place) if self._may_bluff(seat):
                if place is not None and place not in self._fan.backs:
                    raise IllegalMove("no_such_place", place=place)
                self._hold(intent, replace(self._fan, raised=place))
            case Rearrange(seat, order) if self._may_bluff(seat) and not self._foiled:
                if sorted(order) != sorted(self._fan.backs):
                    raise IllegalMove("not_offered")
                self._hold(intent, self._fan.rearranged(order))
            case Tempt() | Rearrange():
                raise IllegalMove("not_offered")
            case _:
                raise IllegalMove("not_in_this_game")

    def _pick(self, pick: Pick) -> None:
        state = self.state
        if state.turn is None or state.giver is None:
            raise IllegalMove("game_over" if self.record.over else "not_dealt")
        if pick.seat != state.turn:
            raise IllegalMove("not_your_turn", seat=pick.seat, turn=state.turn)
        if pick not in self._offers(state, pick.seat):
            raise IllegalMove("no_such_place", place=pick.place)
        self._play(Take(pick.seat, self._fan.cards(state.hands[state.giver])[pick.place]), shown_as=pick)

    def _hold(self, gesture: Tempt | Rearrange, fan: OfferedFan) -> None:
        """A new order closes the question, so that a pick aimed at the old one is refused."""
        before, self._fan = self._fan, fan
        if fan != before:
            self._gestures += 1
            self._show(gesture)
        if fan.backs != before.backs:
            self._moved_at = self.number

    def _announce(self, event: Event | None) -> None:
        self._offer_fan()
        super()._announce(event)

    def _show(self, event: Event | None) -> None:
        super()._show(event)
        self._fans = {step.number: self._fans.get(step.number, self._fan) for step in self.steps}

    def _offer_fan(self) -> None:
        self._fan = OfferedFan.shuffled(self.state, self.rng)
        self._offered_at, self._gestures = self.now, 0
        self._foiled = False  # a pick has been refused for a new order, which may happen only once
        giver = self.state.giver
        if giver is not None and self._may_bluff(giver) and not self.is_person(giver):
            self._fan = replace(self._fan, raised=bot.tempt(len(self._fan.backs), self.rng))

    def _deal(self, dealer: int) -> Deal:
        return rules.deal_from(self._shuffled(self.state.options.deck), len(self.record.seats), dealer)

    def _act(self) -> None:
        turn, giver = self.state.turn, self.state.giver
        if turn is None or giver is None or self.is_person(turn):
            return
        dithers = self.is_person(giver) and self._may_bluff(giver) and self.now < self._offered_at + LONGEST_BLUFF
        if self._has_waited((DITHERING if dithers else THINKING) * self.pace.leisure):
            chair = self._chair(turn)
            sight = chair.look()
            chair.act(Pick(turn, bot.choose(sight.view, self.record.seats[turn].player, self.rng)), sight.number)

    @staticmethod
    def suggest(state: State, level: str, seed: int) -> Take | None:
        if state.turn is None:
            return None
        view = rules.view(state, state.turn)
        rng = chance_for(view, seed)
        place = bot.choose(view, level, rng)
        fan = rules.moves(state)
        rng.shuffle(fan)
        return fan[place]
