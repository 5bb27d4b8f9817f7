"""Arms, legs, hands and feet."""

import cmath
import math
from collections.abc import Sequence

from art.geometry import Node, Outline, oval, points, tube, unit
from art.palette import INK, RED, SKIN, WHITE, YELLOW
from art.pen import Pen

# (place, left, right): a limb's half-widths at a place counted in bones, so that 1.5 is half-way down the second.
Profile = Sequence[tuple[float, float, float]]

ARM: Profile = ((0, 11, 11), (0.45, 13, 13), (1, 11, 11), (1.45, 11.2, 11.2), (2, 6.6, 6.6))
# The calf is on the left of the line from hip to ankle.
LEG: Profile = (
    (0, 18, 18),
    (0.4, 16.5, 17),
    (0.82, 11, 12),
    (1, 10, 11.5),
    (1.13, 11.5, 9.6),
    (1.35, 15, 10),
    (1.65, 9.5, 7.5),
    (1.88, 6, 6),
    (2, 6.4, 6.4),
)


def limb(joints: Outline, profile: Profile) -> tuple[list[Node], list[Node]]:
    """The left and right edges of a jointed limb, both from its root to its end."""
    path = points(joints)
    left, right = [], []
    for place, to_left, to_right in profile:
        bone = min(int(place), len(path) - 2)
        point = path[bone] + (path[bone + 1] - path[bone]) * (place - bone)
        direction = unit(path[bone + 1] - path[bone])
        bend = 0.0
        if place == bone > 0:
            before = unit(path[bone] - path[bone - 1])
            bend = cmath.phase(direction / before)
            direction = unit(direction + before)
        # The inside of a sharp bend is a crease, further from the joint than the rounded outside.
        mitre = 1 / max(0.6, math.cos(bend / 2))
        end = place == len(path) - 1
        left.append(Node(point - 1j * direction * to_left * (mitre if bend < 0 else 1), end or bend < -0.6))
        right.append(Node(point + 1j * direction * to_right * (mitre if bend > 0 else 1), end or bend > 0.6))
    return left, right


def heading(start: complex, end: complex) -> float:
    return math.degrees(cmath.phase(end - start))


def arm(pen: Pen, joints: str, colour: str, cuff: str = WHITE) -> None:
    """A sleeve through shoulder, elbow and wrist. Draw the hand first: the cuff hides the join."""
    shoulder, elbow, wrist = points(joints)
    left, right = limb(joints, ARM)
    pen.shape([*left, *right[::-1], shoulder + unit(shoulder - elbow) * 9], colour, shade=5, hatch=5, light=2)
    inside = 1 if cmath.phase((wrist - elbow) / (elbow - shoulder)) > 0 else -1
    crease = (right if inside > 0 else left)[2].point
    out = elbow - crease
    for spread in (-0.5, 0.35):
        pen.line([crease, crease + out * (0.55 + spread * 0.25j), crease + out * (1 + spread * 0.9j)], 1.1)
    for edge, other in ((left[3].point, right[3].point), (right[1].point, left[1].point)):
        pen.line([edge, edge + (other - edge) * (0.3 + 0.08j), edge + (other - edge) * (0.6 + 0.04j)], 0.9)
    with pen.at(wrist.real, wrist.imag, turn=heading(elbow, wrist)):
        pen.shape("-11,-10! -5,-8.4 1,-7.6! 2,0 1,7.6! -5,8.4 -11,10! -9.6,0", cuff, shade=2, edge=1.2)
        pen.line("-8,-4.6 -1,-3.6 | -8,0 -1,0 | -8,4.6 -1,3.6", 0.7)


def leg(pen: Pen, joints: str, colour: str, facing: int) -> None:
    """A stocking through hip, knee and ankle; `facing` is 1 if the toes point right."""
    profile = LEG if facing < 0 else [(place, right, left) for place, left, right in LEG]
    left, right = limb(joints, profile)
    pen.shape([*left, *right[::-1]], colour, shade=4.5, hatch=4.5, light=2)
    knee = points(joints)[1]
    with pen.at(knee.real, knee.imag, flip=facing < 0):
        pen.line("1,-6 0,1 3,6 7,5", 0.9)


def shoe(pen: Pen, x: float, y: float, facing: int, colour: str = WHITE, turn: float = 0, rose: str = RED) -> None:
    """The ankle is at (x, y); `turn` drops the toe towards the viewer."""
    with pen.at(x, y, turn=turn * facing, flip=facing < 0):
        pen.shape("-9,13! -8.6,20! 0,20! 1,17 12,20.4 34,19! 33,16!", INK, edge=0.8)
        pen.shape("-7,-3! 0,0 7,-5! 12,4 24,11 35,16! 26,18 12,18 1,15 -9,15! -10,7", colour, shade=3)
        pen.line("-6,4 2,7 9,4 | 19,11 22,14 | 23,12 27,15", 0.8)
        pen.circle(11, 4, 3.8, rose, edge=0.9)
        pen.circle(11, 4, 1.3, YELLOW, edge=0)


def _flesh(pen: Pen, outline: Outline, creases: str, skin: str) -> None:
    pen.fill(outline, skin)
    pen.shadow(outline, 1.8, "#B4643C", 0.3)
    pen.stroke(outline, 1.05, closed=True)
    pen.line(creases, 0.85)


def fist(pen: Pen, x: float, y: float, turn: float = 0, flip: bool = False, skin: str = SKIN) -> None:
    """Fingers closed round an upright shaft at (x, y). The wrist is 17 to its left and 3 lower."""
    with pen.at(x, y, turn=turn, flip=flip):
        _flesh(pen, "-21,-2! -14,-4 -8,-10 2,-10 4,0 2,10 -7,11.4 -14,9 -21,9!", "-13,1 -9,4 -8,8", skin)
        for level, reach, tip in ((9, 7, -2), (4.2, 9, -4), (-0.8, 10, -5), (-5.8, 9.4, -3)):
            with pen.at(0, level, turn=-6):
                finger = f"{tip},0 {tip + 2},-2.4 {reach - 3},-2.8 {reach},0 {reach - 3},2.6 {tip + 2},2.3"
                pen.shape(finger, skin, edge=0.9)
        thumb = "-14,-4 -9,-11 -2,-13.4 4.6,-11.6 5,-8 -1,-7.6 -6,-4"
        pen.fill(thumb, skin)
        pen.stroke(thumb, 1)
        pen.fill(oval(2.4, -10.2, 1.7, 1.1), WHITE, opacity=0.6)


def open_hand(pen: Pen, x: float, y: float, turn: float, flip: bool = False, skin: str = SKIN) -> None:
    """Palm forwards, fingers spread to the right of the wrist at (x, y)."""
    outline = (
        "-3,-5! 4,-6 9,-11 14,-16 18,-17 17.6,-13.6 14,-7.4! 22,-8 31,-9.6 33,-7.6 31,-5.6 22,-3.4! 33,-3.6 35.6,-1.4 "
        "33,0.6 22.4,1! 31.6,2.6 33.4,5 30.6,6.4 21,5! 27,8.6 28,11 25,11.6 16,8.6 7,7.6 -3,5!"
    )
    with pen.at(x, y, turn=turn, flip=flip):
        _flesh(pen, outline, "12,-5 10,-1 4,1 | 17,-4 16,1 17,6", skin)


def resting_hand(pen: Pen, x: float, y: float, turn: float, flip: bool = False, skin: str = SKIN) -> None:
    """The back of a relaxed hand, to the right of the wrist at (x, y)."""
    outline = (
        "-3,-5.4! 5,-6.4 12,-10.6 20,-12 21.6,-9.6 15,-6.4! 24,-6 31,-3.6 31,-0.8! 33,1.6 31,4! 30.6,6.8 26,7.6! "
        "24,10 16,9 7,7 -3,5.4!"
    )
    with pen.at(x, y, 1.08, turn, flip):
        _flesh(pen, outline, "17,-2.6 25,-2.4 32,-0.4 | 17,1.4 25,2 32,4.2 | 16,5 22,6 27,7.8", skin)


def offering_hand(pen: Pen, x: float, y: float, flip: bool = False, skin: str = SKIN) -> None:
    """Raised from the wrist at (x, y), palm up and fingers to the left, to carry something 18 above it."""
    outline = (
        "-5.4,3! -7,-4 -15,-7 -23,-12 -27,-18 -24.4,-19.4 -19,-15! -20,-19 -17,-19.6 -12,-15! -4,-15.6 3,-14! "
        "8,-19 12.6,-21.6 14.6,-19.4 11,-13 8,-6 5.4,3!"
    )
    with pen.at(x, y, 1.12, flip=flip):
        _flesh(pen, outline, "-20,-15.6 -15,-11.6 -9,-10 | -13,-15.6 -9,-13 -4,-12.4 | 3,-14 1,-9 2,-4", skin)


def rod(pen: Pen, spine: str, widths: Sequence[float], colour: str) -> None:
    pen.shape(tube(spine, widths), colour, shade=max(widths) / 3, edge=1.2)
