"""Interface icons: white on transparent so the game can tint them, with one stroke weight throughout."""

import math
from collections.abc import Iterator

WEIGHT = 4.5


def _line(path: str, weight: float = WEIGHT) -> str:
    return (
        f'<path d="{path}" fill="none" stroke="#FFFFFF" stroke-width="{weight}" '
        'stroke-linecap="round" stroke-linejoin="round"/>'
    )


def _solid(path: str, rounding: float = 3) -> str:
    """A filled shape. A thin outline rounds its corners; inner subpaths are holes."""
    return (
        f'<path d="{path}" fill="#FFFFFF" fill-rule="evenodd" stroke="#FFFFFF" stroke-width="{rounding}" '
        'stroke-linecap="round" stroke-linejoin="round"/>'
    )


def _circle(x: float, y: float, r: float) -> str:
    return f"M{x - r:g} {y:g}a{r:g} {r:g} 0 1 0 {2 * r:g} 0a{r:g} {r:g} 0 1 0 {-2 * r:g} 0Z"


def _box(x: float, y: float, width: float, height: float, r: float = 3) -> str:
    w, h, arc = width - 2 * r, height - 2 * r, f"a{r} {r} 0 0 1"
    return f"M{x + r} {y}h{w}{arc} {r} {r}v{h}{arc} {-r} {r}h{-w}{arc} {-r} {-r}v{-h}{arc} {r} {-r}Z"


def _wheel(radii: list[float], y: float = 24, start: float = -90) -> str:
    """A polygon with evenly spaced corners at the given distances from its centre."""
    angles = [math.radians(start + 360 * i / len(radii)) for i in range(len(radii))]
    corners = (f"{24 + r * math.cos(a):.1f} {y + r * math.sin(a):.1f}" for r, a in zip(radii, angles, strict=True))
    return "M" + "L".join(corners) + "Z"


def _turned(degrees: float, body: str) -> str:
    return f'<g transform="rotate({degrees} 24 24)">{body}</g>'


SPEAKER = _solid("M6 19h7l10-9v28l-10-9H6Z")

ICONS = {
    "pause": _solid(_box(12, 10, 7, 28, 1) + _box(29, 10, 7, 28, 1)),
    "play": _solid("M15 10L39 24L15 38Z", 5),
    "back": _line("M40 24H9M21 11L8 24L21 37", 5),
    "left": _line("M30 10L16 24L30 38", 5.5),
    "right": _line("M18 10L32 24L18 38", 5.5),
    "first": _line("M12 11V37M36 11L23 24L36 37", 5.5),
    "last": _line("M36 11V37M12 11L25 24L12 37", 5.5),
    "plus": _line("M24 9V39M9 24H39", 5.5),
    "minus": _line("M9 24H39", 5.5),
    "close": _line("M12 12L36 36M36 12L12 36", 5.5),
    "check": _line("M8 26L19 36L40 13", 5.5),
    "settings": _solid(_wheel([19.5, 19.5, 14, 13.5, 14] * 6, start=-96) + _circle(24, 24, 7.5)),
    "book": _line("M24 13Q16 7 5 9V36Q16 34 24 40Q32 34 43 36V9Q32 7 24 13V40", 4),
    "school": _solid("M24 8L44 18L24 28L4 18Z")
    + _solid("M12 29L24 35L36 29V35Q24 45 12 35Z", 2)
    + _line("M43.5 19V32", 3),
    "chart": _solid(_box(7, 27, 7, 13, 1) + _box(20.5, 8, 7, 32, 1) + _box(34, 18, 7, 22, 1)),
    "replay": _line("M7.5 29A17.5 17.5 0 1 0 9 15.5M7.5 6.5V16.5H17") + _solid("M21 18L31 24L21 30Z"),
    "people": _solid(_circle(17, 15, 6) + "M4 39Q4 27 17 27Q30 27 30 39Z")
    + _solid(_circle(34, 16, 4.5) + "M33 27Q44 26 44 39H36Q36 32 33 27Z"),
    "person": _solid(_circle(24, 14, 7.5) + "M8 41Q8 28 24 28Q40 28 40 41Z"),
    "computer": _solid(_box(9, 15, 30, 26, 7) + _circle(17.5, 25, 4) + _circle(30.5, 25, 4) + _box(17, 33, 14, 4, 2), 1)
    + _line("M24 8V15M4.5 24V32M43.5 24V32", 3.5)
    + _solid(_circle(24, 7, 2)),
    "hint": _solid("M19 32C19 27 12 25 12 17A12 12 0 0 1 36 17C36 25 29 27 29 32Z") + _line("M19 38H29M22 43H26", 3.5),
    "undo": _line("M17 8L7 18L17 28M8 18H30A11 11 0 0 1 30 40H19"),
    "eye": _line("M4 24C14 6 34 6 44 24C34 42 14 42 4 24Z", 4) + _solid(_circle(24, 24, 5.5)),
    "sheet": _line(_box(9, 8, 30, 35, 4) + "M17 4V11M31 4V11", 4) + _line("M17 20H31M17 27H31M17 34H24", 3.5),
    "sound": SPEAKER + _line("M30.5 18Q34.5 24 30.5 30M37 11Q47 24 37 37", 4),
    "mute": SPEAKER + _line("M31 18L43 30M43 18L31 30", 4),
    "fullscreen": _line("M8 18V8H18M30 8H40V18M40 30V40H30M18 40H8V30"),
    "trash": _line("M7 13H41M18 12V6H30V12M11 14L13 42H35L37 14M20.5 22V34M27.5 22V34", 4),
    "pencil": _turned(45, _solid("M19.5 12H28.5V38L24 47L19.5 38ZM19.5 6V3Q24 0 28.5 3V6Z")),
    "export": _line("M24 29V6M15 15L24 6L33 15M8 28V37Q8 41 12 41H36Q40 41 40 37V28"),
    "home": _solid("M24 6L43 23H38V41H29.5V28H18.5V41H10V23H5Z"),
    "star": _solid(_wheel([20, 9.2] * 5, y=25.5)),
    "crown": _solid("M5 14L16 22L24 8L32 22L43 14L38 33H10Z") + _line("M11 40H37", 4),
    "hand": _solid(
        "M16 28V7A3.5 3.5 0 0 1 23 7V20Q27 16 30 21Q34 18 36 23Q41 21 41 27V32Q41 44 29 44H25Q19 44 16 40"
        "L7 29Q6 24 11 24.5Z",
        1.5,
    ),
    "globe": _line(_circle(24, 24, 18.5), 4) + _line("M24 6Q8 24 24 42Q40 24 24 6M7 18H41M7 30H41", 3),
    "quit": _line("M21 7H12Q8 7 8 11V37Q8 41 12 41H21M20 24H42M33 15L42 24L33 33"),
    "keyboard": _line(_box(4, 12, 40, 26, 4), 3.5) + _line("M12 20H13M20 20H21M28 20H29M35.5 20H36.5M15 30H33", 4),
    "skip": _line("M5 30C8 8 34 6 41 29M31 26L41 31L45 20") + _solid(_circle(22, 34, 5)),
    "phone": _line(_box(13, 5, 22, 38, 4), 4) + _line("M21.5 36H26.5", 3.5),
    "phone_asleep": _line("M17 11H11Q7 11 7 15V39Q7 43 11 43H23Q27 43 27 39V31", 4) + _line("M25 6H41L25 23H41", 4.5),
    "cards": _turned(-14, _line("M15 9H10Q6 9 6 13V32Q6 36 10 36H11", 4))
    + _turned(10, _solid(_box(18, 6, 25, 35, 4) + "M30.5 14L37.5 23.5L30.5 33L23.5 23.5Z", 1)),
}


def drawings() -> Iterator[tuple[str, str]]:
    for name, body in ICONS.items():
        yield f"icons/{name}.svg", f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 48 48">{body}</svg>\n'
