"""Plates, leaves, flowers and fruit that several places share. Each is drawn about the origin."""

from art.geometry import mirrored, polar, star
from art.palette import WHITE
from art.places.brush import CHINA, COBALT, FOLIAGE, LEMON, SILVER, STRAW, Brush, box, egg, lit, shaded, spelled

LEAF = mirrored("0,0! 11,-14 13,-32 0,-62!")
PETAL = mirrored("0,0! 9,-10 10,-20 0,-26")


def plate(p: Brush, radius: float, rim: str = COBALT, dabs: str = "", body: str = CHINA) -> None:
    with p.at(scale=radius / 90):
        p.ball(0, 0, 90, body)
        p.ring(85, 3, rim)
        for step in p.around(20 if dabs else 0):
            p.fill("0,-68! 5,-75 0,-82! -5,-75", dabs if step % 2 else rim)
        p.hollow(0, 0, 65, body)


def basket(p: Brush, radius: float) -> None:
    p.ball(0, 0, radius, shaded(STRAW, 0.25))
    p.hollow(0, 0, radius - 12, shaded(STRAW, 0.35))
    for depth in (18, 26, 34):
        p.ring(radius - depth, 5, STRAW, 0.5, "9 6")
    for _ in p.around(28):
        with p.at(0, 7 - radius, turn=-28):
            p.solid(egg(0, 0, 13, 4.6), STRAW, 0.9)


def board(p: Brush, colour: str) -> None:
    p.flat(
        "-78,-56! 44,-56! 56,-44! 58,-13! 86,-12 93,0 86,12 58,13! 56,44! 44,56! -78,56! -86,46! -86,-46!", colour, 1.4
    )
    p.wire(
        "-80,-38 -20,-42 50,-35|-82,-12 -10,-6 70,-5|-82,16 -30,22 52,18|-78,42 0,38 48,44", 1.3, shaded(colour), 0.4
    )
    p.circle(81, 0, 4, shaded(colour, 0.75), edge=0)


def leaf(p: Brush, x: float, y: float, turn: float, size: float = 1, colour: str = FOLIAGE, fat: float = 1) -> None:
    with p.at(x, y, size, turn, stretch=fat):
        p.cast(LEAF, 5, 0.14)
        p.solid(LEAF, colour, 1)
        p.fill("0,0! 11,-14 13,-32 0,-62!", "#04240E", opacity=0.22)
        p.wire("0,-2 0,-54", 1.3, lit(colour, 0.5), 0.8)


def flower(p: Brush, x: float, y: float, size: float, colour: str, heart: str, petals: int = 5) -> None:
    with p.at(x, y, size, x * 7 + y * 3):
        for _ in p.around(petals):
            with p.at(stretch=min(1.15, 6 / petals)):
                p.shape(PETAL, colour, edge=1.2, ink=shaded(colour, 0.35))
        p.glow(0, 0, 17, heart, 0.8)
        p.circle(0, 0, 5, heart, edge=0)


def rose(p: Brush, x: float, y: float, radius: float, colour: str) -> None:
    with p.at(x, y, radius / 30, x * 5):
        p.cast(egg(0, 0, 30, 30), 4)
        for size, count in ((1, 5), (0.68, 4), (0.4, 3)):
            for _ in p.around(count, size * 100):
                with p.at(scale=size):
                    p.shape(egg(0, -15, 19, 15), lit(colour, size * 0.35), edge=1.1 / size, ink=shaded(colour, 0.3))
            p.glow(0, 0, 30 * size, shaded(colour, 0.4), 0.8)


def lemon(p: Brush, x: float, y: float, turn: float, size: float = 1) -> None:
    with p.at(x, y, size):
        with p.at(turn=turn):
            p.raised(mirrored("0,-42 6,-36 21,-23 27,0 22,22 7,34 0,38"), LEMON, 6)
            p.dots("8,8 14,-4 2,20 -8,14 13,17 -3,3", 0.9, shaded(LEMON, 0.25))
        p.glow(-9, -10, 13, WHITE, 0.6)


def half_lemon(p: Brush, x: float, y: float, radius: float) -> None:
    with p.at(x, y, radius / 30):
        p.raised(egg(0, 0, 30, 30), LEMON)
        p.circle(0, 0, 26, "#FFF8D8", edge=0)
        for _ in p.around(9):
            p.fill("0,-3! 6.5,-21! 0,-23 -6.5,-21!", "#F4D848")


def glass(p: Brush, x: float, y: float, radius: float, drink: str) -> None:
    with p.at(x, y, radius / 40):
        p.glow(14, 20, 36, drink, 0.5)
        p.fill(egg(0, 0, 40, 40), "#DCEEF4", opacity=0.42)
        p.hollow(1, 1, 31, drink)
        p.glow(11, 12, 19, lit(drink, 0.5), 0.7)
        p.ring(39, 2.4, "#F0FAFF", 0.9)
        p.ring(41, 1, "#14202C", 0.6)
        p.ring(32, 1, WHITE, 0.5)
        p.gleam(24, 3.5)


def knife(p: Brush, x: float, y: float, turn: float) -> None:
    with p.at(x, y, turn=turn):
        p.cast(box(-58, -6, 110, 12))
        p.flat("-12,-7! 62,-7! 46,5 -12,9!", SILVER)
        p.solid(box(-62, -7, 52, 14, 5), "#5A3018")
        p.dots("-50,0 -24,0", 1.8, "#E8C878")


def spoon(p: Brush, x: float, y: float, turn: float, size: float = 1, colour: str = SILVER) -> None:
    with p.at(x, y, size, turn):
        p.raised(mirrored("0,-48 11,-38 11,-22 3,-10 3,20 5,48 0,52"), colour, 4, 1)
        p.fill(egg(0, -31, 7, 12), shaded(colour, 0.4), opacity=0.5)


def mussel(p: Brush, x: float, y: float, turn: float, size: float = 1, *, opened: bool = False) -> None:
    shell = "0,-27! 11,-10 15,10 7,25 -6,24 -11,8 -7,-10"
    with p.at(x, y, size, turn):
        p.shape(shell, "#1C2440", edge=1.2, ink="#06080E")
        if opened:
            p.fill(egg(1.5, 4, 10, 18), "#9DB4D0")
            p.solid(egg(2, 6, 7, 13), "#F58A28", 0.8)
        else:
            p.wire("-6,12 2,17 10,11|-5,2 2,6 9,1", 1, "#56689C")
            p.line("-1,-18 -6,0 -5,16", 3.4, "#9CB4E0")


def orecchietta(p: Brush, x: float, y: float, kind: int, size: float = 1) -> None:
    """A little ear, with its hollow up or, one time in three, its ridged back."""
    with p.at(x, y, size, kind * 47):
        p.solid("-10,1 -5,-8 6,-8 10,0 4,8 -5,8", "#F8DC90", 0.5)
        if kind % 3:
            p.fill("-7,2! -3,-5 5,-5 7,1! 1,-1", "#B88030")
            p.fill("-7,2! 1,-1 7,1! 1,4.6", "#E4B860")
        else:
            p.wire("-4,-4 4,-5|-6,0 6,-1|-4,4 4,3", 0.8, "#C09040")


def fish(p: Brush, x: float, y: float, turn: float, size: float = 1, back: str = "#2C6496") -> None:
    body = "-66,0! -48,-13 -10,-17 30,-10 52,-3! 72,-17! 65,0! 72,17! 52,3! 28,10 -10,16 -48,12"
    with p.at(x, y, size, turn):
        p.raised(body, "#D4E2EC")
        p.fill("-64,-2! -48,-13 -10,-17 30,-10 52,-3! 72,-17! 65,0! 20,-1 -20,-3", back, opacity=0.9)
        p.wire("-24,-14 -20,-6|-10,-15 -6,-6|4,-14 8,-5|18,-11 22,-4|-40,-11 -35,0 -40,11", 1.4, shaded(back, 0.6))
        p.shape("-32,3! -14,3! -18,10!", "#9CB0C4", edge=0)
        p.circle(-52, -2, 4, "#FFF4D0", edge=0.8)
        p.circle(-52, -2, 2, "#10141C", edge=0)


def rope(p: Brush, outline: str, width: float, colour: str = "#D8BC84") -> None:
    p.rod(outline, width, colour)
    p.wire(outline, width, shaded(colour, 0.55), 0.55, f"{width * 0.2} {width * 0.6}")


def spiral(inner: float, outer: float, turns: float) -> str:
    steps = round(turns * 8)
    return spelled(*(polar(inner + (outer - inner) * step / steps, 45 * step) for step in range(steps + 1)))


def flame(p: Brush, radius: float) -> None:
    p.glow(0, 0, radius * 2.4, "#FFB030", 0.95)
    with p.at(scale=radius / 14, turn=25):
        p.fill(mirrored("0,-24! 7,-8 9,3 0,11"), "#FFD860")
        p.fill(mirrored("0,-13! 5,1 0,7"), WHITE)


def sparkle(p: Brush, x: float, y: float, size: float, opacity: float = 0.9) -> None:
    p.fill(star(x, y, size, size * 0.22, 4), WHITE, opacity=opacity)


def writing(p: Brush, x: float, y: float, width: float, lines: int, gap: float = 8, colour: str = "#4A3C50") -> None:
    """No words, since the pictures serve every language."""
    for line in range(lines):
        end = x + width * (1 - line * 7 % 4 / 14)
        p.wire(f"{x},{y + line * gap} {end},{y + line * gap}", 1.7, colour, 0.7, f"{7 + line * 5 % 9} 3 5 2")
