"""What each of the tour's twenty tables is made of. The parts are in sprites/places/, and lengths in stage units."""

from typing import NamedTuple

from game.ui.paint.theme import Colour

Inset = tuple[int, int, int, int]  # from the window's left, top, right and bottom
_FULL = (0, 0, 0, 0)


class Spread(NamedTuple):
    """A repeating surface. One that is inset casts a shadow on what lies under it."""

    name: str
    grain: str
    inset: Inset = _FULL
    calm: int = 0  # of 255: how far its pattern fades in the middle, where the empty slots must be read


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
    light: Light
    things: tuple[str, ...]  # the most telling first, since a full table has room for few
    sound: str
    unshaded: tuple[Border | Mark, ...] = ()  # laid over the light, since they have their own
    view: int = 0  # the depth of what lies beyond the top edge, where nothing can be put down

    @property
    def greeting(self) -> str:
        """A name for `Audio.play`."""
        return f"places/{self.sound}"


FLAMES = frozenset({"candle", "lantern", "embers"})  # things that shed light

_SUN = Light((242, 238, 228), (0.04, 0.055))
_LAMP = Light((232, 220, 202), (0.025, 0.045))
_FIRE = Light((232, 204, 172), (0.05, 0.05))
_NIGHT = Light((208, 206, 212), (0.025, 0.045))
_SUNSET = Light((240, 212, 196), (0.075, 0.07))

_OILCLOTH, _TOWEL, _BLANKET = (34, 26, 34, 26), (76, 84, 76, 24), (62, 70, 62, 36)
_BOARD, _CRATE, _CASE = (26, 30, 26, 24), (46, 52, 46, 24), (40, 100, 40, 20)
_RUG, _SAIL = (52, 52, 52, 34), (44, 92, 44, 22)


def _out(inset: Inset, by: int) -> Inset:
    left, top, right, bottom = inset
    return left - by, top - by, right - by, bottom - by


PLACES = {
    "kitchen": Place(
        (
            Spread("kitchen_tiles", "stone"),
            Spread("oilcloth", "", _OILCLOTH, 190),
            Border("binding", inset=_OILCLOTH),
        ),
        _LAMP,
        ("ragu", "cat", "tomatoes", "coffee"),
        "simmer",
    ),
    "balcony": Place(
        (
            Spread("riggiole", "stone", calm=200),
            Border("railing", "lrb"),
            Border("railing", "t"),
            Border("laundry", "t"),
        ),
        _SUN,
        ("geraniums", "washing", "coffee", "geraniums"),
        "mandolin",
        view=60,
    ),
    "beach": Place(
        (
            Spread("sand", "nap"),
            Border("surf", "t"),
            Spread("towel", "nap", _TOWEL, 130),
            Border("white_fringe", "lr", (56, 84, 56, 24)),
        ),
        _SUN,
        ("bucket", "sandals", "shells", "watermelon"),
        "waves",
        view=44,
    ),
    "lemon_grove": Place(
        (Spread("sprigs", "weave", calm=200), Border("boughs", "lrb", (-26, 0, -26, -34)), Border("boughs", "t")),
        _SUN,
        ("lemons", "limoncello", "cut_lemon"),
        "birds",
        view=50,
    ),
    "castle": Place(
        (
            Spread("grass", "nap"),
            Spread("tartan", "weave", _BLANKET, 180),
            Border("red_fringe", "lr", (42, 70, 42, 36)),
            Border("battlements", "t", grain="stone"),
        ),
        _SUN,
        ("frittata", "hamper", "wine"),
        "birds",
        view=46,
    ),
    "fishing_hut": Place(
        (
            Spread("sea", ""),
            Spread("driftwood", "wood", (0, 52, 0, 0), 120),
            Border("mooring", "t", (0, 44, 0, 0), "wood"),
            Mark("net", 0, 0, inset=(0, 52, 0, 0)),
            Mark("net", 1, 1, 180),
        ),
        _SUN,
        ("catch", "coil", "crab"),
        "waves",
        view=56,
    ),
    "old_town": Place(
        (
            Spread("chianche", "stone"),
            Spread("pasta_board", "wood", _BOARD),
            Border("batten", inset=_BOARD, grain="wood"),
            *(Mark("flour", across, down, inset=_BOARD) for across, down in ((0.02, 0), (0.98, 0.1), (0.2, 1))),
            Border("drying", "lr", (-18, 0, -18, 0)),
            Border("drying", "t"),
        ),
        _SUN,
        ("orecchiette", "dough", "greens", "tomatoes"),
        "bells",
    ),
    "lighthouse": Place(
        (Spread("chart", "nap"), Mark("wind_rose", 0.99, 0.56), Border("degrees", inset=(24, 24, 24, 24))),
        _NIGHT,
        ("lantern", "cap", "compass", "spyglass"),
        "horn",
        (Mark("coast", 0, 0.8), Border("mahogany", grain="wood")),
    ),
    "market": Place(
        (Spread("ice", ""), Border("shellfish"), Spread("crate", "wood", _CRATE, 130), Border("batten", "lr", _CRATE)),
        _SUN,
        ("mussels", "scales", "cut_lemon", "catch"),
        "waves",
    ),
    "caves": Place(
        (Spread("tufa", "stone"), Border("rock", "blr", grain="stone")),
        _FIRE,
        ("bread", "candle", "peppers", "wine"),
        "drips",
        (Border("sassi", "t", grain="stone"),),
        view=88,
    ),
    "night_train": Place(
        (
            Spread("plush", "nap"),
            Spread("leather", "hide", _CASE),
            Mark("labels", 0.995, 0.66, inset=_CASE),
            Border("strap", "lr", (250, 100, 250, 20), "hide"),
            Border("welt", inset=_CASE),
            *(
                Mark("corner_cap", across, down, turn, _out(_CASE, 3))
                for across, down, turn in ((0, 0, 0), (0, 1, 90), (1, 1, 180), (1, 0, 270))
            ),
        ),
        _LAMP,
        ("hat", "tickets", "watch"),
        "rails",
        (Border("windows", "t"),),
        view=92,
    ),
    "chalet": Place(
        (Spread("pine", "wood"), Spread("knit", "nap", _RUG, 150), Border("red_fringe", inset=_out(_RUG, 20))),
        _FIRE,
        ("chestnuts", "cocoa", "mittens", "cones"),
        "fire",
        (Border("snow", "lrt"),),
    ),
    "wedding": Place(
        (
            Spread("lace", "weave"),
            Mark("petals", 0.04, 0.1),
            Mark("petals", 0.96, 0.8, 180),
            Border("trimming", inset=(-6, 0, -6, -22)),
        ),
        _SUN,
        ("bouquet", "toast", "sugared_almonds", "onions"),
        "bells",
    ),
    "volcano": Place(
        (Spread("basalt", "stone", calm=150),),
        _SUNSET,
        ("prickly_pears", "lantern", "malvasia", "embers"),
        "rumble",
        (Border("stromboli", "t"),),
        view=104,
    ),
    "ferry": Place(
        (Spread("deck", "stone", calm=150), Border("bulwark", inset=(-2, 82, -2, -4))),
        _SUN,
        ("lifebuoy", "arancini", "gull", "tickets"),
        "horn",
        (Border("strait", "t", (0, -6, 0, 0)),),
        view=86,
    ),
    "theatre": Place(
        (Spread("stage", "wood", calm=110),),
        _LAMP,
        ("paladin", "shield", "mask"),
        "mandolin",
        (Border("footlights", "b"), Border("wings", "lr"), Border("curtain", "t")),
        view=50,
    ),
    "palace": Place(
        (Spread("brocade", "weave"), Border("gilding")),
        _LAMP,
        ("granita", "fan", "gloves", "candle"),
        "clock",
    ),
    "temples": Place(
        (Spread("sandstone", "stone"), Border("meander", "lrb", grain="stone")),
        _SUNSET,
        ("capital", "kylix", "notebook", "almond_blossom"),
        "crickets",
        (Border("colonnade", "t", grain="stone"),),
        view=98,
    ),
    "salt_pans": Place(
        (
            Spread("brine", "nap"),
            Border("salt_works", "t"),
            Spread("sailcloth", "weave", _SAIL),
            Border("bolt_rope", inset=_SAIL),
        ),
        _SUNSET,
        ("salt", "letter", "malvasia"),
        "waves",
        view=90,
    ),
    "club": Place(
        (Spread("baize", "nap"), Border("piping", inset=(52, 52, 52, 52))),
        _LAMP,
        ("nightcap", "cannoli", "key", "chips"),
        "knocks",
        (Border("padded_rail", grain="hide"),),
    ),
}
