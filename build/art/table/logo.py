"""The title, lettered like a painted cart, and the application icon. In both, a pair of eyes has just seen you."""

from collections.abc import Iterator

from art.geometry import Outline, corners, mirrored, oval, star, tube
from art.palette import WHITE
from art.pen import Pen, picture
from art.table.ornament import (
    AMBER,
    COBALT,
    CREAM,
    DARK,
    FLICK,
    GOLD,
    GREEN,
    LEAF,
    PALE_GOLD,
    RED,
    WINE,
    dab,
    flower,
    gradient,
    panel,
)

# Letters stand on y = 0, centred on their stems.
LETTERS: dict[str, Outline] = {
    "T": mirrored(
        "0,-176 48,-178 86,-188! 84,-150 90,-114! 70,-120 58,-142 42,-149 25,-148! 25,-70! 35,-58! 25,-46! "
        "28,-26 40,-14 50,1! 22,0 0,-8!"
    ),
    "i": "20,-118! 20,-68! 28,-58! 20,-48! 22,-26 31,-13 37,1! 16,0 0,-8! -16,0 -37,1! -31,-13 -22,-26 -20,-48! "
    "-28,-58! -20,-68! -22,-86 -36,-94! -36,-108! -8,-111",
    "v": "-64,-115! -2,-115! -9,-100 -9,-84 5,-46! 19,-84 19,-100 12,-115! 64,-115! 52,-100 42,-80 13,0! 0,5! "
    "-13,0! -43,-80 -53,-100",
    "t": "-20,-88! -37,-88! -37,-106! -14,-124 3,-160! 20,-160! 20,-115! 50,-115! 43,-101! 50,-88! 20,-88! 20,-44 "
    "25,-28 38,-27 50,-42! 55,-26 41,-4 14,3 -11,-7 -20,-34",
    "!": mirrored("0,-188 19,-182 26,-162 18,-112 9,-60! 0,-56"),
}
# Each letter's x, and the red line painted down its thickest stroke.
WORD = (
    ("T", 124, "0,-140 0,-58 0,-22"),
    ("i", 240, "0,-100 0,-58 0,-18"),
    ("v", 348, "-33,-104 -18,-62 -2,-20"),
    ("i", 456, "0,-100 0,-58 0,-18"),
    ("t", 545, "4,-128 0,-60 10,-16"),
    ("t", 645, "4,-128 0,-60 10,-16"),
    ("i", 748, "0,-100 0,-58 0,-18"),
    ("!", 826, "0,-172 0,-130 0,-76"),
)


def _eye(pen: Pen, gaze: float) -> None:
    """A round eye of radius 30 that looks `gaze` units to the right."""
    white = oval(0, 0, 31, 29)
    pen.shape(white, WHITE, shade=3, edge=0)
    pen.fill(oval(gaze, 4, 18, 18), COBALT, within=white)
    pen.circle(gaze + 1, 4, 11, DARK, edge=0)
    pen.circle(gaze - 5, -3, 5, WHITE, edge=0)
    pen.stroke(white, 6, DARK, closed=True)


def _letters(pen: Pen, drop: float = 0) -> Iterator[tuple[Outline, str]]:
    """Place the pen at each piece of the word in turn, on a slight arch, and yield its outline and inline."""
    for index, (letter, x, inline) in enumerate(WORD):
        off_centre = (x - 460) / 400
        with pen.at(x + drop * 0.7, 212 + 12 * off_centre**2 + drop, turn=3 * off_centre):
            yield LETTERS[letter], inline
            if letter == "!":
                yield oval(0, -20, 22, 22), ""
            if index == 6:
                yield star(0, -152, 31, 16, 5), ""


def _garland(pen: Pen) -> None:
    with pen.at(450, 262):
        for _ in pen.both_sides():
            stem = tube("10,0 110,-6 220,4 310,14 346,8", (5, 11, 9, 4))
            for i, (x, y) in enumerate(((56, -4), (112, -6), (168, -2), (224, 4))):
                with pen.at(x, y, 0.46 - 0.03 * i, 108):
                    pen.shape(FLICK, (LEAF, RED, CREAM, LEAF)[i], edge=7, ink=DARK)
            pen.shape(stem, GOLD, edge=3.5, ink=DARK)
            pen.circle(350, 6, 9, RED, edge=3.5)
        pen.circle(0, 0, 27, DARK, edge=0)
        pen.circle(0, 0, 23.5, RED, edge=0)
        flower(pen, 0, 0, 20, CREAM, GOLD)


def logo() -> str:
    pen = Pen()
    gilt = gradient(pen, "gilt", 50, 225, {0: CREAM, 0.38: PALE_GOLD, 0.62: GOLD, 1: "#E89B1C"})
    _garland(pen)
    # The raised side of the letters is the same outline stamped again, a little lower each time.
    for drop, colour, edge in ((11, DARK, 17), (2, DARK, 17), (10, WINE, 8), (5, RED, 8)):
        for outline, _ in _letters(pen, drop):
            pen.shape(outline, colour, edge=edge, ink=colour)
    for outline, inline in _letters(pen):
        pen.shape(outline, gilt, edge=3.5, ink=DARK)
        if inline:
            pen.line(inline, 8, RED)
    # The dots of the first two i's are eyes, which makes the v between them a nose.
    for x, y, brow in ((254, 60, "-30,-34 0,-44 32,-32"), (444, 58, "-32,-32 0,-46 30,-36")):
        with pen.at(x, y):
            pen.shape(tube(brow, (3, 11, 3)), GOLD, edge=3, ink=DARK)
            _eye(pen, 10)
    return picture(pen, 900, 300)


def icon() -> str:
    """Two eyes peering over a hand of cards."""
    pen = Pen()
    with pen.at(128, 128):
        panel(pen, 122, 122, 52, DARK)
        panel(pen, 118, 118, 48, GOLD)
        panel(pen, 110, 110, 41, gradient(pen, "red", 20, 240, {0: "#DE3A34", 1: WINE}))
    for x, brow in ((82, "-26,-31 0,-40 26,-33"), (174, "-26,-35 0,-44 26,-35")):
        with pen.at(x, 90, 1.35):
            pen.line(brow, 8, DARK)
            _eye(pen, 9)
    card = "-30,-46! 30,-46! 36,-40! 36,40! 30,46! -30,46! -36,40! -36,-40!"
    for x, y, turn in ((78, 184, -20), (178, 184, 20), (128, 178, 0)):
        with pen.at(x, y, 0.98, turn):
            pen.shape(card, CREAM, edge=6, ink=DARK)
            if turn:
                pen.fill(
                    corners([complex(turn / 2, 0) + p for p in (-24j, 15, 24j, -15)]), GREEN if turn < 0 else COBALT
                )
            else:
                pen.circle(0, 0, 27, DARK, edge=0)
                pen.fill(star(0, 0, 25, 15, 10), GOLD)
                pen.circle(0, 0, 9, AMBER, edge=0)
    return picture(pen, 256, 256)


def drawings() -> Iterator[tuple[str, str]]:
    yield "logo.svg", logo()
    yield "icon.svg", icon()
