"""The four suit signs, each centred on the point it is given."""

from art.geometry import Node, mirrored, oval, polar, star, tube
from art.napoletane.ornaments import leaf
from art.palette import BLUE, BLUSH, GOLD, GREEN, INK, LEAF, RED, SKY, STEEL, WHITE, YELLOW, darker, lighter, mix
from art.pen import Pen

CLUB_GREEN = mix(GREEN, LEAF, 0.3)


def sun_face(pen: Pen, x: float, y: float, radius: float) -> None:
    with pen.at(x, y, radius / 20):
        pen.shape(oval(0, 0, 20, 20), YELLOW, shade=3, light=2, edge=1.3)
        for _ in pen.both_sides():
            pen.fill(oval(10.5, 5, 4, 3.2), BLUSH, opacity=0.55)
            pen.shape("3.6,-3! 7.5,-5.8 12.4,-3! 8,-1.3", WHITE, edge=0.6)
            pen.circle(7.7, -3.6, 2, INK, edge=0)
            pen.line("3,-3 7.5,-6 13.6,-2.6 | 2.4,-7.4 8,-10.4 14.4,-6.8", 1.5)
            pen.line("2.4,-7 2,-1 3.6,4", 0.8)
        pen.line("-4.2,3.6 -2,5.2 0,6 2,5.2 4.2,3.6", 1.3)
        pen.shape("-5.6,10! -2,8.8 0,9.4! 2,8.8 5.6,10! 0,13.4", RED, edge=0)
        pen.line("-7.5,9 0,11 7.5,9 | -3,15.5 0,16.3 3,15.5", 1.1)


def coin(pen: Pen, x: float, y: float, radius: float, *, petals: bool = False) -> None:
    """A sun on black in a white rim. Larger coins have a face, and the largest have petals for rays."""
    with pen.at(x, y, radius / 50):
        pen.circle(0, 0, 50, INK)
        pen.circle(0, 0, 48.3, WHITE, edge=0)
        pen.circle(0, 0, 45.2, INK, edge=0)
        pen.circle(0, 0, 44, YELLOW, edge=0)
        pen.circle(0, 0, 40.4, INK, edge=0)
        if petals:
            _petals(pen)
        else:
            _rays(pen)
        if radius > 55:
            pen.dots([polar(42.3, 15 * i) for i in range(24)], 0.9, INK)
            sun_face(pen, 0, 0, 20.5)
        else:
            pen.shape(oval(0, 0, 18, 18), YELLOW, edge=1.5)
            pen.dots([polar(14, 30 * i) for i in range(12)], 1.2, INK)
            pen.shape(oval(0, 0, 10, 10), YELLOW, shade=3.5, light=2.5, edge=1.3)


def _rays(pen: Pen) -> None:
    pen.fill(star(0, 0, 42, 21, 8), YELLOW)
    for ray in range(8):
        with pen.at(turn=45 * ray):
            pen.fill("0,-41! 8,-19.4! 0,-15!", mix(YELLOW, GOLD, 0.7))
        with pen.at(turn=45 * ray + 22.5):
            pen.circle(0, -32, 3.9, YELLOW, edge=0)


def _petals(pen: Pen) -> None:
    for petal in range(10):
        with pen.at(turn=36 * petal + 18):
            pen.shape("0,-39.5! 5.5,-32 5,-20! -5,-20! -5.5,-32", GOLD, edge=0.7)
    for petal in range(10):
        with pen.at(turn=36 * petal):
            pen.shape("0,-40! 3.5,-35 7.6,-28 5.5,-18! -5.5,-18! -7.6,-28 -3.5,-35", YELLOW, edge=0.9)
            pen.line("0,-20 0,-35 | -2.6,-20 -3.8,-29 | 2.6,-20 3.8,-29", 0.8)


def gadroons(pen: Pen, top: float, bottom: float, half_width: float, colour: str, sag: float = 5) -> None:
    """The ribbed underside of a bowl, outer ribs first so that the middle ones overlap them."""
    depth = bottom - top
    for place in (-0.9, 0.9, -0.66, 0.66, -0.35, 0.35, 0):
        x, half = place * half_width, half_width * (0.185 - 0.08 * place * place)
        y = top + sag * (1 - place * place)
        rib = [
            Node(complex(x * 0.24 - half * 0.3, bottom), True),
            Node(complex(x * 0.78 - half * 0.85, y + depth * 0.52)),
            Node(complex(x - half, y + 2)),
            Node(complex(x, y - half * 0.75)),
            Node(complex(x + half, y + 2)),
            Node(complex(x * 0.78 + half * 0.85, y + depth * 0.52)),
            Node(complex(x * 0.24 + half * 0.3, bottom), True),
        ]
        pen.shape(rib, darker(colour) if place > 0.5 else colour, edge=1.2 / pen.scale)
        glint = [complex(x - half * 0.2, y - 1), complex(x * 0.9 - half * 0.3, y + depth * 0.3)]
        pen.line([*glint, complex(x * 0.55, y + depth * 0.66)], half * 0.65, lighter(colour) if place < 0.5 else colour)


def cup(pen: Pen, x: float, y: float, height: float, *, stretch: float = 1) -> None:
    with pen.at(x, y, height / 100):
        for _ in pen.both_sides():
            with pen.at(24 * (stretch - 1), 0, stretch=stretch**0.42):
                handle = "21,-26 28,-33 37,-31 38,-19 32,-6 32,3 37,4"
                pen.shape(tube(handle, [4, 5.5, 5, 4, 3.5]), STEEL, edge=1.1)
                pen.circle(37.5, 1.5, 3.2, STEEL, edge=1.1)
        with pen.at(stretch=stretch**0.5):
            pen.shape(mirrored("0,24! 5,24! 7,35 20,42! 0,43!"), RED, shade=4, light=2)
            pen.shape("-22,42! 22,42! 22,50! -22,50!", RED, shade=2.5)
            pen.rule("-20,44! 20,44! 20,49! -20,49!", 3.4, 90)
            pen.line("-3,31 -5,37 -10,41 | 3,31 5,37 10,41", 0.8)
        with pen.at(stretch=stretch):
            body = mirrored("0,-42! 29,-42! 23,-30 23,-17 29,-6 28,4! 0,10!")
            pen.shape(body, YELLOW, shade=8, hatch=8)
            pen.line("-19,-33 -16,-22 -20,-8", 3.6, "#FFF8CC")
            pen.shape("-22.5,-23! 0,-19 22.5,-23! 23.4,-16.5! 0,-12 -23.4,-16.5!", GOLD, edge=0.8)
            pen.dots("-18,-18.2 -9.5,-16.2 0,-15.5 9.5,-16.2 18,-18.2", 1.7, RED)
            gadroons(pen, -4, 26, 30, GREEN)
            pen.shape(oval(0, -42, 31, 8), RED)
            mouth = oval(0, -42.3, 25.5, 5)
            pen.fill(mouth, darker(RED))
            pen.fill(oval(9, -39, 22, 5), RED, within=mouth)
            pen.stroke(mouth, 0.8, closed=True)
            pen.line("-28,-40 -18,-36.6 -4,-35.6", 1.5, lighter(RED))
        pen.shape(oval(0, 27, 10 * stretch, 3.4), YELLOW, shade=2, edge=1.2)


def blade(pen: Pen, tip: float, base: float, half: float) -> None:
    outline = mirrored(
        [Node(tip * 1j, True), Node(half + (tip + half * 1.7) * 1j, True), Node(half * 0.9 + base * 1j, True)]
    )
    pen.fill(outline, BLUE)
    pen.fill(f"0,{tip}! {-half},{tip + half * 1.7}! {-half * 0.9},{base}! 0,{base}!", lighter(BLUE))
    pen.line(f"{-half / 2},{tip + half * 1.6} {-half / 2},{base - 6}", half * 0.3, mix(SKY, WHITE, 0.4))
    pen.hatch(outline, half * 0.7)
    pen.stroke(f"0,{tip} 0,{base}", 0.8)
    pen.stroke(outline, closed=True)


def hilt(pen: Pen) -> None:
    """A lobed guard on the origin and a twisted grip, 52 long, below it."""
    pen.shape(mirrored("0,6! 5,6! 7.2,20 4,38! 0,38!"), YELLOW, shade=3.5)
    pen.line("-7,19 0,16 6,11 | -7,25 0,22 7,17 | -6,31 0,28 7,23 | -5,36 0,34 6,29", 1.4)
    pen.dots("-6.5,42 6.5,42 0,48.5", 3.6, YELLOW, edge=1.2)
    pen.circle(0, 41.5, 4.6, YELLOW, edge=1.2)
    pen.circle(0, 41.5, 1.8, RED, edge=0)
    for _ in pen.both_sides():
        pen.shape("2,-7! 11,-11 21,-11 27,-2 22,8 12,9 2,7!", YELLOW, shade=2.5)
        pen.stroke("8,4 17,5 22,-1 18,-6.5 13,-4.5 14,0 17,-1", 1.2)
    pen.shape(mirrored("0,-18! 5,-11 8.5,-1 5.5,9 0,12"), YELLOW, shade=3)
    pen.shape(oval(0, -1, 3.6, 5.4), RED, edge=0.9)


def sword(pen: Pen, x: float, y: float, length: float, turn: float = 0, scale: float = 1) -> None:
    """Point up, before turning."""
    with pen.at(x, y, scale, turn):
        guard = length / scale / 2 - 52
        blade(pen, -length / scale / 2, guard, 10)
        with pen.at(0, guard):
            hilt(pen)


def stub(pen: Pen, x: float, y: float, turn: float, size: float, colour: str) -> None:
    """What is left of a lopped branch. Its pale cut end is what makes a club of a club, even in greyscale."""
    with pen.at(x, y, size, turn):
        pen.shape("-11,6! -7,-6 -6.4,-16! 6.4,-16! 7,-6 11,6!", colour, shade=3.5)
        pen.shape("-6.8,-16 0,-19.6 6.8,-16 0,-12.6", YELLOW)


def knot(pen: Pen, x: float, y: float, size: float) -> None:
    with pen.at(x, y, size):
        pen.line("-2,-17 -9,-3 -5,12 -2,19 | 3,-15 9,0 3,15", 1.3)
        pen.shape(oval(0, 0, 5.2, 6.6), darker(CLUB_GREEN), edge=1.1)
        pen.line("-2,4 -3,-1 1,-3.6 2.4,1", 1.6, LEAF)


def club(
    pen: Pen, x: float, y: float, length: float, turn: float = 0, *, flip: bool = False, stretch: float = 1
) -> None:
    """A knotted cudgel, head up before turning. A leaf springs from the collar between its two colours."""
    outline = (
        "-11,96! -8.4,80 -8.6,52 -11,22 -15,-2 -20,-18 -19.6,-36 -24,-58 -26.5,-78 -19,-93 -8,-96 3,-100 17,-95 "
        "24,-83 23.4,-70 25,-56 20,-38 16,-10 11,22 8.6,52 8.4,80 11,96!"
    )
    with pen.at(x, y, length / 200, turn, flip, stretch):
        stub(pen, -19, -54, -52, 1.1, GREEN)
        stub(pen, 13, -20, 54, 1.05, GREEN)
        stub(pen, 17, -76, 56, 0.95, GREEN)
        stub(pen, -6, 54, -56, 0.66, RED)
        pen.fill(outline, CLUB_GREEN)
        pen.fill("-40,22! 40,22! 40,110! -40,110!", RED, within=outline)
        pen.shadow(outline, 8)
        pen.hatch(outline, 8, gap=4.2)
        pen.line("-6,-91 -18,-84 -19,-64", 4.5, mix(LEAF, WHITE, 0.3))
        pen.line("-4,32 -3.4,60 -4.4,88", 3, lighter(RED))
        pen.line("-12,-68 -13,-50 -11,-38 | 14,-52 12,-40 11,-28 | 2,34 1,52 2,68 | 4,72 3.6,82 5,91", 1.2)
        pen.stroke(outline, closed=True)
        knot(pen, 3, -70, 1)
        leaf(pen, "0,22 -2,-10 0,-48", 21, YELLOW, 3, veins=False)
        pen.shape("-13,16! 0,18 13,16! 12,26! 0,28 -12,26!", YELLOW, shade=3)
        pen.shape("-11,96 0,92.4 11,96 0,100", YELLOW)
