"""The aces: one large sign in a gilt rosette, and a crowned, filigreed ace of spades."""

from art.francesi.cloth import jewel
from art.francesi.hats import arched_crown
from art.francesi.layout import CENTRE
from art.francesi.signs import Suit, sign, stamp
from art.geometry import along, mirrored, oval, star, tube
from art.palette import BLUE, GOLD, GREEN, INK, LEAF, PAPER, RED, YELLOW
from art.pen import Pen

SPADE_BLADE = (
    "M0-51C7-38 18-28 28-18C37-9 44-1 44 11C44 24 35 32 24 32C14 32 5 26 0 16"
    "C-5 26-14 32-24 32C-35 32-44 24-44 11C-44-1-37-9-28-18C-18-28-7-38 0-51Z"
)


def ace(pen: Pen, suit: Suit) -> None:
    with pen.at(CENTRE.real, CENTRE.imag):
        if suit is Suit.SPADES:
            _laurel(pen)
            with pen.at(0, -14):
                _filigree_spade(pen)
            with pen.at(0, -100, 1.15):
                arched_crown(pen)
        else:
            with pen.at(scale=1.14):
                _rosette(pen)
                drop = {Suit.HEARTS: 7, Suit.CLUBS: -4}.get(suit, 0)
                sign(pen, suit, 0, drop, 128 if suit is Suit.DIAMONDS else 108)


def _rosette(pen: Pen) -> None:
    pen.stroke(oval(0, 0, 80, 80), 2.4, GOLD, closed=True)
    pen.stroke(oval(0, 0, 75.5, 75.5), 0.9, GOLD, closed=True)
    for step in range(32):
        with pen.at(turn=step * 360 / 32):
            pen.stroke("-7.9,-80 0,-88 7.9,-80", 1.3, GOLD)
            pen.dots("0,-84", 1.4, GOLD)
    for turn in (0, 180):
        with pen.at(turn=turn):
            pen.fill(mirrored("0,-142! 7,-122 0,-98!"), GOLD)
            pen.dots("0,-148 0,-94", 3, GOLD)
            for _ in pen.both_sides():
                pen.line("2,-94 10,-110 22,-116 30,-109 26,-101 19,-105 | 8,-92 28,-93 44,-88", 4, GOLD)


def _laurel(pen: Pen) -> None:
    """Two boughs tied with a ribbon, kept narrow to clear the lower index."""
    bough = "-8,140 22,130 48,106 60,78"
    for _ in pen.both_sides():
        pen.stroke(bough, 2, INK)
        stations = along(bough, 7)
        for point, direction in stations[:1:-1]:
            for lean, colour in ((0.85 + 0.45j, GREEN), (0.8 - 0.6j, LEAF)):
                reach = direction * lean * 22
                pen.shape(tube([point, point + reach], (0, 7.5, 9, 6, 0)), colour, edge=1)
            pen.circle(point.real, point.imag, 2.6, RED, edge=0.8)
    for _ in pen.both_sides():
        pen.shape("2,134! 12,150 30,160! 20,162! 19,172! 5,154 -2,136!", RED, shade=3)
        pen.shape("0,133! 16,122 27,128 24,141 12,141", RED, shade=3)
        pen.line("4,133 12,132 20,133", 2)
    jewel(pen, 0, 134, 4.5, BLUE)


def _filigree_spade(pen: Pen) -> None:
    sign(pen, Suit.SPADES, 0, -4, 208)
    # A smaller gold spade under a smaller black one leaves an inlaid line.
    for height, colour in ((188, YELLOW), (181, INK)):
        with pen.at(0, -5, height / 100):
            stamp(pen, SPADE_BLADE, colour)
    for _ in pen.both_sides():
        pen.line("2,24 22,26 36,40 54,42 68,28 66,8 52,2 42,12 46,24 55,22", 4.2, YELLOW)
        pen.line("22,8 36,-2 46,-14 42,-27 31,-28 29,-19 35,-16 | 3,-26 10,-40 20,-46 25,-39 19,-34", 3.4, YELLOW)
        pen.line("46,-9 56,-7 65,1 | 26,22 32,18 35,8 | 28,36 32,44 41,48", 3.6, PAPER)
        pen.line("2,70 7,84 20,94", 2.2, YELLOW)
        pen.dots("53,14 12,-54", 2.4, PAPER)
    pen.fill(mirrored("0,-76! 5,-56 0,-32!"), PAPER)
    pen.shape(star(0, -1, 25, 15, 12), YELLOW, edge=0)
    jewel(pen, 0, -1, 9, RED)
