"""The inks that all the artwork shares, as plain hex: the renderer turns other notations grey."""

PAPER = "#FFFBF0"
PAPER_EDGE = "#CFC5A8"
INK = "#1B1512"
WHITE = "#FFFFFF"
YELLOW = "#F7CE1B"
GOLD = "#E09A12"
RED = "#D8232A"
GREEN = "#1E7A34"
LEAF = "#4FA53C"
BLUE = "#1F5CC8"
SKY = "#7DB4F5"
STEEL = "#DCE3EE"
SKIN = "#F3D5B5"
BLUSH = "#E8806E"
HORSE = "#C9B39C"
BROWN = "#6B4226"

# Pale inks turn muddy when mixed with black, so their shadows are chosen by eye.
_SHADOWS = {YELLOW: GOLD, SKIN: "#DDA982", WHITE: "#CBD0DC", STEEL: "#A3AEC2", RED: "#9E1220", GOLD: "#B06C0C"}
_LIGHTS = {YELLOW: "#FFF08F", RED: "#F5604A", GREEN: "#4BA844", BLUE: "#4F90EE"}


def mix(colour: str, other: str, share: float) -> str:
    """`colour` moved `share` of the way towards `other`."""
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex().upper()


def darker(colour: str) -> str:
    return _SHADOWS.get(colour) or mix(colour, "#140C14", 0.3)


def lighter(colour: str) -> str:
    return _LIGHTS.get(colour) or mix(colour, WHITE, 0.3)
