"""What the hands do in each mood, in the coordinates of a face. They keep off the eyes and the mouth."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from art.geometry import mirrored, oval, tube
from art.palette import INK, RED, WHITE, mix
from art.pen import Pen
from art.table.moods import water
from art.table.ornament import GOLD, WINE

Gesture = Callable[[Pen, str], None]  # takes the colour of the skin

WOOD = "#E2A95C"
FINGER = 6.6


def _flesh(pen: Pen, skin: str, parts: Sequence[tuple[str, float]], creases: str) -> None:
    """Strokes, each with its width. All outlines go down before any skin, so that the parts join."""
    for rim, colour in ((4.2, INK), (0, skin)):
        for spine, width in parts:
            pen.stroke(spine, width + rim, colour)
    pen.line(creases, 1.7, mix(skin, INK, 0.65))


def _palm(pen: Pen, skin: str, *, spread: bool) -> None:
    """A right hand, fingers up."""
    fingers = (
        "-7,-2 -14,-23|-2,-2 -5,-29|2,-2 5,-28|7,-2 13,-21|-8,4 -21,-3"
        if spread
        else "-7,-2 -9,-24|-2,-2 -3,-29|2,-2 3,-28|7,-2 9,-22|-8,4 -13,-9"
    )
    parts = [*((finger, FINGER) for finger in fingers.split("|")), ("0,-1 0,7", 21)]
    _flesh(pen, skin, parts, "-6,-20 -5.2,-13 -4.6,-7|0,-23 0,-15 0,-8|6,-20 5.2,-13 4.6,-7")


def _grip(pen: Pen, skin: str, *more: str) -> None:
    """A fist seen from the side, round whatever is upright in it. `more` are fingers that stand out."""
    curled = [(f"-7,{y} 6,{y}", FINGER) for y in (-8, -2, 4, 10)]
    parts = [*curled, ("5,-2 5,8", 17), *((finger, FINGER + 1) for finger in more)]
    _flesh(pen, skin, parts, "-11,-5 -4,-5 3,-5|-11,1 -4,1 3,1|-11,7 -4,7 3,7")


def _shaking(pen: Pen, x: float, y: float, colour: str) -> None:
    with pen.at(x, y):
        pen.line("0,-8 3,0 2,8|6,-12 10,-1 8,10", 2.8, colour)


def wooden_spoon(pen: Pen, skin: str) -> None:
    with pen.at(54, 44, turn=9):
        pen.shape(tube("-2,24 -2,-10 -2,-44", (7, 7)), WOOD)
        pen.shape(oval(-2, -58, 14, 20), WOOD, shade=3)
        pen.fill(oval(-2, -59, 8.5, 13.5), mix(WOOD, "#7A4A22", 0.5))
        _grip(pen, skin)


def walking_stick(pen: Pen, skin: str) -> None:
    with pen.at(54, 44, turn=6):
        for width, colour in ((12, INK), (7.4, WOOD)):
            pen.stroke("-2,22 -2,-20 -2,-56 7,-68 18,-62 19,-50", width, colour)
        _grip(pen, skin)


def red_card(pen: Pen, skin: str) -> None:
    with pen.at(58, 30, turn=10):
        pen.shape("-17,-54! 17,-54! 17,-8! -17,-8!", "#F0242C", light=3)
        _grip(pen, skin, "0,-6 -2,-17")


def fan(pen: Pen, skin: str) -> None:
    with pen.at(44, 54, turn=22):
        for number, turn in enumerate(range(-45, 46, 15)):
            with pen.at(turn=turn):
                pen.shape(mirrored("0,0! 6.5,-46! 0,-51"), GOLD if number % 2 else RED, edge=1.6)
        with pen.at(0, 2, 0.8):
            _grip(pen, skin)


def lens(pen: Pen, skin: str) -> None:
    with pen.at(54, 46, turn=10):
        pen.stroke("-2,16 -2,-26", 8, INK)
        pen.circle(-2, -42, 20, GOLD)
        pen.circle(-2, -42, 14.5, "#CDEBFF", edge=1.6)
        pen.line("-12,-41 -9,-49 -1,-52", 3.4, WHITE)
        _grip(pen, skin)


def hands_on_cheeks(pen: Pen, skin: str) -> None:
    for _ in pen.both_sides():
        with pen.at(37, 42, turn=16, scale=0.92):
            _palm(pen, skin, spread=False)


def hands_in_hair(pen: Pen, skin: str) -> None:
    for _ in pen.both_sides():
        with pen.at(47, -20, turn=-38):
            _flesh(pen, skin, [("0,8 -8,22 -24,42", 14)], "-8,12 -3,14 3,14")
            _palm(pen, skin, spread=False)


def pinched_fingers(pen: Pen, skin: str) -> None:
    """*Ma che vuoi?*"""
    fingers = ("-10,0 -9,-14 -3,-27", "-3,0 -3,-15 -1,-30", "4,0 4,-15 1,-30", "10,2 10,-12 3,-26")
    for _ in pen.both_sides():
        with pen.at(55, 42, 0.95, turn=10):
            parts = [*((finger, FINGER) for finger in fingers), ("-3,4 3,4", 21)]
            _flesh(pen, skin, parts, "-7,-3 -6,-16 -2,-29|0.5,-6 0.5,-18 0,-31|7,-3 7,-15 2,-29|-9,7 -3,1 0,-8")
            _shaking(pen, 10, -26, INK)


def hands_up(pen: Pen, skin: str) -> None:
    for _ in pen.both_sides():
        with pen.at(58, 44, turn=20, scale=0.8):
            _palm(pen, skin, spread=True)


def fists_up(pen: Pen, skin: str) -> None:
    for _ in pen.both_sides():
        with pen.at(62, 14, turn=12):
            _flesh(pen, skin, [("3,10 1,34", 15)], "-3,18 2,19 8,18")
            _grip(pen, skin)


def thumb_up(pen: Pen, skin: str) -> None:
    with pen.at(55, 42, 1.2, turn=-4):
        _grip(pen, skin, "6,-6 5,-15 8,-23")


def toast(pen: Pen, skin: str) -> None:
    bowl = mirrored("0,-54! 13,-54! 15,-38 9,-25 0,-22")
    with pen.at(57, 40, turn=10), pen.at(-2):
        pen.shape("-2,-24! 2,-24! 2,17! 11,21! -11,21! -2,17!", WHITE, edge=2)
        pen.fill(bowl, WHITE)
        pen.fill("-20,-42! 20,-48! 20,0! -20,0!", WINE, within=bowl)
        pen.stroke(bowl, closed=True)
        with pen.at(2, 0, 0.85):
            _grip(pen, skin)


def handkerchief(pen: Pen, skin: str) -> None:
    with pen.at(42, 34, turn=-20):
        pen.shape("-4,-4! -16,-16 -12,-28! -3,-23 6,-30! 12,-18 6,-4!", WHITE, shade=3, edge=2)
        pen.shape("-6,8! -16,22 -14,36! 0,31 12,36! 12,20 6,8!", WHITE, shade=4, edge=2)
        with pen.at(scale=0.85):
            _grip(pen, skin)


class Manner(NamedTuple):
    """One sitter's gesture for each mood."""

    sly: Gesture = lens  # not a wagging finger, which at a small size looks like a rude one
    caught: Gesture = hands_on_cheeks
    delighted: Gesture = hands_up
    downcast: Gesture | None = None

    def draw(self, pen: Pen, mood: str, skin: str) -> None:
        """Over everything else."""
        if gesture := self._asdict().get(mood):
            gesture(pen, skin)
        water(pen, mood)
