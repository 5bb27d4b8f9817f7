"""Plays out the rest of a deal with every hand face up, in plain Python. A set of cards is the bits of an integer."""

import random
from collections.abc import Iterable

from game.bots.peppa import standing
from game.rules import peppa
from game.rules.cards import Card, Cards

# What a seat has taken: its penalty points, its tricks where those count, and the jack of diamonds.
Taken = tuple[tuple[int, int, bool], ...]
# What the deal is worth to each seat, in points of the 26-point game; then the viewer's chance of winning the match.
Worth = tuple[float, ...]


class OutOfWork(Exception):
    """The ending is too large for the work that was allowed."""


class Solver:
    """Given `guess`, each seat plays one plausible card. Without it, each tries all and takes the best for itself."""

    def __init__(self, view: peppa.View, work: int, guess: random.Random | None = None) -> None:
        rules = view.rules
        self.work = work  # in cards played
        self._view, self._rules, self._guess = view, rules, guess
        self._for_the_match, self._scale = standing.match_is_near(view), standing.scale(view)
        self._bit = {card: 1 << place for place, card in enumerate(rules.sort(rules.deck))}
        suits = {suit: self._bits(c for c in rules.deck if c.suit == suit) for suit in {c.suit for c in rules.deck}}
        self._suit = {bit: suits[card.suit] for card, bit in self._bit.items()}
        self._cost = {bit: rules.penalties.get(card, 0) for card, bit in self._bit.items()}
        self._jack = self._bit[rules.jack] if rules.jack else 0
        self._barred = suits[rules.hearts] if rules.hearts_need_breaking else 0
        self._breaking = self._bits(card for card in rules.deck if peppa.breaks_hearts(view.options, card))
        self._solved: dict[tuple[tuple[int, ...], int, Taken], Worth] = {}
        self._scored: dict[Taken, Worth] = {}
        self._kinds: dict[tuple[int, int], list[int]] = {}
        self._taken: Taken = ((0, 0, False),) * view.seats
        for trick in view.tricks:
            self._taken = self._take(self._taken, trick.taker(rules), tuple(self._bit[card] for card in trick.cards))

    def worths(self, hands: tuple[Cards, ...], cards: Cards) -> list[Worth]:
        """The result of each of the viewer's `cards`, if these are the hands."""
        held, table = [self._bits(hand) for hand in hands], tuple(self._bit[card] for card in self._view.trick.cards)
        return [self._after(held, self._view.seat, table, self._taken, self._bit[card]) for card in cards]

    def _bits(self, cards: Iterable[Card]) -> int:
        return sum(self._bit[card] for card in cards)

    def _after(self, hands: list[int], seat: int, table: tuple[int, ...], taken: Taken, card: int) -> Worth:
        self.work -= 1
        if self.work < 0:
            raise OutOfWork
        seats, table = len(hands), (*table, card)
        hands = hands.copy()
        hands[seat] ^= card
        if len(table) < seats:
            return self._turn(hands, (seat + 1) % seats, table, taken)
        taker = (seat + 1 + table.index(self._best(table))) % seats
        taken = self._take(taken, taker, table)
        if hands[0].bit_count() == 1:
            table = (*hands[taker:], *hands[:taker])
            return self._score(self._take(taken, (taker + table.index(self._best(table))) % seats, table))
        if not hands[0]:
            return self._score(taken)
        if (key := (tuple(hands), taker, taken)) not in self._solved:
            self._solved[key] = self._turn(hands, taker, (), taken)
        return self._solved[key]

    def _turn(self, hands: list[int], seat: int, table: tuple[int, ...], taken: Taken) -> Worth:
        hand, held = hands[seat], sum(hands)
        if table:
            legal = hand & self._suit[table[0]] or hand
        else:
            legal = hand if self._breaking & ~held else hand & ~self._barred or hand
        cards = self._different(legal, held - hand + sum(table))
        if len(cards) == 1 or self._guess:
            return self._after(hands, seat, table, taken, self._plausible(cards, table))
        results = [self._after(hands, seat, table, taken, card) for card in cards]
        most = max([result[seat] for result in results])
        best = [result for result in results if result[seat] > most - 1e-9]
        if best.count(best[0]) == len(best):
            return best[0]
        # A seat that has nothing to gain plays any of its best cards.
        return tuple(sum(each) / len(best) for each in zip(*best, strict=True))

    def _different(self, legal: int, rivals: int) -> list[int]:
        """One of each run of cards that score alike and have no rival between them, lowest first."""
        if (key := (legal, rivals)) not in self._kinds:
            kinds = {}
            while legal:
                card = legal & -legal
                legal ^= card
                kinds[self._suit[card], rivals & (card - 1), self._cost[card], card == self._jack] = card
            self._kinds[key] = list(kinds.values())
        return self._kinds[key]

    def _plausible(self, cards: list[int], table: tuple[int, ...]) -> int:
        """Stay under a trick that holds a penalty; otherwise any card."""
        if not self._guess:
            return cards[0]
        if any(self._cost[card] for card in table):
            cards = [card for card in cards if self._best((*table, card)) != card] or cards
        return self._guess.choice(cards)

    def _best(self, table: tuple[int, ...]) -> int:
        return 1 << (sum(table) & self._suit[table[0]]).bit_length() - 1

    def _take(self, taken: Taken, taker: int, table: tuple[int, ...]) -> Taken:
        points, tricks, jack = taken[taker]
        points += sum([self._cost[card] for card in table])
        tricks = tricks + 1 if self._rules.trick_value else int(bool(self._rules.no_trick_value))
        return (*taken[:taker], (points, tricks, jack or self._jack in table), *taken[taker + 1 :])

    def _score(self, taken: Taken) -> Worth:
        if taken not in self._scored:
            costs, view = self._costs(taken), self._view
            leads = [(sum(costs) - view.seats * cost) / (view.seats - 1) / self._scale for cost in costs]
            self._scored[taken] = (*leads, 0.0)
            if self._for_the_match:
                chances = standing.chances_after(view, costs)
                pairs = zip(chances, leads, strict=True)
                worths = [standing.MATCH_WORTH * chance + standing.POINT_WORTH * lead for chance, lead in pairs]
                self._scored[taken] = (*worths, chances[view.seat])
        return self._scored[taken]

    def _costs(self, taken: Taken) -> list[int]:
        rules = self._rules
        sign, cappotto = -1 if rules.high_wins else 1, sum(points > 0 for points, _, _ in taken) == 1
        costs = []
        for points, tricks, jack in taken:
            cost = points + sign * (rules.trick_value * tricks if tricks else rules.no_trick_value)
            costs.append((sign * rules.cappotto[not points] if cappotto else cost) + rules.jack_value * jack)
        return costs
