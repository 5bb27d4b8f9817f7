"""The faces of two eights in the games where nobody wants them. Like the French Peppa, they come out at night."""

from collections.abc import Callable, Iterator

from art.francesi.courts import NIGHT
from art.francesi.peppa import cat
from art.geometry import mirrored, oval, points, scalloped, star
from art.napoletane import donna
from art.napoletane.sweep import SOOT, sweep
from art.palette import GOLD, GREEN, PAPER, RED, WHITE, darker, lighter, mix
from art.pen import FOR_CARDS, Pen, card, picture

# The paper is tinted too, so that the mark shows in the strip of a card that a fan leaves uncovered.
DUSK = "#D3C4F2"
MOON = "#FFF1B8"
SKY = mirrored("150,15! 272,15! 282,19 286,29! 286,479! 150,479!", axis=150)


def _night(pen: Pen, moon: complex, radius: float, stars: str) -> None:
    pen.shape(SKY, NIGHT, edge=2.5, ink=GOLD)
    pen.circle(moon.real, moon.imag, radius + 10, mix(NIGHT, MOON, 0.25), edge=0)
    pen.circle(moon.real, moon.imag, radius, MOON, edge=0)
    for i, spot in enumerate(points(stars)):
        pen.fill(star(spot.real, spot.imag, 5 if i % 2 else 8, 2, 4), WHITE)


def _roof(pen: Pen) -> None:
    """Green tiles in place of the fante's green plinth."""
    pen.shape("238,452! 238,404! 274,404! 274,452!", mix(RED, GOLD, 0.35), shade=6)
    pen.line("238,420 274,420 | 238,434 274,434 | 256,405 256,420 | 248,420 248,434 | 264,420 264,434", 1.2)
    pen.shape("233,396! 279,396! 279,406! 233,406!", SOOT)
    pen.shape("15,448! 285,448! 285,479! 15,479!", darker(GREEN))
    for level, colour, tiles in ((468, GREEN, 9), (454, lighter(GREEN), 10)):
        edge = scalloped(f"285,{level} 15,{level}", tiles, 8)
        pen.shape([*edge, *mirrored(f"15,{level - 10}!", axis=150)], colour)


def uomo_nero(pen: Pen) -> None:
    _night(pen, 160 + 142j, 98, "40,42 72,32 262,40 272,204 32,330 54,420 30,384 110,426")
    _roof(pen)
    sweep(pen)


def peppa(pen: Pen) -> None:
    _night(pen, 150 + 110j, 78, "40,40 66,58 262,42 244,76 270,110 34,310 206,300 82,290 210,376")
    for _ in pen.both_sides(146):
        pen.shape("146,160! 190,150! 196,132 216,120! 204,106 212,80! 190,86 178,70! 160,100!", RED, shade=4)
        pen.line("166,144 190,130 213,121 | 166,136 188,106 210,83", 1.4)
    donna.spade(pen)
    with pen.at(68, 433, 0.92, flip=True):
        cat(pen)


def _marked(draw: Callable[[Pen], None]) -> str:
    pen = Pen(coarseness=FOR_CARDS)
    draw(pen)
    return card(pen).replace(f'fill="{PAPER}"', f'fill="{DUSK}"', 1)


def drawings() -> Iterator[tuple[str, str]]:
    yield "villains/8b.svg", _marked(uomo_nero)
    yield "villains/8s.svg", _marked(peppa)
    pen = Pen(coarseness=FOR_CARDS)
    with pen.at(0, -16):
        # His own moon goes with him, or his black hat and cloak would be lost on a dark cloth.
        for radius, opacity in ((146, 0.1), (136, 0.16), (126, 0.9)):
            pen.fill(oval(152, 166, radius, radius), MOON, opacity=opacity)
        sweep(pen)
    yield "villains/uomo_nero.svg", picture(pen, 300, 450, outline=2)
