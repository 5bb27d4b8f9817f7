"""Expressions, in the coordinates of a face. They are far broader than life, to be read at 50 pixels.

A portrait holds all its moods, each in groups of that class. Only the calm ones are displayed; the game swaps them.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from art.geometry import mirrored, nodes, oval, star
from art.palette import INK, WHITE, mix
from art.pen import Pen
from art.table.ornament import CREAM, PALE_GOLD

MOODS = ("calm", "blink", "sly", "caught", "delighted", "downcast")
AT_REST = ("calm", "blink")
MOUTH_INSIDE = "#6E1620"
TONGUE = "#E8706A"
WATER = "#8FD3FF"

# The right brow from its inner end. A sly face cocks the left one.
_BROWS = {
    "sly": "-11,-6 -2,-11 6,-13.5 14,-14",
    "cocked": "-10,-13 -4,-21 5,-23 14,-16",
    "caught": "-10,-25 -3,-27 6,-24 14,-17",
    "delighted": "-10,-15 -2,-21 6,-20.5 14,-14",
    "downcast": "-11,-20 -4,-14.5 5,-10.5 15,-8",
}


@dataclass(frozen=True)
class Eyes:
    skin: str
    iris: str
    white: str = WHITE
    lashes: bool = False


def each_mood(pen: Pen) -> Iterator[str]:
    """Run a loop's body once in each mood, as one layer of the portrait."""
    for mood in MOODS:
        opening = f'<g class="{mood}">' if mood == "calm" else f'<g class="{mood}" display="none">'
        pen.raw(opening)
        yield mood
        if pen.elements[-1] == opening:
            pen.elements.pop()
        else:
            pen.raw("</g>")


def backdrop(pen: Pen, mood: str, disc: str) -> None:
    """The disc behind the sitter changes too, which shows from across the room."""
    if mood in AT_REST:
        pen.fill(star(0, 0, 98, 76, 20), mix(disc, CREAM, 0.18))
    elif mood == "sly":
        pen.circle(0, 0, 99, mix(disc, "#2A1030", 0.42), edge=0)
        pen.circle(0, 0, 78, disc, edge=0)
    elif mood == "caught":
        pen.circle(0, 0, 99, "#D8232A", edge=0)
        pen.fill(star(0, 0, 99, 64, 13), WHITE)
    elif mood == "delighted":
        pen.circle(0, 0, 99, "#F7B21B", edge=0)
        pen.fill(star(0, 0, 99, 58, 18), PALE_GOLD)
    else:
        pen.circle(0, 0, 99, mix(disc, "#46587C", 0.85), edge=0)
        pen.line("-72,-44 -75,-32 -78,-20|-80,0 -83,12 -86,24|76,-48 73,-36 70,-24|86,-6 83,6 80,18", 4, "#B4C8EA")


def eye(pen: Pen, mood: str, side: int, eyes: Eyes) -> None:
    """The right eye about its own centre, or with `side` -1 the mirrored left one."""
    lid = mix(eyes.skin, "#5A2410", 0.28)
    if mood == "blink":
        pen.line("-10,1 -4,4.5 3,4.5 11,0.5", 3.8)
    elif mood == "delighted":
        pen.line("-11,4 -5,-4 4,-4.5 12,4", 5.4)
    elif mood == "caught":
        pen.shape(oval(0, -2, 10, 11.5), eyes.white, edge=2.2)
        pen.circle(-1, -1.5, 5.6, eyes.iris, edge=0)
        pen.circle(-1, -1.5, 3.4, INK, edge=0)
        pen.circle(-1 - 2 * side, -3.6, 1.5, WHITE, edge=0)
    elif mood == "sly":
        white = "-10.5,0! 11,-3! 7,5 -1,7 -7,5"
        pen.fill("-10.5,0! -4,-7 5,-8 11,-3!", lid)
        pen.shape(white, eyes.white, edge=1.2)
        pen.fill(oval(4.6 * side, 0, 5, 6), mix(eyes.iris, INK, 0.6), within=white)
        pen.stroke("-11,0 12,-3", 3.4)
    else:
        white = "-9,-5! 11,2! 6,8 -2,8.5 -8,4"
        pen.fill("-9,-5! 0,-7 8,-4 11,2!", lid)
        pen.shape(white, eyes.white, edge=1.2)
        pen.fill(oval(-0.5, 3.5, 6, 6), mix(eyes.iris, INK, 0.6), within=white)
        pen.circle(-0.5 - 2 * side, 2.5, 1.7, WHITE, edge=0)
        pen.stroke("-9.5,-5 12,2.5", 3.2)
    if eyes.lashes and mood != "caught":
        pen.line("8,1 12,-1 16,-4" if mood != "downcast" else "8,1 12,3 17,3", 2.8)


def brow(pen: Pen, mood: str, side: int, width: float, colour: str) -> None:
    pen.line(_BROWS["cocked" if mood == "sly" and side < 0 else mood], width, colour)


def mouth(pen: Pen, mood: str, lipstick: str = "") -> None:
    lips = (3, lipstick) if lipstick else (2.2, INK)
    if mood == "sly":
        opening = nodes("-14,1! -2,2 10,-1.5 20,-9! 15,3 4,8.5 -7,6.5")
        pen.fill(opening, WHITE)
        pen.line("-3,2 -3,5 -3,8|5,1 5,4 5,8|12,-2 12,1 12,5", 1.2, "#9A8C86")
        pen.stroke(opening, *lips, closed=True)
        pen.line("16,-12 21,-10 23,-5", 2)
    elif mood == "caught":
        opening = mirrored("0,-3 6,-1 9.5,8 8,17 0,18.5")
        pen.fill(opening, MOUTH_INSIDE)
        pen.fill(oval(0, 18, 7, 6), TONGUE, within=opening)
        pen.stroke(opening, *lips, closed=True)
    elif mood == "delighted":
        opening = mirrored("0,-3 11,-4 21,-7! 16,8 8,15.5 0,17")
        pen.fill(opening, MOUTH_INSIDE)
        pen.fill(oval(0, 17, 11, 8), TONGUE, within=opening)
        pen.fill("-22,-9! 22,-9! 19,-1! 0,3 -19,-1!", WHITE, within=opening)
        pen.stroke(opening, *lips, closed=True)
    else:
        pen.shape(mirrored("0,0 8,2 14,10! 7,7.5 0,7"), lipstick or MOUTH_INSIDE, edge=2, ink=lipstick or INK)
        pen.line("-5,13 0,11.5 5,13", 1.8)


def water(pen: Pen, mood: str) -> None:
    """Sweat, or a tear."""
    if mood == "caught":
        _drop(pen, 52, -52, 1.05, 32)
        _drop(pen, -56, -50, 0.8, -38)
    elif mood == "downcast":
        _drop(pen, -25, 22, 0.85, 0)


def _drop(pen: Pen, x: float, y: float, size: float, turn: float) -> None:
    with pen.at(x, y, size, turn):
        pen.shape(mirrored("0,-13! 5,-3 6.5,4 0,9"), WATER, edge=1.8, ink="#1F4E9C")
        pen.line("-2,-2 -3.4,2 -2,6", 2, WHITE)
