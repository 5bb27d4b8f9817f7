"""A pen that models things in the round, with gradients. Its light comes from the upper left, as on the cards."""

import colorsys
from collections.abc import Iterator
from random import Random

from art.geometry import Node, Outline, corners, polar
from art.palette import WHITE, mix
from art.pen import Pen, picture

CHINA, SILVER, BRASS, IRON = "#F6F0E2", "#C9D2DC", "#DDA836", "#3A3C46"
COBALT, CLAY, OLIVE_WOOD, STRAW, FOLIAGE = "#2456A8", "#C8622F", "#C98E4E", "#DDB264", "#3C9440"
LEMON, TOMATO, WINE, PASTA = "#F8D22A", "#DC3020", "#7C1230", "#F2D488"


def shaded(colour: str, depth: float = 0.4) -> str:
    """Darker and richer, with yellows leaning to red: mixing in black would make mud."""
    hue, saturation, value = colorsys.rgb_to_hsv(*(part / 255 for part in bytes.fromhex(colour[1:])))
    hue += depth * (-0.07 if 0.04 < hue < 0.19 else 0.07 if 0.19 <= hue < 0.65 else -0.02)
    rgb = colorsys.hsv_to_rgb(hue % 1, min(1, saturation + 0.3 * depth), value * (1 - depth))
    return "#" + bytes(round(255 * part) for part in rgb).hex().upper()


def lit(colour: str, share: float = 0.3) -> str:
    return mix(colour, "#FFF8DC", share)


def egg(x: float, y: float, rx: float, ry: float) -> list[Node]:
    spokes = (polar(1, 60 * step) for step in range(6))
    return [Node(complex(x + rx * spoke.real, y + ry * spoke.imag)) for spoke in spokes]


def box(x: float, y: float, width: float, height: float, radius: float = 0) -> list[Node]:
    """From its top left corner."""
    ends = [complex(x, y), complex(x + width, y), complex(x + width, y + height), complex(x, y + height)]
    if not radius:
        return corners(ends)
    outline = []
    for end, way in zip(ends, (1, 1j, -1, -1j), strict=True):
        outline += [Node(end + way * 1j * radius, True), Node(end + way * (0.29 + 0.29j) * radius)]
        outline.append(Node(end + way * radius, True))
    return outline


def lump(rng: Random, x: float, y: float, rx: float, ry: float, rough: float = 0.15, count: int = 8) -> list[Node]:
    spokes = (polar(1 + rng.uniform(-rough, rough), 360 * step / count) for step in range(count))
    return [Node(complex(x + rx * spoke.real, y + ry * spoke.imag)) for spoke in spokes]


def heap(count: int, radius: float) -> list[tuple[float, float, float]]:
    """Evenly packed (x, y, turn), outermost first, so that the middle lies on top."""
    spots = [(polar(radius * (n / (count - 1)) ** 0.5, 137.5 * n), n * n * 47 % 360) for n in range(count)]
    return [(spot.real, spot.imag, turn) for spot, turn in reversed(spots)]


class Brush(Pen):
    def __init__(self, width: int = 200, height: int = 200) -> None:
        super().__init__(coarseness=3)
        self.width, self.height = width, height
        self.rng = Random(7)
        self._paints: dict[str, str] = {}

    def svg(self) -> str:
        self.elements.insert(0, f"<defs>{''.join(self._paints.values())}</defs>")
        return picture(self, self.width, self.height)

    def solid(self, outline: Outline, colour: str, edge: float = 1.2) -> None:
        """Something that bulges."""
        self.shape(outline, self._dome(colour), edge=edge, ink=shaded(colour, 0.68))

    def flat(self, outline: Outline, colour: str, edge: float = 1.1) -> None:
        paint = self._gradient("linear", 'x1="0%" y1="0%" x2="100%" y2="100%"', lit(colour, 0.14), shaded(colour, 0.14))
        self.shape(outline, paint, edge=edge, ink=shaded(colour, 0.62))

    def ball(self, x: float, y: float, radius: float, colour: str, edge: float = 1.2) -> None:
        self._disc(x, y, radius, self._dome(colour), self._edge(edge, shaded(colour, 0.68)))

    def hollow(self, x: float, y: float, radius: float, colour: str, edge: float = 0) -> None:
        """The inside of a bowl, which is lit on the far side."""
        paint = self._gradient("radial", 'cx="62%" cy="64%" r="68%"', lit(colour, 0.1), colour, shaded(colour, 0.45))
        self._disc(x, y, radius, paint, self._edge(edge, shaded(colour, 0.6)))

    def glow(self, x: float, y: float, radius: float, colour: str, opacity: float) -> None:
        stops = (f"{colour} {opacity * share:.2f}" for share in (1, 0.6, 0.2, 0))
        self._disc(x, y, radius, self._gradient("radial", 'cx="50%" cy="50%" r="50%"', *stops), "")

    def fade(self, outline: Outline, *stops: str, across: bool = False) -> None:
        """From top to bottom, or left to right. A stop is a colour, and after a space perhaps its opacity."""
        way = 'x2="100%" y2="0%"' if across else 'x2="0%" y2="100%"'
        self.fill(outline, self._gradient("linear", f'x1="0%" y1="0%" {way}', *stops))

    def cast(self, outline: Outline, height: float = 4, opacity: float = 0.2) -> None:
        """A shadow on another part of the same drawing."""
        for share in (0.5, 1):
            step = complex(0.6, 1) * height * share * self.scale
            self._origin += step
            self.fill(outline, "#140608", opacity=opacity)
            self._origin -= step

    def raised(self, outline: Outline, colour: str, height: float = 4, edge: float = 1.2) -> None:
        self.cast(outline, height)
        self.solid(outline, colour, edge)

    def wire(self, outline: str, width: float, colour: str, opacity: float = 1, dash: str = "") -> None:
        """Even lines, parted by `|`. `dash` is the length of a stitch and of its gap."""
        path = "".join(self._curve(part, closed=False) for part in outline.split("|"))
        self.raw(f'<path d="{path}" fill="none"{self._line(width, colour, opacity, dash)}/>')

    def hem(self, outline: Outline, width: float, colour: str, opacity: float = 1, dash: str = "") -> None:
        self.raw(f'<path d="{self._curve(outline, True)}" fill="none"{self._line(width, colour, opacity, dash)}/>')

    def ring(self, radius: float, width: float, colour: str, opacity: float = 1, dash: str = "") -> None:
        self._disc(0, 0, radius, "none", self._line(width, colour, opacity, dash))

    def rod(self, outline: str, width: float, colour: str) -> None:
        """A round bar or stem."""
        self.wire(outline, width + 2, shaded(colour, 0.65))
        self.wire(outline, width, shaded(colour, 0.14))
        with self.at(-width * 0.12, -width * 0.14):
            self.wire(outline, width * 0.4, lit(colour, 0.3))

    def gleam(self, radius: float, width: float = 3, opacity: float = 0.75) -> None:
        """The highlight on something round and glossy at the origin."""
        self.wire(spelled(*(polar(radius, turn) for turn in (200, 225, 250))), width, WHITE, opacity)

    def around(self, count: int, start: float = 0) -> Iterator[int]:
        for step in range(count):
            with self.at(turn=start + 360 * step / count):
                yield step

    def wrapped(self, x: float, y: float, reach: float, *, down: bool = True) -> Iterator[None]:
        """Draw at (x, y), and again wherever that shows on the opposite side of a repeating tile."""
        for at_x in (x - self.width, x, x + self.width):
            for at_y in (y - self.height, y, y + self.height) if down else (y,):
                if -reach < at_x < self.width + reach and -reach < at_y < self.height + reach:
                    state = self.rng.getstate()
                    with self.at(at_x, at_y):
                        yield
                    self.rng.setstate(state)

    def ground(self, colour: str) -> None:
        self.fill(box(-4, -4, self.width + 8, self.height + 8), colour)

    def band(self, top: float, depth: float, *stops: str) -> None:
        """Right across the drawing."""
        self.fade(box(-4, top, self.width + 8, depth), *stops, *stops[: len(stops) == 1])

    def _dome(self, colour: str) -> str:
        stops = lit(colour, 0.38), colour, shaded(colour, 0.14), shaded(colour, 0.46)
        return self._gradient("radial", 'cx="35%" cy="31%" r="80%"', *stops)

    def _gradient(self, kind: str, where: str, *stops: str) -> str:
        key = f"{where}{stops}"
        if key not in self._paints:
            body = ""
            for number, stop in enumerate(stops):
                colour, _, opacity = stop.partition(" ")
                body += f'<stop offset="{number / (len(stops) - 1):.2g}" stop-color="{colour}"'
                body += f' stop-opacity="{opacity}"/>' if opacity else "/>"
            self._paints[key] = f'<{kind}Gradient id="g{len(self._paints)}" {where}>{body}</{kind}Gradient>'
        return f"url(#g{list(self._paints).index(key)})"

    def _disc(self, x: float, y: float, radius: float, paint: str, edge: str) -> None:
        centre = self.place(complex(x, y)) + complex(1e-6, 1e-6)
        where = f'cx="{centre.real:.1f}" cy="{centre.imag:.1f}" r="{radius * self.scale + 1e-6:.1f}"'
        self.raw(f'<circle {where} fill="{paint}"{edge}/>')

    def _line(self, width: float, colour: str, opacity: float, dash: str) -> str:
        line = self._edge(width, colour) + f' stroke-opacity="{opacity:.2f}"' * (opacity < 1)
        lengths = " ".join(f"{float(length) * self.scale:.2f}" for length in dash.split())
        return line + f' stroke-dasharray="{lengths}" stroke-linecap="butt"' * bool(dash)


def spelled(*points: complex) -> str:
    """Points as an outline's string."""
    return " ".join(f"{point.real:.2f},{point.imag:.2f}" for point in points)
