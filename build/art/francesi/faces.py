"""Faces. The origin is between the eyes, the chin is near y = 39, and everybody looks left until flipped."""

from dataclasses import KW_ONLY, dataclass

from art.geometry import oval
from art.palette import BLUSH, BROWN, INK, SKIN, WHITE, mix
from art.pen import Pen

FAIR = "#FAE3CB"
OLIVE = "#E6BC92"
BRONZE = "#C48E62"
LIP = "#D0705E"
ROUGE = "#D42F36"

OVAL = "-22,-28 -25,-12 -24.3,-1 -24.6,9 -21,23 -14,33.5 -6,37.5 5,35 18,25 25,10 27,-10 22,-28 0,-34"
ROUND = "-22,-28 -25,-12 -24.5,-1 -26.5,11 -23,25 -15,34 -5,37.5 8,35 21,25 26,10 27,-10 22,-28 0,-34"
POINTED = "-22,-28 -25,-12 -24,-1 -25,8 -20,22 -13,34 -7,39 1,36 16,24 25,8 27,-10 22,-28 0,-34"
SQUARE = "-23,-28 -26,-10 -24.5,-1 -25.5,9 -23,24 -17,36 -7,40 5,39 21,28 26,10 27,-10 22,-28 0,-34"

STRAIGHT = "-8.5,-5 -8,2 -11,10 -12.6,14.5 -8,17.4"
SMALL = "-8,-3 -8,4 -10.4,11 -11,14.4 -7.5,16.4"
BULB = "-8,-4 -8.5,4 -13,11 -13.5,16 -7,18.6"
HOOKED = "-8,-6 -8.5,-1 -13.5,6 -16,14 -14,19 -8,17.6"


@dataclass(frozen=True)
class Face:
    """What tells one face from another. Brows are in the coordinates of their eye, nose side first."""

    jaw: str = OVAL
    nose: str = STRAIGHT
    skin: str = SKIN
    iris: str = BROWN
    _: KW_ONLY
    eyelid: float = 3.4  # How far the upper lid is raised.
    eye_size: float = 1
    slant: float = 0  # Degrees by which the outer corners of the eyes rise.
    gaze: float = -1  # Where the iris sits; positive looks back over the shoulder.
    brow: str = "-7,-7 0,-10 9,-7"
    far_brow: str = ""  # For a face whose brows disagree.
    brow_width: float = 1.8
    brow_colour: str = INK
    mouth_width: float = 1
    smile: float = 0.8
    smirk: float = 0  # Lifts the near corner of the mouth alone.
    lips: str = LIP
    painted: bool = False  # Lashes and fuller lips.
    lines: str = ""  # Wrinkles.
    parted: float = 0  # How far the mouth is open.
    teeth: bool = True
    shut: tuple[bool, bool] = (False, False)  # The near eye and the far one.


def skin_line(skin: str) -> str:
    return mix(skin, "#5A2410", 0.62)


def skin_shadow(skin: str) -> str:
    return mix(skin, "#A8502A", 0.26)


def three_quarter(pen: Pen, face: Face) -> None:
    shadow = skin_shadow(face.skin)
    pen.fill(face.jaw, face.skin)
    pen.fill("-30,-36! 34,-36! 34,44! -8,42! 8,29 17,14 18,-4 12,-15 -8,-18 -30,-14!", shadow, within=face.jaw)
    for radius in (8, 6, 4):
        pen.fill(oval(10, 14, radius, radius * 0.8), BLUSH, opacity=0.17)
        pen.fill(oval(-20, 14, radius * 0.6, radius * 0.75), BLUSH, within=face.jaw, opacity=0.17)
    pen.fill("-3,-6! 6,-7 14,-3! 5,-3 -1,1 -2,8 0,13! -4,11 -4.5,2", shadow, opacity=0.7)
    pen.fill("-11,17! -1,16! -5,20", shadow)
    pen.stroke(face.jaw, closed=True)
    with pen.at(7, 0, face.eye_size, -face.slant):
        _eye(pen, face, face.gaze, face.brow, face.shut[0])
    with pen.at(-15.6, 0, face.eye_size, face.slant, flip=True, stretch=0.78):
        _eye(pen, face, -face.gaze, face.far_brow or face.brow, face.shut[1])
    pen.line(face.nose, 1.6)
    pen.line("-7.5,16.8 -5,15.6 -2.5,16.6 | -2,12 -0.3,14.6 -2,17", 1.1)
    if face.lines:
        pen.line(face.lines, 0.9, skin_line(face.skin))
    mouth(pen, face)


def _eye(pen: Pen, face: Face, gaze: float, brow: str, shut: bool) -> None:
    pen.line(brow, face.brow_width, face.brow_colour)
    if shut:
        # Lids droop in song, and a laugh or a wink pushes them up.
        pen.line(f"-7,1 0,{-2.6 if face.teeth else 3.4} 8.6,1", 2.6)
        return
    lid = -face.eyelid
    upper = f"-6.6,1.2 -2.6,{lid + 0.3} 2.6,{lid + 0.2} 7.2,0.4"
    white = f"-6.6,1.2! -2.6,{lid + 0.3} 2.6,{lid + 0.2} 7.2,0.4! 2.6,3 -2.4,3"
    pen.fill(white, WHITE)
    pen.fill(oval(gaze, -0.3, 3.4, 3.4), face.iris, within=white)
    pen.fill(oval(gaze, -0.3, 1.8, 1.8), INK, within=white)
    pen.fill(oval(gaze - 1.1, -0.9, 0.8, 0.8), WHITE)
    pen.stroke(upper, 1.1)
    pen.line(upper + (" 10,-2" if face.painted else " 8.4,1.2"), 2.1)
    pen.line("-6.6,1.2 -2.4,3.1 2.6,3.1 7.2,0.4 | -5.5,-3 0,-5.6 6.5,-3.4", 0.8, skin_line(face.skin))


def mouth(pen: Pen, face: Face) -> None:
    far, near = f"-6.8,{-face.smile}", f"{8.4 + face.smirk / 2},{-face.smile - face.smirk}"
    full = 1.25 if face.painted else 0.85
    with pen.at(-6.3, 25, stretch=face.mouth_width):
        if face.parted:
            opening = f"{far}! 0,-1.4 {near}! 4.6,{face.parted * 0.7} 0,{face.parted} -4,{face.parted * 0.7}"
            pen.stroke(opening, 3 * full, face.lips, closed=True)
            pen.fill(opening, "#6E1420")
            if face.teeth:
                pen.fill("-12,-9! 14,-9! 14,-1! 0,2.2 -12,0!", WHITE, within=opening)
            pen.stroke(opening, 0.8, closed=True)
            return
        pen.fill(f"{far}! -3,{3 * full} 3,{3 * full} {near}! 0,0", face.lips)
        upper = f"{far}! -2,{-2.1 * full} 0,{-1.3 * full}! 2.2,{-2.1 * full} {near}! 0,0.6"
        pen.fill(upper, mix(face.lips, INK, 0.15))
        pen.stroke(f"{far} -3,0.2 0,0.7 4,0.1 {near}", 0.95)
        pen.line("-2.6,2.2 0,2.6 2,2.2", 0.9, mix(face.lips, WHITE, 0.5))
        pen.line("-3,6.8 0,6.3 3.6,6.8", 0.9, skin_line(face.skin))


def profile(pen: Pen, face: Face) -> None:
    """A side view, for which `face.nose` runs from the bridge to the lip."""
    outline = (
        f"-16,-30 -22,-17 -24,-7 {face.nose} -25.6,23.4 -22.6,25.6! -24.8,28.4 -22.4,31.6 -23.4,37 -18,41.5 "
        "-4,39 12,29 24,10 24,-20 4,-34"
    )
    shadow = skin_shadow(face.skin)
    pen.fill(outline, face.skin)
    pen.fill("-30,-36! 34,-36! 34,44! -16,44! -2,32 5,16 4,-4 -4,-15 -30,-15!", shadow, within=outline)
    for radius in (8, 6, 4):
        pen.fill(oval(-7, 14, radius, radius * 0.8), BLUSH, opacity=0.17)
    pen.fill("-25.4,23! -15,25! -24.4,29.4! -22.6,25.6!", face.lips)
    pen.stroke(outline, closed=True)
    white = "-17.6,-2.6! -12,-2.6 -6,1! -12,3 -17,2.8!"
    pen.fill(white, WHITE)
    pen.fill(oval(-15, 0, 2.7, 3.4), face.iris, within=white)
    pen.fill(oval(-15.8, 0, 1.4, 1.9), INK)
    pen.line("-19.4,-2.4 -12,-2.8 -4.5,1.6", 2.2)
    pen.line("-17.4,2.9 -12,3.1 -6,1 | -17,-5 -11,-5.2 -6,-2.4", 0.8, skin_line(face.skin))
    pen.line("-22,-7 -13,-10 -2,-6", face.brow_width, face.brow_colour)
    pen.line("-26.5,16.4 -23.5,15.4 -21,16.6 | -21.5,11.5 -19,14 -20.5,17.4 | -23,25.6 -18,25.8 -13.5,24", 1.3)
    if face.lines:
        pen.line(face.lines, 0.9, skin_line(face.skin))


def ear(pen: Pen, x: float, y: float, skin: str) -> None:
    with pen.at(x, y):
        pen.shape("-3,-4 1,-8 5,-5 4,3 0,8 -3,6", skin, edge=1.1)
        pen.line("-1,-3 2,-5 2.4,0 -0.5,3.5", 1, skin_line(skin))


def neck(pen: Pen, skin: str) -> None:
    """The neck and collarbones, in the figure's own coordinates."""
    outline = "-13,108! -13,129 -23,139 -50,147! -40,178! 40,178! 50,147! 24,138 15,128 15,108!"
    pen.fill(outline, skin)
    pen.fill("-20,105! 20,105! 20,126! 4,135 -20,133!", skin_shadow(skin), within=outline)
    pen.stroke(outline, closed=True)
    pen.line("-22,146 -12,146 -5,149 | 22,146 12,146 5,149", 0.9, skin_line(skin))
