"""Curves through typed points. A point is a complex number, x + yj, with y downwards.

An outline is typed as "10,20 30,25! 40,60": the curve passes smoothly through every point, and `!` marks a corner.
"""

import cmath
import math
from bisect import bisect_left
from collections.abc import Iterable, Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple


class Node(NamedTuple):
    point: complex
    corner: bool = False


Outline = str | Sequence[Node | complex]
Bezier = tuple[complex, complex, complex, complex]


def nodes(outline: Outline) -> list[Node]:
    if not isinstance(outline, str):
        return [item if isinstance(item, Node) else Node(item) for item in outline]
    parsed = []
    for word in outline.split():
        x, y = word.rstrip("!").split(",")
        parsed.append(Node(complex(float(x), float(y)), word.endswith("!")))
    return parsed


def points(outline: Outline) -> list[complex]:
    return [node.point for node in nodes(outline)]


def corners(outline: Outline) -> list[Node]:
    """The same points joined by straight lines."""
    return [Node(point, True) for point in points(outline)]


def mirrored(half: Outline, axis: float = 0) -> list[Node]:
    """A whole outline from one side of it, reflected in the vertical line x = axis."""
    side = nodes(half)
    off_axis = [node for node in reversed(side) if abs(node.point.real - axis) > 1e-9]
    return side + [Node(2 * axis - point.conjugate(), corner) for point, corner in off_axis]


def polar(radius: float, degrees: float) -> complex:
    """The point at this angle, clockwise from three o'clock."""
    return cmath.rect(radius, math.radians(degrees))


def unit(vector: complex) -> complex:
    return vector / abs(vector) if vector else 0j


def oval(x: float, y: float, rx: float, ry: float) -> list[Node]:
    spokes = (polar(1, 30 * hour) for hour in range(12))
    return [Node(complex(x + rx * spoke.real, y + ry * spoke.imag)) for spoke in spokes]


def star(x: float, y: float, outer: float, inner: float, rays: int) -> list[Node]:
    """A star with one ray pointing up."""
    return corners([complex(x, y) + polar(inner if i % 2 else outer, 180 * i / rays - 90) for i in range(2 * rays)])


def beziers(outline: Outline, closed: bool) -> list[Bezier]:
    """The smooth curve through the points. Handles scale with their own segment, so uneven spacing makes no loops."""
    path = nodes(outline)
    count = len(path)

    def tangent(i: int) -> complex | None:
        point, corner = path[i % count]
        if corner or (not closed and i in (0, count - 1)):
            return None
        return unit(unit(point - path[i - 1].point) + unit(path[(i + 1) % count].point - point))

    segments = []
    for i in range(count if closed else count - 1):
        start, end = path[i].point, path[(i + 1) % count].point
        chord, reach = unit(end - start), abs(end - start) * 0.345
        leaving, arriving = tangent(i), tangent(i + 1)
        # A free end reflects the other end's tangent in the chord, which makes the segment an arc.
        if leaving is None:
            leaving = chord if arriving is None else chord * chord * arriving.conjugate()
        if arriving is None:
            arriving = chord * chord * leaving.conjugate()
        segments.append((start, start + leaving * reach, end - arriving * reach, end))
    return segments


def flatten(outline: Outline, closed: bool, step: float = 2.0) -> list[complex]:
    """The curve as a polyline with sides about `step` long. A closed one does not repeat its first point."""
    segments = beziers(outline, closed)
    line = []
    for a, b, c, d in segments:
        count = max(3, int(abs(d - a) / step + 0.513))
        for t in (i / count for i in range(count)):
            s = 1 - t
            line.append(s * s * (s * a + 3 * t * b) + t * t * (3 * s * c + t * d))
    return line if closed else [*line, segments[-1][3]]


def along(outline: Outline, count: int) -> list[tuple[complex, complex]]:
    """`count` evenly spaced (point, direction) pairs from one end of an open curve to the other."""
    line = flatten(outline, closed=False, step=1.0)
    lengths = [0.0, *accumulate(abs(b - a) for a, b in pairwise(line))]
    stations = []
    for i in range(count):
        distance = lengths[-1] * i / max(1, count - 1)
        k = min(max(bisect_left(lengths, distance - 1e-7), 1), len(line) - 1)
        direction = unit(line[k] - line[k - 1])
        stations.append((line[k - 1] + direction * (distance - lengths[k - 1]), direction))
    return stations


def tube(spine: Outline, widths: Iterable[float]) -> list[Node]:
    """The outline of a limb, stem or ribbon. The widths are spread evenly along the spine; the ends are cut square."""
    sizes = list(widths)
    count = max(3 * len(nodes(spine)), 2 * len(sizes) - 1)
    left, right = [], []
    for i, (point, direction) in enumerate(along(spine, count)):
        place = i / (count - 1) * (len(sizes) - 1)
        below = min(int(place), len(sizes) - 1)
        width = sizes[below] + (sizes[min(below + 1, len(sizes) - 1)] - sizes[below]) * (place - below)
        left.append(Node(point - direction * 0.5j * width, i in (0, count - 1)))
        right.append(Node(point + direction * 0.5j * width, i in (0, count - 1)))
    return left + right[::-1]


def scalloped(outline: Outline, count: int, bulge: float) -> list[Node]:
    """An open curve redrawn as `count` arcs that bulge to its left, for ruffs, curls and leaves."""
    stations = [point for point, _ in along(outline, count + 1)]
    edge = [Node(stations[0], True)]
    for a, b in pairwise(stations):
        edge += [Node((a + b) / 2 - unit(b - a) * 1j * bulge), Node(b, True)]
    return edge


def simplified(line: Sequence[complex], tolerance: float) -> list[complex]:
    """The polyline without the points that lie within `tolerance` of the line between their neighbours."""
    kept = [line[0]]
    start = 0
    for end in range(2, len(line)):
        back = unit(line[end] - line[start]).conjugate()
        if any(abs(((point - line[start]) * back).imag) > tolerance for point in line[start + 1 : end]):
            start = end - 1
            kept.append(line[start])
    return [*kept, line[-1]]
