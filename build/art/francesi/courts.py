"""Puts a court card together: a tinted panel, one figure twice, and a belt over the join."""

from collections.abc import Callable

from art.francesi import jacks, kings, peppa, queens
from art.francesi.cloth import NAVY, SOOT, WINE, braid, jewel
from art.francesi.layout import CENTRE
from art.francesi.signs import Suit
from art.geometry import star
from art.palette import BLUE, GOLD, GREEN, RED, YELLOW
from art.pen import Pen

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
TINTS = {Suit.CLUBS: "#E2EED2", Suit.DIAMONDS: "#FCEBC0", Suit.HEARTS: "#FBE0D8", Suit.SPADES: "#DAE5F4"}
BELTS = {Suit.CLUBS: (WINE, GREEN), Suit.DIAMONDS: (NAVY, RED), Suit.HEARTS: (WINE, RED), Suit.SPADES: (SOOT, BLUE)}
NIGHT = "#51467E"

# A rectangle with the two index corners bitten out.
PANEL = "M86 11H279Q289 11 289 21V263Q289 273 279 273H244Q224 273 224 293V399Q224 409 214 409H21Q11 409 11 399V157"
PANEL += "Q11 147 21 147H56Q76 147 76 127V21Q76 11 86 11Z"


def court(pen: Pen, rank: str, suit: Suit) -> None:
    name = rank + suit.value
    # Only the Peppa stands against a night sky, so that nobody overlooks her.
    pen.raw(f'<path d="{PANEL}" fill="{NIGHT if name == "QS" else TINTS[suit]}" stroke="{GOLD}" stroke-width="2"/>')
    half = Pen()
    with half.at(CENTRE.real):
        FIGURES[name](half)
    figure = "\n".join(half.elements)
    pen.raw(figure)
    pen.raw(f'<g transform="rotate(180 {CENTRE.real:g} {CENTRE.imag:g})">\n{figure}\n</g>')
    with pen.at(CENTRE.real, CENTRE.imag):
        leather, gem = BELTS[suit]
        braid(pen, "-110,0 110,0", 11, YELLOW, 14, leather)
        pen.shape(star(0, 0, 13, 9, 12), YELLOW, edge=1)
        jewel(pen, 0, 0, 5, gem)
