"""Puts a court card together: a tinted panel, one figure twice, and a belt over the join."""

from collections.abc import Callable

from art.francesi import jacks, kings, peppa, queens
from art.francesi.cloth import NAVY, SOOT, WINE, braid, jewel
from art.francesi.layout import CENTRE, PANEL
from art.francesi.signs import Suit
from art.geometry import star
from art.palette import BLUE, GOLD, GREEN, PAPER, RED, YELLOW, mix
from art.pen import FOR_CARDS, Pen

FIGURES: dict[str, Callable[[Pen], None]] = {
    "JC": jacks.clubs,
    "JD": jacks.diamonds,
    "JH": jacks.hearts,
    "JS": jacks.spades,
    "QC": queens.clubs,
    "QD": queens.diamonds,
    "QH": queens.hearts,
    "QS": peppa.spades,
    "KC": kings.clubs,
    "KD": kings.diamonds,
    "KH": kings.hearts,
    "KS": kings.spades,
}
TINTS = {Suit.CLUBS: "#D9EAC6", Suit.DIAMONDS: "#FBE4B0", Suit.HEARTS: "#FAD8D0", Suit.SPADES: "#CFDEF2"}
BELTS = {Suit.CLUBS: (WINE, GREEN), Suit.DIAMONDS: (NAVY, RED), Suit.HEARTS: (WINE, RED), Suit.SPADES: (SOOT, BLUE)}
NIGHT = "#7462A8"


def court(pen: Pen, rank: str, suit: Suit) -> None:
    name = rank + suit.value
    # Only the Peppa stands against a night sky, so that nobody overlooks her.
    if name == "QS":
        pen.fill(PANEL, NIGHT)
    else:
        pen.fill(PANEL, TINTS[suit])
        for turn in (55, -55):
            pen.rule(PANEL, 13, turn, 1.3, mix(TINTS[suit], PAPER, 0.75))
    pen.stroke(PANEL, 2, GOLD, closed=True)
    half = Pen(coarseness=FOR_CARDS)
    with half.at(CENTRE.real):
        FIGURES[name](half)
    figure = "\n".join(half.elements)
    pen.raw(figure)
    pen.raw(f'<g transform="rotate(180 {CENTRE.real:g} {CENTRE.imag:g})">\n{figure}\n</g>')
    with pen.at(CENTRE.real, CENTRE.imag):
        leather, gem = BELTS[suit]
        braid(pen, "-110,0 110,0", 11, YELLOW, 14, leather)
        for x in (-108, 108):
            jewel(pen, x, 0, 4.8, gem)
        pen.shape(star(0, 0, 13, 9, 12), YELLOW, edge=1)
        jewel(pen, 0, 0, 5, gem)
