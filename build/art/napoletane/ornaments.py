"""Leaves, flowers, ribbons and jewels."""

import math

from art.geometry import Node, Outline, along, oval, polar, tube
from art.palette import GREEN, INK, RED, WHITE, YELLOW, darker, lighter
from art.pen import Pen


def leaf(pen: Pen, spine: Outline, width: float, colour: str, lobes: int = 0, *, veins: bool = True) -> None:
    """A leaf from stalk to tip. With lobes, which lean towards the tip, it is an acanthus or a feather."""
    steps = (lobes or 2) + 1
    stations = along(spine, 4 * steps + 1)
    sides: list[list[Node]] = []
    ribs = []
    for side in (-1j, 1j):
        edge = []
        for i in range(1, steps):
            point, direction = stations[4 * i]
            out = direction * side * width / 2 * math.sin(math.pi * (i / steps) ** 0.9) ** 0.7
            if lobes:
                behind = stations[4 * i - 1][0]
                ahead, onwards = stations[4 * i + 2]
                tip = ahead + out / direction * onwards
                edge += [Node(behind + out * 0.88), Node(tip, True), Node(stations[4 * i + 1][0] + out * 0.58, True)]
                ribs.append([stations[4 * i - 3][0], behind + out * 0.36, stations[4 * i + 1][0] + out * 0.6])
            else:
                edge.append(Node(point + out))
        sides.append(edge)
    midrib = [point for point, _ in stations[::2]]
    outline = [Node(midrib[0], True), *sides[0], Node(midrib[-1], True), *reversed(sides[1])]
    pen.fill(outline, colour)
    pen.fill(
        [Node(midrib[0], True), *midrib[1:-1], Node(midrib[-1], True), *reversed(sides[1])], darker(colour), opacity=0.5
    )
    pen.stroke(outline, None if width * pen.scale > 26 else 1.05 / pen.scale, closed=True)
    pen.line(midrib[::2] if lobes > 2 else midrib, 0.7 + width / 36)
    for rib in ribs if veins else ():
        pen.line(rib, 0.5 + width / 70)


def acanthus(pen: Pen, spine: Outline, width: float, colour: str, pairs: int = 4) -> None:
    """A baroque leaf: rounded leaflets that peel away from a curling stalk."""
    stations = along(spine, 2 * pairs + 4)
    pen.shape(tube(spine, [width * 0.2, width * 0.42, width * 0.36, width * 0.3, 0.5]), colour, shade=3)
    for pair in reversed(range(pairs)):
        reach = width / 2 * (1 - 0.45 * abs(pair / pairs - 0.3))
        (root, _), (middle, heading), (top, onwards) = (stations[2 * pair + k] for k in (0, 2, 4))
        for side in (-1j, 1j):
            rib = [root, middle + heading * side * reach * 0.42, top + onwards * side * reach * 1.15]
            sizes = [reach * share for share in (0.1, 0.4, 0.62, 0.72, 0.55, 0.02)]
            pen.shape(tube(rib, sizes), colour, shade=reach / 5, edge=1.2)
            pen.line(rib, 0.9)


def sprig(pen: Pen, spine: Outline, pairs: int, size: float, colour: str = GREEN, spread: float = 34) -> None:
    """A laurel branch from its cut end to its tip."""
    stations = along(spine, pairs + 1)
    pen.stroke(spine, size / 11)
    tip, direction = stations[-1]
    leaf(pen, [tip - direction * size * 0.2, tip + direction * size * 0.8], size * 0.36, lighter(colour))
    for i, (point, direction) in enumerate(reversed(stations[1:-1])):
        for side in (1, -1):
            end = point + direction * polar(size * min(1, 0.8 + 0.08 * i), side * spread)
            leaf(pen, [point, end], size * 0.36, colour if side > 0 else lighter(colour))


def flower(pen: Pen, x: float, y: float, radius: float, colour: str = YELLOW, heart: str = RED) -> None:
    with pen.at(x, y, radius / 10):
        for petal in range(5):
            with pen.at(turn=72 * petal):
                pen.shape("0,0! -4.8,-6 -2.6,-9.8 0,-9.3 2.6,-9.8 4.8,-6", colour, edge=0.7)
                pen.line("0,-3 0,-7.5", 0.6)
        pen.circle(0, 0, 3.2, heart, edge=0.7)


def jewel(pen: Pen, x: float, y: float, radius: float, colour: str = RED) -> None:
    """A stone in a gold setting."""
    pen.circle(x, y, radius, YELLOW, edge=1)
    pen.circle(x, y, radius * 0.62, colour, edge=0.7)
    pen.circle(x - radius * 0.2, y - radius * 0.2, radius * 0.18, WHITE, edge=0)


def band(pen: Pen, spine: Outline, width: float, colour: str, studs: int = 0, stud: str = YELLOW) -> None:
    """A belt, strap or hem, with evenly spaced studs."""
    pen.shape(tube(spine, [width]), colour, shade=width / 5 if width > 6 else 0, edge=None if width > 6 else 1)
    if studs:
        pen.dots([point for point, _ in along(spine, 2 * studs + 1)[1::2]], width * 0.2, stud)


def ribbon(pen: Pen, outline: Outline, folds: str = "", colour: str = RED) -> None:
    pen.shape(outline, colour, shade=4, light=2.5, hatch=5)
    if folds:
        pen.line(folds, 1)


def bow(pen: Pen, x: float, y: float, colour: str = RED, scale: float = 1) -> None:
    with pen.at(x, y, scale):
        for _ in pen.both_sides():
            pen.shape("0,0! 7,7 10,17! 6,14! 2,18! 2,9", darker(colour), edge=1)
            pen.shape("0,0! 6,-7 12,-6 12,2 6,3", colour, edge=1)
            pen.line("2,-1 8,-2", 1, INK)
        pen.shape(oval(0, 0, 2.8, 3.4), colour, edge=1)
