"""A pen that draws woodcuts as SVG, using only what pygame's renderer supports.

    pen = Pen()
    with pen.at(150, 200, scale=2, turn=15):
        pen.shape("0,-20! 12,0 0,20! -12,0", RED, shade=5, hatch=4, light=2)
        pen.line("0,-12 2,0 0,12")
    svg = card(pen)

Placements are applied to the points, not written as transforms. So light always comes from the card's upper left,
and every outline inherits one stroke width, which the game thickens on small cards.
"""

import math
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import pairwise

from art.clipping import difference, intersection, spans
from art.geometry import Node, Outline, beziers, flatten, nodes, oval, points, polar, simplified, unit
from art.palette import INK, PAPER, PAPER_EDGE, darker, lighter

_TOWARDS_SHADOW = 1 + 0.35j
FOR_CARDS = 2.5  # coarseness: a shadow strays by a quarter of a pixel on a card 300 wide


class Pen:
    """Collects shapes from back to front. Lengths are in the units of the current placement."""

    def __init__(self, *, coarseness: float = 1) -> None:
        """A coarser pen keeps fewer points of its shadows and brush lines, for smaller files that render sooner."""
        self._coarseness = coarseness
        self.elements: list[str] = []
        self._origin, self._x_axis, self._y_axis = 0j, 1 + 0j, 1j

    @contextmanager
    def at(
        self, x: float = 0, y: float = 0, scale: float = 1, turn: float = 0, flip: bool = False, stretch: float = 1
    ) -> Iterator[None]:
        """Draw with the origin at (x, y): widened by `stretch`, flipped left to right, then turned clockwise."""
        saved = self._origin, self._x_axis, self._y_axis
        spin = polar(scale, turn)
        origin = self.place(complex(x, y))
        x_axis = self.place(spin * (-stretch if flip else stretch)) - self._origin
        y_axis = self.place(spin * 1j) - self._origin
        self._origin, self._x_axis, self._y_axis = origin, x_axis, y_axis
        try:
            yield
        finally:
            self._origin, self._x_axis, self._y_axis = saved

    def both_sides(self, axis: float = 0) -> Iterator[int]:
        """Run a loop's body twice, the second time mirrored in x = axis."""
        yield 1
        with self.at(2 * axis, flip=True):
            yield -1

    def place(self, point: complex) -> complex:
        """Where a point of the current placement falls on the page."""
        return self._origin + point.real * self._x_axis + point.imag * self._y_axis

    @property
    def scale(self) -> float:
        return math.sqrt(abs(self._x_axis) * abs(self._y_axis))

    def shape(
        self,
        outline: Outline,
        fill: str,
        *,
        shade: float = 0,
        hatch: float = 0,
        light: float = 0,
        edge: float | None = None,
        ink: str = INK,
    ) -> None:
        """A filled, outlined shape.

        `shade` and `hatch` are the depths of the darker tone and of the engraved lines on its right, `light` that of
        the highlight on its left. `edge` fixes the outline's width (0 for none) instead of inheriting it.
        """
        path = self._curve(outline, closed=True)
        if not (shade or hatch or light):
            self.raw(f'<path d="{path}" fill="{fill}"{self._edge(edge, ink)}/>')
            return
        polygon = self._polygon(outline)
        self._fill([polygon], fill)
        if light:
            self._fill(self._crescent(polygon, -light), lighter(fill))
        if shade:
            self._fill(self._crescent(polygon, shade), darker(fill))
        if hatch:
            self.hatch(outline, hatch)
        if edge != 0:
            self.raw(f'<path d="{path}" fill="none"{self._edge(edge, ink)}/>')

    def fill(self, outline: Outline, colour: str, *, within: Outline | None = None, opacity: float = 1) -> None:
        """Flat colour with no outline, cut to the shape `within` if one is given."""
        if within is None:
            self.raw(f'<path d="{self._curve(outline, closed=True)}" fill="{colour}"{_opacity(opacity)}/>')
        else:
            self._fill(intersection(self._polygon(outline), self._polygon(within)), colour, opacity)

    def shadow(self, outline: Outline, depth: float, colour: str = INK, opacity: float = 0.25) -> None:
        """A translucent shadow inside the shape's right edge (left if `depth` is negative), to lay over a pattern."""
        self._fill(self._crescent(self._polygon(outline), depth), colour, opacity)

    def stroke(self, outline: Outline, width: float | None = None, colour: str = INK, *, closed: bool = False) -> None:
        """An even line, as wide as the outlines unless `width` is given."""
        self.raw(f'<path d="{self._curve(outline, closed)}" fill="none"{self._edge(width, colour)}/>')

    def line(self, outline: Outline, width: float = 1.2, colour: str = INK) -> None:
        """A brush line that swells to `width` and tapers at both ends. In a string, `|` starts another line."""
        parts: Sequence[Outline] = outline.split("|") if isinstance(outline, str) else [outline]
        self._fill([self._tapered(part, width) for part in parts], colour, tolerance=0.0413)

    def hatch(self, outline: Outline, depth: float, *, gap: float = 2.6, turn: float = -18, colour: str = INK) -> None:
        """Engraved wedges, up to `depth` long, running inwards from the shape's right edge."""
        gap = max(gap * self.scale, 1.7)
        wedges = []
        for i, (start, end) in enumerate(spans(self._polygon(outline), turn, gap)):
            inwards = unit(start - end)
            length = min(depth * self.scale, abs(end - start) * 0.45) * (0.78 if i % 2 else 1)
            if length > 1.013:
                wedges.append([end + inwards * 0.19j * gap, end + inwards * length, end - inwards * 0.19j * gap])
        self._fill(wedges, colour, tolerance=0)

    def rule(self, outline: Outline, gap: float, turn: float, width: float = 0.6, colour: str = INK) -> None:
        """Even parallel lines across the whole shape, at `turn` degrees on the page."""
        lines = spans(self._polygon(outline), turn, gap * self.scale)
        if lines:
            path = "".join(f"M{_numbers([a])}l{_numbers([b - a])}" for a, b in lines)
            self.raw(f'<path d="{path}" fill="none" stroke-linecap="butt"{self._edge(width, colour)}/>')

    def circle(self, x: float, y: float, radius: float, fill: str, *, edge: float | None = None) -> None:
        if not math.isclose(abs(self._x_axis), abs(self._y_axis)):
            self.shape(oval(x, y, radius, radius), fill, edge=edge)
            return
        centre = self.place(complex(x, y))
        where = f'cx="{_number(centre.real)}" cy="{_number(centre.imag)}" r="{_number(radius * self.scale)}"'
        self.raw(f'<circle {where} fill="{fill}"{self._edge(edge, INK)}/>')

    def dots(self, centres: Outline, radius: float, fill: str, *, edge: float | None = 0) -> None:
        for centre in points(centres):
            self.circle(centre.real, centre.imag, radius, fill, edge=edge)

    def raw(self, element: str) -> None:
        """Any SVG element, in page coordinates."""
        self.elements.append(element)

    def markup(self) -> str:
        return '<g stroke-linejoin="round" stroke-linecap="round">\n' + "\n".join(self.elements) + "\n</g>"

    def _placed(self, outline: Outline) -> list[Node]:
        return [Node(self.place(point), corner) for point, corner in nodes(outline)]

    def _polygon(self, outline: Outline) -> list[complex]:
        return flatten(self._placed(outline), closed=True)

    def _crescent(self, polygon: list[complex], depth: float) -> list[list[complex]]:
        return difference(polygon, [point - _TOWARDS_SHADOW * depth * self.scale for point in polygon])

    def _tapered(self, outline: Outline, width: float) -> list[complex]:
        spine = flatten(self._placed(outline), closed=False, step=1.5)
        last = len(spine) - 1
        offsets = [
            unit(spine[i + 1] - spine[i - 1]) * 0.5j * width * self.scale * math.sin(math.pi * i / last) ** 0.7
            for i in range(1, last)
        ]
        pairs = list(zip(spine[1:-1], offsets, strict=True))
        return [spine[0], *(p + o for p, o in pairs), spine[-1], *(p - o for p, o in reversed(pairs))]

    def _edge(self, width: float | None, colour: str) -> str:
        if width is None:
            return f' stroke="{colour}"'
        return f' stroke="{colour}" stroke-width="{_number(width * self.scale)}"' if width else ""

    def _curve(self, outline: Outline, closed: bool) -> str:
        segments = beziers(self._placed(outline), closed)
        path = f"M{_numbers([_snap(segments[0][0])])}"
        for a, b, c, d in segments:
            straight = abs(((b - a) * unit(d - a).conjugate()).imag) + abs(((c - a) * unit(d - a).conjugate()).imag)
            steps = [_snap(point) - _snap(a) for point in (b, c, d)]
            path += f"l{_numbers(steps[2:])}" if straight < 0.0213 else f"c{_numbers(steps)}"
        return path + "z" * closed

    def _fill(
        self, polygons: Iterable[list[complex]], colour: str, opacity: float = 1, tolerance: float = 0.113
    ) -> None:
        path = ""
        for polygon in polygons:
            kept = [
                _snap(point) for point in (simplified(polygon, tolerance * self._coarseness) if tolerance else polygon)
            ]
            if len(kept) > 2:
                steps = [b - a for a, b in pairwise(kept)]
                path += f"M{_numbers(kept[:1])}l{_numbers(steps)}z"
        if path:
            self.raw(f'<path d="{path}" fill="{colour}"{_opacity(opacity)}/>')


def card(pen: Pen, width: int = 300, height: int = 495, outline: float = 1.5) -> str:
    """A playing card: the paper, then the one group that the game shrinks and whose outlines it thickens."""
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}">\n'
        f'<rect id="paper" x="0.75" y="0.75" width="{width - 1.5}" height="{height - 1.5}" rx="16" '
        f'fill="{PAPER}" stroke="{PAPER_EDGE}" stroke-width="1.5"/>\n'
        f'<g id="art" stroke-width="{outline}">\n{pen.markup()}\n</g>\n</svg>\n'
    )


def picture(pen: Pen, width: int, height: int, outline: float = 1.5) -> str:
    """A drawing with no background."""
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}">\n'
        f'<g stroke-width="{outline}">\n{pen.markup()}\n</g>\n</svg>\n'
    )


def _opacity(opacity: float) -> str:
    return "" if opacity == 1 else f' fill-opacity="{opacity}"'


def _snap(point: complex) -> complex:
    """Round to a tenth before taking differences, so that relative steps do not drift."""
    return complex(round(point.real + 1e-6, 1), round(point.imag + 1e-6, 1))


def _number(value: float) -> str:
    return f"{round(value + 1e-6, 2) + 0.0:g}"


def _numbers(coordinates: Iterable[complex]) -> str:
    text = " ".join(f"{_number(point.real)} {_number(point.imag)}" for point in coordinates)
    return re.sub(r"\b0\.", ".", text).replace(" -", "-")
