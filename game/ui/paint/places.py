"""What each of the tour's twenty tables is made of. The parts are in sprites/places/, and lengths in stage units."""

from functools import lru_cache
from typing import NamedTuple

from game.ui.paint.theme import CREAM, Colour, Material

Inset = tuple[int, int, int, int]  # from the window's left, top, right and bottom
_FULL = (0, 0, 0, 0)


class Spread(NamedTuple):
    """A repeating surface. One that is inset casts a shadow on what lies under it."""

    name: str
    grain: str
    inset: Inset = _FULL


class Border(NamedTuple):
    """A strip along some of the sides: left, right, top and bottom. One on all four is mitred."""

    name: str
    sides: str = "lrtb"
    inset: Inset = _FULL
    grain: str = ""


class Mark(NamedTuple):
    """One flat picture, this share of the way across and down the room that it has."""

    name: str
    across: float
    down: float
    turn: int = 0
    inset: Inset = _FULL


class Light(NamedTuple):
    """How things are lit. The light on the surface is a picture named after the place."""

    tint: Colour
    shadow: tuple[float, float]  # as shares of a thing's width


class Place(NamedTuple):
    layers: tuple[Spread | Border | Mark, ...]  # from the bottom up
    ground: Colour  # the surface's hue, as bright as the felt
    light: Light
    things: tuple[str, ...]  # the most telling first, since a full table has room for few
    sound: str
    unshaded: tuple[Border | Mark, ...] = ()  # laid over the light, since they have their own
    view: int = 0  # the depth of what lies beyond the top edge, where nothing can be put down

    @property
    def greeting(self) -> str:
        """A name for `Audio.play`."""
        return f"places/{self.sound}"


@lru_cache(maxsize=32)
def backed(material: Material, place: str) -> Material:
    """A plate, slot or mat that is only a shade over the cloth is laid on plain ground, which hides the pattern."""

    def over(colour: Colour) -> Colour:
        opacity = colour[3] / 255
        under = _BACKING * (1 - opacity)
        parts = zip(colour, PLACES[place].ground, strict=False)
        mixed = (round((own * opacity + ground * under) / (opacity + under)) for own, ground in parts)
        return *mixed, round(255 * (opacity + under))

    fills = material.top, material.bottom
    if material.ink[:3] == CREAM and all(len(fill) == 4 and fill[3] and max(fill[:3]) < 20 for fill in fills):
        return material._replace(top=over(material.top), bottom=over(material.bottom))
    return material


_BACKING = 0.86
FLAMES = frozenset({"candle", "lantern", "embers"})  # things that shed light

_SUN = Light((242, 238, 228), (0.04, 0.055))
_LAMP = Light((232, 220, 202), (0.025, 0.045))
_FIRE = Light((238, 214, 186), (0.05, 0.05))
_NIGHT = Light((208, 206, 212), (0.025, 0.045))
_SUNSET = Light((250, 228, 210), (0.075, 0.07))

_OILCLOTH, _TOWEL, _BLANKET = (34, 26, 34, 26), (76, 84, 76, 24), (62, 104, 62, 36)
_BOARD, _CRATE, _CASE = (40, 30, 40, 26), (46, 52, 46, 24), (40, 100, 40, 20)
_RUG, _SAIL = (50, 100, 50, 16), (44, 102, 44, 22)


def _out(inset: Inset, by: int) -> Inset:
    left, top, right, bottom = inset
    return left - by, top - by, right - by, bottom - by


PLACES = {
    "kitchen": Place(
        (
            Spread("kitchen_tiles", "stone"),
            Spread("oilcloth", "", _OILCLOTH),
            Border("binding", inset=_OILCLOTH),
        ),
        (153, 46, 37),
        _LAMP,
        ("ragu", "cat", "tomatoes", "coffee"),
        "simmer",
    ),
    "balcony": Place(
        (
            Spread("riggiole", "stone"),
            Border("railing", "lrb"),
            Border("railing", "t"),
            Border("laundry", "t"),
        ),
        (35, 88, 127),
        _SUN,
        ("geraniums", "washing", "coffee", "geraniums"),
        "mandolin",
        view=60,
    ),
    "beach": Place(
        (
            Spread("sand", "nap"),
            Border("surf", "t"),
            Spread("towel", "nap", _TOWEL),
            Border("white_fringe", "lr", (56, 84, 56, 24)),
        ),
        (12, 91, 118),
        _SUN,
        ("bucket", "sandals", "shells", "watermelon"),
        "waves",
        view=44,
    ),
    "lemon_grove": Place(
        (Spread("sprigs", "weave"),),
        (43, 96, 37),
        _SUN,
        ("lemons", "limoncello", "cut_lemon"),
        "birds",
        (Border("boughs", "lrb", (-22, 0, -22, -34)), Border("boughs", "t")),
        view=50,
    ),
    "castle": Place(
        (Spread("grass", "nap"), Spread("tartan", "weave", _BLANKET), Border("red_fringe", "lr", (42, 104, 42, 36))),
        (59, 90, 83),
        _SUN,
        ("frittata", "hamper", "wine"),
        "birds",
        (Border("melfi", "t"),),
        view=90,
    ),
    "fishing_hut": Place(
        (Spread("driftwood", "wood"), Mark("net", 0, 0, inset=(0, 80, 0, 0)), Mark("net", 1, 1, 180)),
        (75, 87, 82),
        _SUN,
        ("catch", "coil", "crab"),
        "waves",
        (Border("trabucco", "t"),),
        view=90,
    ),
    "old_town": Place(
        (
            Spread("chianche", "stone"),
            Spread("pasta_board", "wood", _BOARD),
            Border("batten", inset=_BOARD, grain="wood"),
            Mark("flour", 0.14, 0.55, inset=_BOARD),
            Mark("flour", 0.9, 0.58, 180, _BOARD),
            Border("drying", "t"),
        ),
        (121, 73, 27),
        _SUN,
        ("orecchiette", "dough", "greens", "tomatoes"),
        "bells",
        view=76,
    ),
    "lighthouse": Place(
        (Spread("chart", "nap"), Mark("wind_rose", 0.99, 0.56), Border("degrees", inset=(24, 24, 24, 24))),
        (43, 85, 137),
        _NIGHT,
        ("lantern", "cap", "compass", "spyglass"),
        "horn",
        (Mark("coast", 0, 0.8), Border("mahogany", grain="wood")),
    ),
    "market": Place(
        (Spread("ice", ""), Border("shellfish"), Spread("crate", "wood", _CRATE), Border("batten", "lr", _CRATE)),
        (26, 90, 119),
        _SUN,
        ("mussels", "scales", "cut_lemon", "catch"),
        "waves",
    ),
    "caves": Place(
        (Spread("tufa", "stone"), Border("rock", "blr", grain="stone")),
        (106, 79, 46),
        _FIRE,
        ("bread", "candle", "peppers", "wine"),
        "fire",
        (Border("sassi", "t", grain="stone"),),
        view=88,
    ),
    "night_train": Place(
        (
            Spread("plush", "nap"),
            Spread("leather", "hide", _CASE),
            Mark("volcano_label", 0.04, 0.56, inset=_CASE),
            Mark("temple_label", 0.99, 0.6, inset=_CASE),
            Border("strap", "lr", (250, 100, 250, 20), "hide"),
            Border("welt", inset=_CASE),
            *(
                Mark("corner_cap", across, down, turn, _out(_CASE, 3))
                for across, down, turn in ((0, 0, 0), (0, 1, 90), (1, 1, 180), (1, 0, 270))
            ),
        ),
        (132, 67, 29),
        _LAMP,
        ("hat", "tickets", "watch"),
        "rails",
        (Border("windows", "t"),),
        view=92,
    ),
    "chalet": Place(
        (
            Spread("pine", "wood"),
            Spread("knit", "nap", _RUG),
            Border("white_fringe", "lr", (30, 100, 30, 16)),
            Border("logs", "lr", (-6, 0, -6, 0)),
        ),
        (44, 95, 59),
        _FIRE,
        ("chestnuts", "cocoa", "mittens", "cones"),
        "fire",
        (Border("snowfall", "t"),),
        view=90,
    ),
    "wedding": Place(
        (
            Spread("lace", "weave"),
            Mark("petals", 0.04, 0.1),
            Mark("petals", 0.96, 0.8, 180),
            Border("trimming", inset=(-6, 0, -6, -22)),
        ),
        (132, 61, 82),
        _SUN,
        ("bouquet", "toast", "sugared_almonds", "onions"),
        "bells",
    ),
    "volcano": Place(
        (Spread("basalt", "stone"),),
        (115, 73, 70),
        _SUNSET,
        ("prickly_pears", "lantern", "malvasia", "embers"),
        "rumble",
        (Border("stromboli", "t"),),
        view=104,
    ),
    "ferry": Place(
        (Spread("deck", "stone"), Border("bulwark", inset=(-2, 82, -2, -4))),
        (28, 94, 79),
        _SUN,
        ("lifebuoy", "arancini", "gull", "tickets"),
        "horn",
        (Border("strait", "t", (0, -6, 0, 0)),),
        view=86,
    ),
    "theatre": Place(
        (Spread("stage", "wood"),),
        (120, 73, 42),
        _LAMP,
        ("paladin", "shield", "mask"),
        "mandolin",
        (Border("footlights", "b"), Border("wings", "lr"), Border("curtain", "t")),
        view=50,
    ),
    "palace": Place(
        (Spread("brocade", "weave"),),
        (102, 70, 133),
        _LAMP,
        ("granita", "fan", "gloves", "candle"),
        "mandolin",
        (Border("gilding"),),
    ),
    "temples": Place(
        (Spread("sandstone", "stone"), Border("meander", "lrb", grain="stone")),
        (124, 70, 39),
        _SUNSET,
        ("capital", "kylix", "notebook", "almond_blossom"),
        "crickets",
        (Border("colonnade", "t", grain="stone"),),
        view=98,
    ),
    "salt_pans": Place(
        (
            Spread("brine", ""),
            Border("salt_crust", "lrb"),
            Spread("sailcloth", "weave", _SAIL),
            Border("bolt_rope", inset=_SAIL),
        ),
        (72, 80, 136),
        _SUN,
        ("salt", "letter", "malvasia"),
        "waves",
        (Border("salt_works", "t"),),
        view=100,
    ),
    "club": Place(
        (Spread("baize", "nap"), Border("piping", inset=(52, 52, 52, 52))),
        (27, 95, 81),
        _LAMP,
        ("nightcap", "cannoli", "key", "chips"),
        "knocks",
        (Border("padded_rail", grain="hide"),),
    ),
}
