"""Polygon arithmetic. The renderer has no clip paths, so shadows, stripes and hatching are cut to shape here."""

from collections.abc import Sequence

import numpy as np

Polygon = Sequence[complex]

# Moving one polygon by a hair keeps its corners off the other's sides, where crossings are ambiguous.
_NUDGE = 0.001237 + 0.000713j


def contains(polygon: Polygon, point: complex) -> bool:
    inside = False
    for a, b in zip(polygon, [*polygon[1:], polygon[0]], strict=True):
        if (a.imag > point.imag) != (b.imag > point.imag):
            inside ^= point.real < a.real + (point.imag - a.imag) * (b.real - a.real) / (b.imag - a.imag)
    return inside


def intersection(polygon: Polygon, other: Polygon) -> list[list[complex]]:
    return _clip(polygon, [point + _NUDGE for point in other], keep_inside=True)


def difference(polygon: Polygon, other: Polygon) -> list[list[complex]]:
    """What is left of `polygon` outside `other`, which must not lie wholly within it."""
    return _clip(polygon, [point + _NUDGE for point in other], keep_inside=False)


def spans(polygon: Polygon, degrees: float, gap: float) -> list[tuple[complex, complex]]:
    """The parts inside the polygon of parallel lines `gap` apart, each as (entry, exit)."""
    turn = complex(np.exp(1j * np.radians(degrees)))
    a = np.array(polygon) / turn
    b = np.roll(a, -1)
    found = []
    for y in np.arange(a.imag.min() + gap * 0.513, a.imag.max(), gap):
        cut = (a.imag > y) != (b.imag > y)
        xs = np.sort(a.real[cut] + (y - a.imag[cut]) * (b - a).real[cut] / (b - a).imag[cut])
        found += [(complex(x0, y) * turn, complex(x1, y) * turn) for x0, x1 in zip(xs[::2], xs[1::2], strict=True)]
    return found


def _crossings(first: Polygon, second: Polygon) -> list[tuple[float, float, complex]]:
    """Where the outlines cross: how far round each, counted in sides, and the point."""
    p, q = np.array(first)[:, None], np.array(second)[None, :]
    dp, dq = np.roll(p, -1, 0) - p, np.roll(q, -1, 1) - q
    with np.errstate(divide="ignore", invalid="ignore"):
        area = (dp.conj() * dq).imag
        s, t = ((q - p).conj() * dq).imag / area, ((q - p).conj() * dp).imag / area
    hits = np.argwhere((s >= 0) & (s < 1) & (t >= 0) & (t < 1))
    return [(float(i + s[i, j]), float(j + t[i, j]), complex(p[i, 0] + dp[i, 0] * s[i, j])) for i, j in hits]


def _clip(first: Polygon, second: Polygon, keep_inside: bool) -> list[list[complex]]:
    """Greiner-Hormann clipping: follow one outline to a crossing, change to the other, and repeat until closed."""
    crossings = _crossings(first, second)
    starts_kept = (contains(second, first[0]) == keep_inside, contains(first, second[0]))
    if not crossings:
        return [list(first)] if starts_kept[0] else [list(second)] if starts_kept[1] and keep_inside else []
    total = len(crossings)
    places = ([crossing[0] for crossing in crossings], [crossing[1] for crossing in crossings])
    orders = [sorted(range(total), key=place.__getitem__) for place in places]
    unvisited = set(range(total))
    pieces = []
    while unvisited:
        here, side = min(unvisited), 0
        piece: list[complex] = []
        while here in unvisited:
            unvisited.remove(here)
            polygon, rank = (first, second)[side], orders[side].index(here)
            forwards = starts_kept[side] == (rank % 2 == 1)
            there = orders[side][(rank + (1 if forwards else -1)) % total]
            low, high = (places[side][k] for k in ((here, there) if forwards else (there, here)))
            if high < low:
                high += len(polygon)
            between = [polygon[i % len(polygon)] for i in range(int(low) + 1, int(high) + 1)]
            piece += [crossings[here][2], *(between if forwards else reversed(between))]
            here, side = there, 1 - side
        pieces.append(piece)
    return pieces
