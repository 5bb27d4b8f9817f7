"""Hair, beards and plumes."""

from art.francesi.cloth import between, spanned
from art.geometry import Outline, along, points, polar, scalloped, tube
from art.palette import INK, darker, lighter, mix
from art.pen import Pen

BLOND = "#EDB73E"
GINGER = "#C8601E"
AUBURN = "#9A3A1C"
CHESTNUT = "#74451F"
RAVEN = "#332B38"
SILVER = "#D3D7DF"
SNOW = "#F1F0EE"


def tress(pen: Pen, first: Outline, second: Outline, colour: str, strands: int = 5) -> None:
    """Hair combed between two curves that both run from root to tip."""
    pen.shape(spanned(first, second), colour, shade=2.5)
    for i in range(strands):
        pen.line(between(first, second, (i + 1) / (strands + 1)), 0.9, mix(colour, INK, 0.65))
        if i % 2 == 0:
            pen.line(between(first, second, (i + 0.5) / (strands + 1))[1:-1], 1.3, lighter(colour))


def curls(pen: Pen, centres: Outline, radius: float, colour: str) -> None:
    for i, centre in enumerate(points(centres)):
        pen.circle(centre.real, centre.imag, radius, colour, edge=1)
        spiral = [centre + polar(radius * (0.85 - 0.13 * step), 70 * i + 75 * step) for step in range(6)]
        pen.stroke(spiral, 0.9, lighter(colour) if colour == RAVEN else mix(colour, INK, 0.55))


def plait(pen: Pen, spine: Outline, links: int, width: float, colour: str) -> None:
    for i, (point, direction) in enumerate(along(spine, links)[::-1]):
        lean = direction * polar(width * 0.75, 35 if i % 2 else -35)
        middle = point - direction * 1j * width * (0.16 if i % 2 else -0.16)
        pen.shape(tube([middle - lean, middle + lean], (0, width * 0.62, width * 0.62, 0)), colour, edge=0.9)
        pen.line([middle - lean * 0.6, middle + lean * 0.6], 1.2, lighter(colour))


def moustache(pen: Pen, wing: str, colour: str) -> None:
    """Two wings under the nose of a three-quarter face, the far one foreshortened."""
    for flip, stretch in ((True, 0.8), (False, 1.0)):
        with pen.at(-6.5, 20, flip=flip, stretch=stretch):
            pen.shape(wing, colour, edge=1)
            pen.line("2,0.5 8,2 14,3.5", 0.8, darker(darker(colour)))


def plume(pen: Pen, quill: str, width: float, colour: str) -> None:
    """An ostrich feather."""
    stations = along(quill, 9)
    swell = (0.1, 0.45, 0.7, 0.9, 1, 1, 0.9, 0.65, 0)
    offsets = [direction * 0.5j * width * size for (_, direction), size in zip(stations, swell, strict=True)]
    left = [point - offset for (point, _), offset in zip(stations, offsets, strict=True)]
    right = [point + offset for (point, _), offset in zip(stations, offsets, strict=True)]
    pen.shape(scalloped(left, 9, 1.5) + scalloped(right[::-1], 8, 1.5)[1:-1], colour, shade=3, edge=1.1)
    for i in range(1, 7):
        for side in (left, right):
            pen.line([stations[i][0], side[i + 1]], 0.9, darker(darker(colour)))
    pen.line(quill, 1.4)
