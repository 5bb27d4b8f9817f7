"""Flat things that belong to a surface, so that cards may lie over them: a net, a wind rose, spilt flour."""

from collections.abc import Callable

from art.geometry import corners, polar, star
from art.palette import WHITE
from art.places import parts
from art.places.brush import BRASS, Brush, box, egg, spelled


def net() -> Brush:
    """Thrown over a top left corner."""
    p = Brush(480, 400)

    def knot(a: float, b: float) -> complex:
        """The `b`th from the corner, along the `a`th spoke."""
        spot = polar(b * 25 * (1 + 0.07 * polar(1, 9 * a).imag), a * 2.5 + polar(1.4, 50 * b).real)
        return complex(spot.real * 1.14 - 40, spot.imag * 0.94 - 40)

    cords = []
    for start in range(-16, 54, 2):
        for way in (1, -1):
            if len(run := [knot(start + way * b, b) for b in range(2, 17) if -2 <= start + way * b <= 38]) > 1:
                cords.append(spelled(*run).replace(" ", "! "))
    with p.at(2, 3):
        p.wire("|".join(cords), 2, "#081418", 0.4)
    p.wire("|".join(cords), 1.3, "#B86C40", 0.8)
    parts.rope(p, spelled(*(knot(a, 16) for a in range(-2, 40, 2))), 4, "#B89868")
    for a in range(5, 36, 6):
        with p.at(knot(a, 16).real, knot(a, 16).imag, turn=a * 2.5):
            p.raised(box(-8, -13, 16, 26, 7), "#D8642C")
    return p


def wind_rose() -> Brush:
    p = Brush(384, 384)
    with p.at(192, 192, 0.53):
        for _ in p.around(32):
            p.wire("0,-60 0,-358", 1, "#C8B480", 0.2)
        for radius, width, dash in ((236, 1.4, ""), (227, 9, "1.4 10.487"), (218, 1, ""), (120, 1, "")):
            p.ring(radius, width, "#C8B480", 0.5, dash)
        for reach, start, count in ((150, 22.5, 8), (200, 45, 4), (300, 0, 4)):
            for _ in p.around(count, start):
                p.fill(f"0,0! 0,{-reach}! {reach / 8},{-reach / 8}!", "#C8B480", opacity=0.36)
                p.fill(f"0,0! 0,{-reach}! {-reach / 8},{-reach / 8}!", "#081838", opacity=0.3)
    return p


def coast() -> Brush:
    """The heel of Italy on a chart's left, and the lighthouse at its tip."""
    p = Brush(1024, 576)
    land = corners(
        "-20,60 24,78 50,112 92,128 108,160 150,176 166,204 204,232 214,262 240,296 246,330 232,356 230,398 214,430 "
        "208,466 184,452 158,448 136,420 142,392 124,372 122,340 96,322 56,324 30,306 -20,300"
    )
    for width in (76, 46, 20):
        p.hem(land, width, "#58A0D0", 0.1)
    p.shape(land, "#6C7050", edge=1.6, ink="#C8B480")
    for x, y in ((40, 170), (84, 216), (44, 250), (130, 262), (170, 380)):
        p.wire(f"{x - 12},{y}! {x - 4},{y - 10}! {x + 2},{y - 2}! {x + 7},{y - 7}! {x + 14},{y}!", 1.4, "#383C28")
    for spread in (60, 96):
        p.fade(
            f"214,236! 1020,{130 - spread}! 1020,{130 + spread}!",
            "#FFE8A0 0.12",
            "#FFE8A0 0.05",
            "#FFE8A0 0",
            across=True,
        )
    with p.at(214, 318):
        p.fade("-17,0! -10,-70! 10,-70! 17,0!", "#B8B4A4", "#787C88", across=True)
        p.fill("-15,-16! -13.4,-32! 13.4,-32! 15,-16!", "#A83430")
        p.fill("-12,-46! -11,-60! 11,-60! 12,-46!", "#A83430")
        p.glow(0, -81, 34, "#FFE090", 0.6)
        p.fill(box(-8, -89, 16, 16), "#F0D070")
        p.fill("-12,-89! 0,-101! 12,-89!", "#A83430")
        p.wire("-14,-72 14,-72", 3, "#282C38")
    return p


def flour() -> Brush:
    p = Brush(384, 256)
    for x, y, radius in ((150, 128, 120), (240, 120, 110), (190, 150, 80)):
        p.glow(x, y, radius, "#FFF4DC", 0.07)
    for _ in range(160):
        spot = polar(120 * p.rng.random() ** 0.7, p.rng.uniform(0, 360))
        p.fill(star(192 + spot.real * 1.5, 128 + spot.imag, 1.2, 1, 2), "#FFF4DC", opacity=0.35)
    for n, (x, y) in enumerate(((130, 150), (158, 166), (166, 136), (214, 176), (104, 178))):
        p.circle(x + 1, y + 3, 11, "#603814", edge=0)
        parts.orecchietta(p, x, y, n, 1.15)
    return p


def volcano_label() -> Brush:
    p = Brush(128, 128)
    with p.at(64, 64, turn=-14):
        p.ball(0, 0, 56, "#2C7488", 0)
        p.ring(51, 2, "#C8B078")
        p.circle(20, -20, 11, "#C89838", edge=0)
        p.fill("-42,22! -16,-14! -6,-8! 2,-12! 42,22! 0,46", "#183040")
    return p


def temple_label() -> Brush:
    p = Brush(192, 128)
    with p.at(96, 64, turn=9):
        p.flat(box(-62, -36, 124, 72, 6), "#3C7848", 0)
        p.hem(box(-56, -30, 112, 60, 4), 1.6, "#C8B078")
        p.wire("-30,16 30,16", 18, "#C8B078", 1, "5 6")
        p.fill("-34,3! 0,-20! 34,3!", "#C8B078")
    return p


def petals() -> Brush:
    p = Brush(448, 320)
    for n in range(16):
        with p.at(p.rng.uniform(20, 428), p.rng.uniform(20, 300), p.rng.uniform(0.5, 0.8), p.rng.uniform(0, 360)):
            p.cast(parts.PETAL, 3, 0.12)
            p.flat(parts.PETAL, "#D0849C" if n % 2 else "#C0607C", 0)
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


MARKS: dict[str, Callable[[], Brush]] = {
    each.__name__: each for each in (net, wind_rose, coast, flour, volcano_label, temple_label, petals, corner_cap)
}
