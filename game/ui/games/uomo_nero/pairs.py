"""A child's search for their own pairs. The game has already discarded them: only the picture waits."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from random import Random

from game.locales import say
from game.record import Seat
from game.rules.cards import Card, Cards
from game.rules.uomo_nero import View
from game.ui.paint import theme
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import Box, around
from game.ui.play.fan import Fan
from game.ui.play.sprites import Spot
from game.ui.widgets.control import Control

_WIDEST = 900  # from the first card to the last


class PairHunt:
    """The pairs, which everyone may see, mixed with the rest of the hand if that is on show anyway."""

    def __init__(self, seat: int, pairs: Cards, view: View) -> None:
        ranks = {card.rank for card in pairs}
        # A third card of a rank stays in the hand, or the child might pair the one that the game kept.
        others = [card for card in view.hand if card.rank not in ranks] if view.seat == seat else []
        self.seat, self.left = seat, set(pairs)
        self.cards = [*pairs, *others]
        Random(str(self.cards)).shuffle(self.cards)
        self.found: set[Card] = set()
        self.chosen: Card | None = None

    def tap(self, card: Card) -> bool | None:
        """Whether it makes a pair with the card chosen before. None if there was no other."""
        first, self.chosen = self.chosen, None if card == self.chosen else card
        if first is None or first == card:
            return None
        if first.rank == card.rank:
            self.left -= {first, card}
            self.found |= {first, card}
            self.chosen = None
        return first.rank == card.rank

    def fan(self, middle: Fan) -> Fan:
        return middle._replace(step=min(middle.card_width + 14, _WIDEST / max(1, len(self.cards) - 1)), turn=0)

    def spots(self, middle: Fan) -> list[Spot]:
        """A pair that has gone leaves its gaps, so that no card slides from under the finger."""
        fan = self.fan(middle)
        return [
            Spot(
                "search",
                place,
                card,
                fan.pose(place, len(self.cards), 26 * (card == self.chosen))[0],
                fan.card_width,
                badge="check" * (card == self.chosen),
                source=("hand", self.seat),
            )
            for place, card in enumerate(self.cards)
            if card not in self.found
        ]

    def paint_task(self, canvas: Canvas, middle: Fan, seeker: Seat) -> None:
        x, y = middle.box(1, self.cards[0].french).midbottom
        box = around((x, y + 26), 330, 44)
        canvas.slab(box, theme.NIGHT, 22)
        canvas.portrait(seeker.portrait, (box.x + 20, box.centery), 56)
        words = say("uomo_nero.find_pairs", count=max(1, len(self.left) // 2))
        canvas.text(words, Box(box.x + 54, box.y, box.w - 68, box.h), 25, theme.GOLD, "title")

    def controls(self, middle: Fan, tap: Callable[[Card], object]) -> Iterator[Control]:
        fan = self.fan(middle)
        for spot in self.spots(middle):
            assert spot.card
            box, press = spot.box(spot.card.french), partial(tap, spot.card)
            yield Control(f"pair:{spot.card}", box, press, uncovered=fan.uncovered(spot), fanned=True)


def unpaired(view: View, seats: list[int]) -> View:
    """The deal as it was while these seats still held their pairs."""
    held = [pairs if seat in seats else () for seat, pairs in enumerate(view.discards)]
    return replace(
        view,
        hand=() if view.seat is None else tuple(sorted(view.hand + held[view.seat])),
        hand_sizes=tuple(size + len(pairs) for size, pairs in zip(view.hand_sizes, held, strict=True)),
        discards=tuple(() if seat in seats else pairs for seat, pairs in enumerate(view.discards)),
        loser=None,
    )
