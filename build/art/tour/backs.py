"""The three card backs that stars earn on the tour. Like the others, they look the same either way up."""

from collections.abc import Iterator

from art.geometry import corners, mirrored, oval, polar, scalloped, star
from art.pen import Pen
from art.table.backs import HEIGHTS, SIDE, back, border, lobed
from art.table.ornament import (
    AMBER,
    BEAD,
    CREAM,
    DROP,
    GOLD,
    NAVY,
    PALE_GOLD,
    PETAL,
    around,
    batched,
    dab,
    flower,
    panel,
    quarters,
)

PLUM = "#3A1B4E"
CORAL = "#E8563E"
LAGOON = "#0F7F8C"


def _sunset(pen: Pen, x: float, y: float) -> None:
    """The upper half of the picture: a sky of rays that fills x either side and y above the origin."""
    sky = corners(f"{-x},0 {-x},{-y} {x},{-y} {x},0")
    sun = -0.5j * y
    pen.fill(sky, "#8C2F5A")
    for radius, colour in ((0.72, "#C8424E"), (0.56, "#EA6C3A"), (0.42, "#F7A038")):
        pen.fill(oval(0, sun.imag * 0.8, radius * y, radius * y), colour, within=sky)
    for ray in range(16):
        wedge = [sun, sun + polar(400, 22.5 * ray - 4.5), sun + polar(400, 22.5 * ray + 4.5)]
        pen.fill(corners(wedge), PALE_GOLD, within=sky, opacity=0.16)
    pen.circle(0, sun.imag, 0.25 * y, PALE_GOLD, edge=0)
    with batched(pen):
        for _ in pen.both_sides():
            for across, up, size in ((0.84, 0.92, 8), (0.55, 0.93, 4.5), (0.9, 0.78, 4.5)):
                pen.fill(star(across * x, -up * y, size, size / 3, 4), PALE_GOLD)


def vesuvio(pen: Pen, end: float) -> None:
    """The volcano at sunset, and the same again across the bay."""
    panel(pen, SIDE, end, 8, PLUM)
    with batched(pen):
        for i in border(pen, end, 9.5, 13):
            pen.fill(star(0, 0, 6, 2.2, 4) if i % 2 else BEAD, GOLD if i % 2 else CORAL)
    x, y = SIDE - 19, end - 19
    for _ in around(pen, 2):
        _sunset(pen, x, y)
        with pen.at(0, -30, y / 210, stretch=210 / y):
            with pen.at(14, -82):
                smoke = scalloped("-7,2 -12,-22 -2,-50 34,-68 76,-62", 7, 6)
                smoke += scalloped("76,-62 52,-42 20,-28 8,2", 5, 4)
                pen.shape(smoke, CREAM, edge=1.6, ink=PLUM)
                pen.line("0,-22 4,-36 16,-41 | 22,-54 36,-57 47,-51", 2.6, "#E9A48C")
            cone = f"{-x},4! {-x},-8! -74,-30 -44,-64! -24,-52! 0,-84! 14,-80 28,-84! 62,-38 {x},-8! {x},4!"
            pen.fill(cone, PLUM)
            pen.fill("0,-84! 8,-81! -4,-52 -34,-16! -22,-44! -24,-52!", "#74407E")
            pen.fill("-44,-64! -48,-42 -80,-14! -66,-36", "#74407E")
            pen.line("-1,-84 14,-80 29,-84 | 15,-82 18,-62 12,-46 20,-24 | 22,-80 34,-58 52,-34", 5, CORAL)
            pen.line("15,-80 18,-62 12,-46", 2, PALE_GOLD)
            pen.dots([complex(11 * i, -9 - 4 * (i % 2) - 3 * (i % 3)) for i in range(-8, 9)], 1.9, PALE_GOLD)
    panel(pen, x, 31, 0, NAVY)
    for _ in around(pen, 2):
        for level, colour in ((-25, GOLD), (-12, "#5587CE")):
            pen.stroke(scalloped(f"{x},{level} {-x},{level}", 10, 5), 2.6, colour)
    panel(pen, x, y, 0, "none", edge=GOLD, width=2.5)
    pen.shape(lobed(29, 5, 12), GOLD, edge=2, ink=PLUM)
    pen.circle(0, 0, 19, PLUM, edge=0)
    flower(pen, 0, 0, 16, CREAM, CORAL)


def _branch(pen: Pen, forks: int) -> None:
    """Coral that grows upwards from the origin, forking as it goes."""
    pen.stroke("0,0 2,-17 0,-34", 12, CORAL)
    pen.stroke("-2.4,-4 -0.6,-17 -2.4,-31", 2.6, "#FFA384")
    for turn, size in ((-30, 0.8), (36, 0.7)) if forks else ():
        with pen.at(0, -34, size, turn, flip=True):
            _branch(pen, forks - 1)


def _scallop(pen: Pen) -> None:
    """A shell 60 tall on its hinge."""
    pen.shape(corners("-15,3 -17,-10 17,-10 15,3"), GOLD, edge=1.4, ink=NAVY)
    for turn in (-51, 51, -34, 34, -17, 17, 0):
        with pen.at(0, 0, 0.6 - abs(turn) / 520, turn, stretch=0.85):
            pen.shape(DROP, CREAM if turn % 2 == 0 else "#FFD3B8", edge=2.6, ink=NAVY)


def coral(pen: Pen, end: float) -> None:
    """Torre del Greco's red coral round a pearl, with scallops on a sea of scales."""
    panel(pen, SIDE, end, 8, LAGOON)
    with batched(pen):
        for _ in border(pen, end, 9.5, 13):
            pen.fill(oval(0, 0, 4.2, 4.2), CREAM)
    x, y = SIDE - 19, end - 19
    panel(pen, x, y, 0, "#0A2F4E")
    for _ in around(pen, 2):
        for row in range(int(y / 20)):
            inset = x / 7 * (row % 2)
            level = 8 + 20 * row
            pen.stroke(scalloped(f"{x - inset},{level} {inset - x},{level}", 7 - row % 2, 10), 1.6, "#14587A")
    panel(pen, x, y, 0, "none", edge=GOLD, width=2.5)
    tall = end > 220
    for _ in quarters(pen):
        pen.circle(SIDE - 9.5, end - 9.5, 5.5, GOLD, edge=0)
        with batched(pen), pen.at(stretch=0.88 if tall else 1), pen.at(18, -36, 1.36 if tall else 1.14, 24):
            _branch(pen, 4)
        with batched(pen), pen.at(44, -8, 0.7, 72):
            _branch(pen, 2)
        with pen.at(x - 25, 27 - y, turn=24):
            pen.shape(star(0, 0, 19, 7.5, 5), GOLD, edge=2.4, ink=AMBER)
            pen.dots([polar(8, 72 * arm - 90) for arm in range(5)], 1.6, CREAM)
    for _ in around(pen, 2):
        with pen.at(0, (68 if tall else 54) - y, 1 if tall else 0.78):
            _scallop(pen)
    pen.shape(oval(0, 0, 54, 54), LAGOON, edge=3.5, ink=GOLD)
    for _ in around(pen, 4):
        with pen.at(0, -9, 0.66):
            _scallop(pen)
    pen.shape(oval(0, 0, 17, 17), GOLD, edge=1.6, ink=NAVY)
    pen.circle(0, 0, 12, "#E6DCE8", edge=0)
    pen.circle(0, 0, 7.5, "#FFFFFF", edge=0)


def _feather(pen: Pen, length: float, size: float) -> None:
    pen.stroke([0j, -length * 1j], 1.6, PALE_GOLD)
    with pen.at(0, -length, size):
        pen.shape(mirrored("0,-34! 15,-18 20,2 12,24 0,52!"), "#2E9A5C", edge=1.6, ink="#06281F")
        for _ in pen.both_sides():
            pen.stroke("0,42! 9,26! 0,33! 13,17!", 1, "#A8D96C")
        pen.fill(mirrored("0,-25! 10,-14 14,1 9,14 0,18"), GOLD)
        pen.fill(oval(0, 2, 10, 11.5), "#2FC4CC")
        pen.fill(mirrored("0,-5 5.5,-2.5 6.6,4 3.4,9 0,7.4!"), NAVY)


def peacock(pen: Pen, end: float) -> None:
    """Two peacocks' tails, after the mosaics of Palermo."""
    panel(pen, SIDE, end, 8, NAVY)
    with batched(pen):
        for i in border(pen, end, 9.5, 11):
            pen.fill(corners("-5.5,0 0,-5.5 5.5,0 0,5.5"), GOLD if i % 2 else "#2FC4CC")
    x, y = SIDE - 19, end - 19
    panel(pen, x, y, 0, "#241A5E", edge=GOLD, width=2.5)
    for _ in quarters(pen):
        pen.fill(star(SIDE - 9.5, end - 9.5, 7.5, 3, 4), GOLD)
        for angle, reach in ((108, 22), (135, 28), (162, 22)):
            dab(pen, PETAL, 5 - x, 5 - y, reach, angle, GOLD, fat=0.7)
    size = y / 216
    for feathers in (
        ((27, 176, 1), (0, 176, 1.02)),
        ((14, 146, 1), (40, 132, 0.95)),
        ((27, 110, 0.9), (0, 112, 0.92), (62, 100, 0.86)),
        ((90, 86, 0.8), (45, 70, 0.74), (15, 70, 0.72)),
    ):
        for _ in around(pen, 2):
            for turn, length, width in feathers:
                for side in (turn, -turn) if turn % 90 else (turn,):
                    with pen.at(scale=size, stretch=size**-0.8), pen.at(turn=side):
                        _feather(pen, length, width)
    pen.shape(lobed(38 * size, 5, 16), GOLD, edge=2, ink=NAVY)
    pen.circle(0, 0, 28 * size, NAVY, edge=0)
    flower(pen, 0, 0, 24 * size, "#2FC4CC", GOLD)


def drawings() -> Iterator[tuple[str, str]]:
    for design in (vesuvio, coral, peacock):
        for deck, height in HEIGHTS.items():
            yield f"backs/{design.__name__}-{deck}.svg", back(design, height)
