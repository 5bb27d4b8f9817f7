"""What a player who pays attention can work out from one seat's view."""

from game.rules import peppa
from game.rules.cards import Card, Cards
from game.rules.peppa.scoring import scores_settled


class Knowledge:
    """With `counting` off, it is a player who remembers only whether the Peppa has gone."""

    def __init__(self, view: peppa.View, counting: bool = True) -> None:
        rules = view.rules
        self.view = view
        self.rules = rules
        self.hand = rules.sort(view.hand)
        self.total = sum(rules.penalties.values())
        self.penalties = [0] * view.seats  # taken so far, by seat
        self.voids: list[set[str]] = [set() for _ in range(view.seats)]

        gone = set(view.trick.cards)
        for trick in view.tricks:
            self.penalties[trick.taker(rules)] += rules.cost(trick.cards)
            gone.update(card for card in trick.cards if counting or card == rules.peppa)
        for trick in (*view.tricks, view.trick) if counting else ():
            for seat, card in trick.plays():
                if card.suit != trick.cards[0].suit:
                    self.voids[seat].add(trick.cards[0].suit)
        gone.update(view.hand)
        self.unseen: dict[str, list[Card]] = {card.suit: [] for card in rules.deck}
        for card in rules.deck:
            if card not in gone:
                self.unseen[card.suit].append(card)

        trick = view.trick
        self.opponents = [(view.seat + step) % view.seats for step in range(1, view.seats)]
        self.still_to_play = self.opponents[: view.seats - 1 - len(trick.cards)]
        self.taker = trick.taker(rules) if trick.cards else None
        self.best = trick.cards[(self.taker - trick.leader) % view.seats] if self.taker is not None else None
        self.pot = rules.cost(trick.cards)

    @property
    def peppa_unseen(self) -> bool:
        return self.rules.peppa in self.unseen[self.rules.peppa.suit]

    @property
    def scorers(self) -> list[int]:
        return [seat for seat, cost in enumerate(self.penalties) if cost]

    @property
    def settled(self) -> bool:
        """Nothing that is played from now on can change a score."""
        return scores_settled(self.rules, self.view.tricks)

    def outranks(self, card: Card, other: Card) -> bool:
        return card.suit == other.suit and self.rules.strength(card) > self.rules.strength(other)

    def holding(self, suit: str) -> Cards:
        return tuple(card for card in self.hand if card.suit == suit)

    def unseen_under(self, card: Card) -> int:
        return sum(self.outranks(card, other) for other in self.unseen[card.suit])

    def is_top(self, card: Card) -> bool:
        """No opponent holds a higher card of its suit."""
        return self.unseen_under(card) == len(self.unseen[card.suit])

    def takes_lead(self, card: Card) -> bool:
        """Played now, it would be the best card of the trick so far."""
        return self.best is None or self.outranks(card, self.best)

    def stops_cappotto(self, card: Card) -> bool:
        """One opponent has every penalty so far, and with this card the trick is sure to give one to somebody else."""
        if len(self.scorers) != 1 or self.scorers == [self.view.seat]:
            return False
        threat, is_penalty = self.scorers[0], card in self.rules.penalties
        if self.takes_lead(card):
            return (is_penalty or self.pot > 0) and (threat not in self.still_to_play or self.is_top(card))
        # If the threat has already lost a trick with a penalty in it, this card changes nothing.
        return is_penalty and not self.pot and threat != self.taker and threat not in self.still_to_play

    def chance_holds(self, seat: int, card: Card) -> float:
        """The chance that an opponent holds this unseen card."""
        if card in self.view.passed:
            return float(seat == self.view.passes_to)
        return self.share(seat, card.suit)

    def share(self, seat: int, suit: str) -> float:
        """The part of a suit's unseen cards that an opponent can be expected to hold."""
        if suit in self.voids[seat]:
            return 0.0
        return 1 / sum(suit not in self.voids[other] for other in self.opponents)
