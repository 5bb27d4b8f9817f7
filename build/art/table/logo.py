"""The title, lettered like a painted cart, and the application icon. In both, someone has just seen you."""

from collections.abc import Iterator

from art.geometry import Outline, along, corners, mirrored, oval, star, tube
from art.palette import WHITE
from art.pen import Pen, picture
from art.table.ornament import (
    COBALT,
    CREAM,
    DARK,
    GOLD,
    LEAF,
    PALE_GOLD,
    PETAL,
    RED,
    flower,
    gradient,
)

# Letters stand on y = 0, centred on their stems.
LETTERS: dict[str, Outline] = {
    "T": mirrored(
        "0,-176 46,-178 79,-188! 77,-150 83,-114! 65,-121 54,-142 40,-149 25,-148! 25,-70! 35,-58! 25,-46! "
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
    ("T", 114, "0,-140 0,-58 0,-22"),
    ("i", 240, "0,-100 0,-58 0,-18"),
    ("v", 348, "-33,-104 -18,-62 -2,-20"),
    ("i", 456, "0,-100 0,-58 0,-18"),
    ("t", 545, "4,-128 0,-60 10,-16"),
    ("t", 645, "4,-128 0,-60 10,-16"),
    ("i", 748, "0,-100 0,-58 0,-18"),
    ("!", 834, "0,-172 0,-130 0,-76"),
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
    """Laurel, berries and a cartwheel rosette under the word."""
    joints = along("26,0 170,-2 340,10", 9)
    with pen.at(456, 265):
        for _ in pen.both_sides():
            for i, (point, _) in enumerate(joints):
                for turn, colour in ((69, LEAF), (113, "#37913F")):
                    with pen.at(point.real, point.imag, 0.5 - 0.016 * i, turn):
                        pen.shape(PETAL, colour, edge=7, ink=DARK)
        for _ in pen.both_sides():
            for i, (point, _) in enumerate(joints[1:]):
                pen.circle(point.real + 3, point.imag, 6.5, GOLD if i % 2 else "#E5382F", edge=2.5)
        pen.circle(0, 0, 30, DARK, edge=0)
        pen.shape(oval(0, 0, 24.5, 24.5), RED, edge=4, ink=GOLD)
        flower(pen, 0, 0, 19.5, CREAM, GOLD)


def logo() -> str:
    pen = Pen()
    gilt = gradient(pen, "gilt", 50, 225, {0: CREAM, 0.35: PALE_GOLD, 0.7: GOLD, 1: "#EDA820"})
    _garland(pen)
    # The raised side of the letters is the same outline stamped a little lower.
    for drop, colour, edge in ((9, DARK, 17), (8, RED, 8)):
        for outline, _ in _letters(pen, drop):
            pen.shape(outline, colour, edge=edge, ink=colour)
    for outline, inline in _letters(pen):
        pen.shape(outline, gilt, edge=3.5, ink=DARK)
        if inline:
            pen.line(inline, 8, RED)
    # The dots of the first two i's are eyes, which makes the v between them a nose.
    for x, y, brow in ((250, 63, "-28,-35 0,-44 32,-33"), (450, 60, "-32,-33 0,-46 30,-37")):
        with pen.at(x, y):
            pen.shape(tube(brow, (4, 14, 4)), GOLD, edge=3, ink=DARK)
            _eye(pen, 10)
    return picture(pen, 900, 300)


def icon() -> str:
    """One wide-open eye on a playing card: few enough shapes to survive at 16 px."""
    pen = Pen()
    card = mirrored("0,-108! 62,-108! 75,-103 80,-90! 80,90! 75,103 62,108! 0,108!")
    with pen.at(102, 128, 0.96, turn=-12):
        pen.shape(card, CREAM, edge=7, ink=DARK)
        with pen.at(scale=0.87):
            pen.fill(card, COBALT)
            pen.dots("-62,-84 -62,-42 -62,0 -62,42 -62,84", 7, GOLD)
    with pen.at(148, 129, 1.03, turn=8):
        pen.shape(card, CREAM, edge=7, ink=DARK)
        with pen.at(scale=0.9, stretch=0.96):
            pen.fill(card, RED)
        pen.fill(star(0, 0, 88, 52, 12), GOLD, within=corners("-69,-95 69,-95 69,95 -69,95"))
        white = mirrored("0,-46 46,-33 86,2! 46,33 0,44")
        pen.fill(white, WHITE)
        pen.fill(oval(6, -2, 37, 37), COBALT, within=white)
        pen.circle(7, -2, 22, DARK, edge=0)
        pen.circle(-6, -15, 9.5, WHITE, edge=0)
        pen.stroke(white, 9, DARK, closed=True)
        pen.line("-90,5 -46,-34 0,-47 46,-34 90,5", 16, DARK)
    return picture(pen, 256, 256)


def drawings() -> Iterator[tuple[str, str]]:
    yield "logo.svg", logo()
    yield "icon.svg", icon()
