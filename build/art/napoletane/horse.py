"""A horse and its harness, facing right, in the card's own coordinates."""

from contextlib import AbstractContextManager
from dataclasses import dataclass

from art.geometry import Node, Outline, along, nodes, points, polar, tube
from art.napoletane.limbs import Profile, heading, limb
from art.napoletane.ornaments import band, flower, jewel
from art.palette import GOLD, HORSE, INK, RED, WHITE, YELLOW, darker, lighter, mix
from art.pen import Pen

# Forearm, knee, cannon, fetlock and pastern; the front of the leg is the left edge.
FORELEG: Profile = (
    (0.1, 17, 17),
    (0.42, 14.5, 12.5),
    (0.8, 8.6, 8),
    (1, 9.5, 8.5),
    (1.26, 6, 5.8),
    (1.72, 5.4, 5.6),
    (2, 7, 8.6),
    (2.6, 6, 5.6),
    (3, 7.4, 7.4),
)
# Gaskin, hock, cannon, fetlock and pastern.
HIND_LEG: Profile = (
    (0.12, 25, 23),
    (0.5, 17.5, 14.5),
    (0.8, 10, 10),
    (1, 9, 13.5),
    (1.28, 6.4, 7.2),
    (1.72, 5.6, 6),
    (2, 7, 8.8),
    (2.6, 6, 5.6),
    (3, 7.4, 7.4),
)
POLL = 236 + 160j
SEAT = 122 + 270j  # what a rearing horse turns about
HEAD_SCALE = 1.06
CREST = "230,157 204,158 180,180 164,216 152,248"
# Where the muscles fall into shadow: belly, throat, thigh, flank and shoulder.
HOLLOWS = (
    "104,326! 130,338 160,341 182,334! 180,314! 150,326 120,318 102,296!",
    "219,204! 204,200! 208,228 226,258! 219,230",
    "58,286! 58,312 68,340! 51,316",
    "100,296! 101,324 86,346! 90,320",
    "196,246! 186,284 191,314 208,330! 184,332 175,294",
)
# A tail is a few tresses, each a spine and a width.
Tail = tuple[tuple[str, float], ...]
HANGING: Tail = (
    ("54,262 34,284 36,330 34,362 44,392", 17),
    ("54,260 29,272 23,308 25,344 17,378", 13),
    ("58,258 34,268 28,302 33,344 27,382 33,416", 16),
)


@dataclass(frozen=True)
class Horse:
    """Each leg is four joints: where it leaves the body, knee or hock, fetlock and the top of the hoof.

    Legs, poll and tail are where they fall on the card, however the body is pitched.
    """

    near_fore: str
    far_fore: str
    near_hind: str
    far_hind: str
    poll: complex = POLL
    nod: float = 58  # degrees that the head hangs below the level
    rear: float = 0  # degrees that the forehand is raised
    tail: Tail = HANGING
    coat: str = HORSE
    mane: str = "#5A4234"
    socks: str = ""
    dappled: bool = False

    @property
    def bit(self) -> complex:
        return self.poll + (63 + 15j) * polar(HEAD_SCALE, self.nod)

    def pitched(self, pen: Pen) -> AbstractContextManager[None]:
        """Draw on the horse's body as if it stood level."""
        origin = SEAT - SEAT * polar(1, -self.rear)
        return pen.at(origin.real, origin.imag, turn=-self.rear)

    def posed(self, outline: Outline) -> list[Node]:
        """Part of a standing horse, pitched with the body and, the higher up the neck, the more drawn to the poll."""

        def pitch(point: complex) -> complex:
            return SEAT + (point - SEAT) * polar(1, -self.rear)

        reach = self.poll - pitch(POLL)
        return [Node(pitch(p) + reach * min(1, max(0, (250 - p.imag) / 80)), corner) for p, corner in nodes(outline)]


def draw_horse(pen: Pen, horse: Horse, harness: str) -> None:
    _tail(pen, horse)
    for joints, profile in ((horse.far_hind, HIND_LEG), (horse.far_fore, FORELEG)):
        front, back = limb(joints, profile)
        pen.shape([*front, *back[::-1]], mix(horse.coat, "#4A3428", 0.3), shade=4, hatch=6)
        _lower_leg(pen, joints, darker(horse.socks) if horse.socks else "")
    _body(pen, horse)
    for joints in (horse.near_hind, horse.near_fore):
        _lower_leg(pen, joints, horse.socks)
    with pen.at(horse.poll.real, horse.poll.imag, HEAD_SCALE, horse.nod):
        _head(pen, horse, harness)
    _mane(pen, horse)


def _body(pen: Pen, horse: Horse) -> None:
    """Neck, trunk and near legs in one unbroken outline."""
    fore_front, fore_back = limb(horse.near_fore, FORELEG)
    hind_front, hind_back = limb(horse.near_hind, HIND_LEG)
    outline = [
        *horse.posed("234,160! 219,202! 220,226 229,256 236,286 230,312"),
        Node(fore_front[0].point, True),
        *fore_front[1:],
        *fore_back[:0:-1],
        *horse.posed("182,334! 160,341 130,338 104,326!"),
        *hind_front,
        *hind_back[::-1],
        *horse.posed("40,300 42,272 64,252 94,251 124,258 152,250 165,216 181,181 205,160"),
    ]
    shadow = mix(horse.coat, "#5A4030", 0.3)
    pen.fill(outline, horse.coat)
    pen.shadow(outline, 7, shadow, 1)
    pen.shadow(outline, -3, WHITE, 0.35)
    for hollow in map(horse.posed, HOLLOWS):
        pen.fill(hollow, shadow, opacity=0.75)
        pen.rule(hollow, 2.6, 62, 0.45, darker(darker(shadow)))
    with horse.pitched(pen):
        pen.line("50,292 56,270 80,262 | 212,246 219,264 224,280", 6, lighter(horse.coat))
        if horse.dappled:
            dapples = "58,272 70,264 82,272 68,280 56,288 80,288 68,296 80,306 66,312 78,322 204,256 198,268 210,270"
            pen.dots(dapples, 3.4, lighter(lighter(horse.coat)))
        pen.line("104,328 103,306 94,284 | 182,336 180,318 186,300", 1.4)
        pen.line("58,286 58,310 66,332 | 196,246 186,284 191,314 208,330", 1)
    pen.line(horse.posed("204,206 208,230 224,258"), 1.4)
    pen.hatch(outline, 7)
    pen.stroke(outline, closed=True)


def _lower_leg(pen: Pen, joints: str, sock: str) -> None:
    """The tendon, the bone of the knee, a shaggy sock if it has one, and the hoof."""
    _, knee, fetlock, coronet = points(joints)
    cannon = fetlock - knee
    pen.line([knee + cannon * (0.2 + 0.04j), knee + cannon * (0.9 + 0.04j)], 0.8)
    pen.line([knee + cannon * (-0.16 + 0.04j), knee + cannon * (-0.02 + 0.09j), knee + cannon * (0.1 + 0.02j)], 0.9)
    with pen.at(coronet.real, coronet.imag, turn=heading(fetlock, coronet) - 70):
        pen.shape("-8,1! 0,-2 7.4,-3! 13.4,11! 2,12 -8,11!", "#4A3C38", light=2.5)
    if sock:
        with pen.at(coronet.real, coronet.imag, turn=heading(knee, coronet) - 90):
            pen.shape(
                "-7.6,-32! 0,-29 5.6,-33! 7,-14 12,3! 5,0! 2,5! -3,1! -8,5! -9,0! -14,2! -10.6,-14", sock, shade=3
            )


def _head(pen: Pen, horse: Horse, harness: str) -> None:
    """Drawn level, from the poll at the origin to the muzzle at 80."""
    pen.shape("8,-5! 2,-17 -9,-25! -8,-12 -2,-1!", darker(horse.coat))
    skull = (
        "-4,-1 10,-7 26,-8.6 45,-6 63,-5 74,-3 80,4 80.6,12 76,17! 74,22 67,24 61,21.4 52,22 43,26! 33,34 18,35 7,26"
    )
    pen.shape(f"{skull} -2,12", horse.coat, shade=3, edge=0)
    pen.fill("60,-10! 90,-10! 90,30! 58,30! 63,10", "#6A5548", within=skull, opacity=0.5)
    pen.fill("14,-9! 70,-7! 70,-1 46,-2 26,-3", WHITE, within=skull, opacity=0.8)
    pen.fill("43,26! 33,34 18,35 8,27! 22,29 35,25 41,16!", mix(horse.coat, "#5A4030", 0.3))
    pen.stroke(skull)
    pen.line("44,27 41,17 32,12 | 34,8 44,9 54,8 | 77,17 70,15.6 63,16", 1.1)
    pen.fill("68,3 72,1 76,5 74,9 72,5.6", INK)
    with pen.at(25, 4, turn=-28):
        pen.shape("-6,0! -1,-3.6 6,0.6! 0,3.2", WHITE, edge=1.1)
        pen.circle(0.6, -0.1, 3.2, "#2C1C14", edge=0)
        pen.circle(0, -1.2, 1, WHITE, edge=0)
        pen.line("-7,-3 -1,-6.6 6,-3.6", 0.9)
    band(pen, "56,-5.6 55,8 56,21.6", 4, harness)
    band(pen, "2,6 22,15 42,16 62,15", 4, harness)
    band(pen, "13,-8.6 10,2 9,11", 4.2, harness)
    jewel(pen, 9, 11, 5)
    pen.circle(63, 15, 3.8, YELLOW, edge=1)
    pen.shape("3,5! -4,-5 -19,-10! -13,2 -4,9!", horse.coat)
    pen.fill("-2,5! -6,-2 -14,-6! -10,1.6", darker(darker(horse.coat)))
    pen.shape("-2,-3! 8,-11 22,-12 31,-7! 22,-6! 23,-1! 12,-2", horse.mane, edge=1.1)


def _mane(pen: Pen, horse: Horse) -> None:
    pen.shape(tube(horse.posed(CREST), [7, 13, 13, 8]), horse.mane)
    for i, (root, _) in enumerate(along(horse.posed(CREST), 11)[:0:-1]):
        with pen.at(root.real, root.imag, 1.12 if i % 2 else 0.92, i - 12 + 2.5 * horse.rear):
            pen.shape("10,-7! -1,-4 -5,7 -2,19 -6,33! 5,23 6,9", horse.mane, edge=1.1)
            pen.line("4,-4 -1,7 1,19 -2,27", 1.7, lighter(horse.mane))


def _tail(pen: Pen, horse: Horse) -> None:
    for spine, width in horse.tail:
        pen.shape(tube(spine, [8, width, width, width, width * 0.7, 0.5]), horse.mane, shade=3, edge=1.2)
        pen.line(spine, 1.8, lighter(horse.mane))
        with pen.at(3, 2):
            pen.line(spine, 0.7)


def saddle(pen: Pen, border: str, harness: str) -> None:
    """The breast strap and a yellow saddlecloth."""
    for x, y in ((192, 290), (208, 294), (224, 291)):
        pen.shape(f"{x},{y}! {x + 3.6},{y + 15}! {x - 3.6},{y + 15}!", border, edge=0.9)
    band(pen, "166,270 200,287 235,282", 9, harness, 8, border if harness == YELLOW else YELLOW)
    jewel(pen, 214, 288, 8)
    blanket = "88,250! 124,256 160,246! 172,280 172,322! 130,328 86,322! 83,284"
    pen.shape(blanket, border, shade=3)
    field = "97,252! 124,256 152,248! 163,280 163,314! 130,319 95,314! 92,284"
    pen.shape(field, YELLOW, shade=5, edge=1)
    pen.dots([point for point, _ in along("91,258 88,286 90,318! 130,323.6 168,318!", 19)], 1.7, YELLOW)
    flower(pen, 112, 298, 11, RED, WHITE)
    pen.rule("86,323! 130,329 172,323! 172,329! 130,335 86,329!", 2.6, 90, 1.5, GOLD)
