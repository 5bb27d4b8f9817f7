"""Flat things that belong to a surface, so that cards may lie over them: a net, a wind rose, spilt flour."""

from collections.abc import Callable

from art.geometry import polar, star
from art.palette import WHITE
from art.places import parts
from art.places.brush import BRASS, Brush, box, egg, lump, spelled


def net() -> Brush:
    """Thrown over a top left corner."""
    p = Brush(480, 400)

    def knot(a: float, b: float) -> complex:
        reach = 1 + 0.07 * polar(1, 9 * a).imag
        return complex(-40, -40) + polar(b * 25 * reach, a * 2.5 + polar(1.4, 50 * b).real).real * 1.14 + 0.94j * (
            polar(b * 25 * reach, a * 2.5).imag
        )

    cords = []
    for start in range(-16, 54, 2):
        for way in (1, -1):
            if len(run := [knot(start + way * b, b) for b in range(2, 17) if -2 <= start + way * b <= 38]) > 1:
                cords.append(spelled(*run).replace(" ", "! "))
    with p.at(2, 3):
        p.wire("|".join(cords), 2, "#081418", 0.4)
    p.wire("|".join(cords), 1.3, "#C87848", 0.85)
    parts.rope(p, spelled(*(knot(a, 16) for a in range(-2, 40, 2))), 4, "#B89868")
    for a in range(5, 36, 6):
        with p.at(knot(a, 16).real, knot(a, 16).imag, turn=a * 2.5):
            p.raised(box(-8, -13, 16, 26, 7), "#D8642C")
    return p


def wind_rose() -> Brush:
    p = Brush(720, 720)
    with p.at(360, 360):
        for _ in p.around(32):
            p.wire("0,-60 0,-358", 1, "#C8B480", 0.2)
        for radius, width, dash in ((236, 1.4, ""), (227, 9, "1.4 10.487"), (218, 1, ""), (120, 1, "")):
            p.ring(radius, width, "#C8B480", 0.34, dash)
        for reach, start, count in ((150, 22.5, 8), (200, 45, 4), (300, 0, 4)):
            for _ in p.around(count, start):
                p.fill(f"0,0! 0,{-reach}! {reach / 8},{-reach / 8}!", "#C8B480", opacity=0.17)
                p.fill(f"0,0! 0,{-reach}! {-reach / 8},{-reach / 8}!", "#081838", opacity=0.3)
    return p


def coast() -> Brush:
    """The heel of Italy, on a chart's left."""
    p = Brush(320, 560)
    land = "-20,30! 40,70 110,130 170,190 222,270 236,330 214,400 200,470 160,450 116,400 104,330 60,296 -20,290!"
    for width in (64, 40, 18):
        p.hem(land, width, "#58A0D0", 0.1)
    p.shape(land, "#6C6C58", edge=1.4, ink="#C8B480")
    p.glow(232, 306, 44, "#FFE090", 0.5)
    p.fill(star(232, 306, 13, 4, 8), "#F0C850")
    return p


def flour() -> Brush:
    p = Brush(480, 320)
    for _ in range(9):
        p.glow(p.rng.uniform(130, 350), p.rng.uniform(110, 210), p.rng.uniform(60, 105), "#FFF4DC", 0.07)
    for _ in range(220):
        spot = polar(150 * p.rng.random() ** 0.7, p.rng.uniform(0, 360))
        p.fill(star(240 + spot.real * 1.5, 160 + spot.imag, 1.4, 1, 2), "#FFF4DC", opacity=0.4)
    return p


def labels() -> Brush:
    p = Brush(320, 192)
    with p.at(84, 88, turn=-14):
        p.ball(0, 0, 54, "#285868", 0)
        p.ring(49, 2, "#B8A070")
        p.circle(18, -18, 11, "#B88830", edge=0)
        p.fill("-40,20! -16,-14! -6,-8! 2,-12! 40,20! 0,38", "#183040")
    with p.at(212, 116, turn=9):
        p.flat(box(-62, -36, 124, 72, 6), "#84702C", 0)
        p.hem(box(-56, -30, 112, 60, 4), 1.6, "#502014")
        p.wire("-30,16 30,16", 18, "#502014", 1, "5 6")
        p.fill("-34,3! 0,-20! 34,3!", "#502014")
    return p


def petals() -> Brush:
    p = Brush(448, 320)
    for n in range(16):
        with p.at(p.rng.uniform(20, 428), p.rng.uniform(20, 300), p.rng.uniform(0.5, 0.8), p.rng.uniform(0, 360)):
            p.cast(parts.PETAL, 3, 0.12)
            p.flat(parts.PETAL, "#D890A0" if n % 2 else "#C87088", 0)
    for _ in range(30):
        with p.at(p.rng.uniform(8, 440), p.rng.uniform(8, 312), turn=p.rng.uniform(0, 180)):
            p.fill(egg(0, 0, 3, 1.2), WHITE, opacity=0.55)
    return p


def corner_cap() -> Brush:
    p = Brush(64, 64)
    p.raised("1,14 5,5 14,1 58,1! 46,14 22,22 14,46 1,58!", BRASS, 3)
    for x, y in ((11, 11), (40, 7), (7, 40)):
        p.ball(x, y, 2.8, "#F4D888", 0.7)
    return p


def pebbles() -> Brush:
    p = Brush(192, 128)
    for _ in range(9):
        size = p.rng.uniform(3, 9)
        p.raised(lump(p.rng, p.rng.uniform(16, 176), p.rng.uniform(16, 112), size, size * 0.8), "#A87C48", 3, 0.5)
    return p


MARKS: dict[str, Callable[[], Brush]] = {
    each.__name__: each for each in (net, wind_rose, coast, flour, labels, petals, corner_cap, pebbles)
}
