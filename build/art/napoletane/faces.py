"""Heads. The origin is between the ears at eye level, the chin is 28 below it, and a turned head looks right."""

from dataclasses import dataclass
from typing import Literal

from art.geometry import Node, mirrored, nodes, oval, scalloped
from art.palette import BLUSH, BROWN, INK, RED, SKIN, WHITE, lighter, mix
from art.pen import Pen

BLACK_HAIR = "#3A2E30"
CHESTNUT = "#8A4B22"
AUBURN = "#B5541E"
FAIR = "#D9A441"
GREY = "#A9ADB8"
SNOW = "#E9EAF0"

# From the bridge round the tip to the nostril, on a turned head.
NOSES = {
    "straight": "8,-6 7.6,-1 9.6,4 12,9.5 9.6,11.7 6,11.7",
    "snub": "7.6,-2 8,2.6 11.4,5 12.6,8 10,10.4 6,10.6",
    "bulb": "7.4,-4 8.4,1 13.4,4 15.6,9.4 12,13.6 6,13",
    "roman": "7.6,-6 9,-2 14.6,2.4 17.4,9 16,14 11,12.4 6,12.4",
    "long": "8,-6 8.4,-1 14,6 21.6,11.4 19,13.4 12,12.8 6,12.4",
}


@dataclass(frozen=True)
class Face:
    view: Literal["front", "turned"] = "turned"
    hair: str = BROWN
    cut: Literal["bob", "curls", "long", "short"] = "bob"
    beard: Literal["none", "goatee", "pointed", "full", "forked"] = "none"
    moustache: Literal["none", "curled", "drooping"] = "none"
    skin: str = SKIN
    iris: str = BROWN
    breadth: float = 1.06  # of the whole head
    brows: float = 1.8  # thickness
    jaw: float = 1  # width of the lower face
    chin: float = 0  # added length
    nose: Literal["straight", "snub", "bulb", "roman", "long"] = "straight"
    mouth: Literal["closed", "grin", "singing"] = "closed"
    lift: float = 0  # how far both brows are raised
    frown: float = 0  # how far the brows dip towards the nose
    arch: float = 0  # how far one brow is raised
    smile: float = 0.5
    eyes: float = 1  # how wide they are open; 0 is shut
    eye_size: float = 1
    wink: bool = False
    gaze: float = 0.8  # sideways
    lips: float = 1
    lined: bool = False
    mole: bool = False
    freckles: bool = False


def head(pen: Pen, face: Face) -> None:
    with pen.at(stretch=face.breadth):
        _back_hair(pen, face)
        pen.shape("-12,10! 9,10! 9.4,28 12,38! 0,42 -14,38! -11.6,28", face.skin, edge=1.2)
        pen.fill("-11.2,12! 8.6,20! 8.8,32! 0,33 -11,25!", _skin_shadow(face))
        {"front": _front, "turned": _turned}[face.view](pen, face)
        _front_hair(pen, face)


def _skin_shadow(face: Face) -> str:
    return mix(face.skin, "#B4643C", 0.36)


def _skin(pen: Pen, face: Face, outline: list[Node]) -> None:
    widened = [
        Node(complex(p.real * face.jaw, p.imag + face.chin * (p.imag - 12) / 16) if p.imag > 12 else p, corner)
        for p, corner in outline
    ]
    pen.fill(widened, face.skin)
    pen.shadow(widened, 3, _skin_shadow(face), 0.7)
    pen.stroke(widened, 1.2, closed=True)


def blush(pen: Pen, x: float, y: float, radius: float) -> None:
    for share in (1, 0.75, 0.5):
        pen.fill(oval(x, y, radius * share, radius * share * 0.85), BLUSH, opacity=0.15)


def _eye(pen: Pen, face: Face, x: float, width: float, side: int, raised: float = 0) -> None:
    """An eye and its brow; `side` is 1 if its outer corner is on the right."""
    with pen.at(x, -1, face.eye_size, flip=side < 0, stretch=width / 10):
        inner, outer = -6 + face.frown - raised / 2, -5.6 - face.frown / 2 - raised / 2
        with pen.at(0, -face.lift):
            pen.line(f"-6,{inner} 0.5,{-8.2 - raised} 7.2,{outer}", face.brows, mix(face.hair, INK, 0.65))
        if face.lined:
            pen.line("-3,3.8 1,4.8 5.4,3", 0.55)
        if not face.eyes or (face.wink and side > 0):
            # A singer's lids droop; a laugh or a wink pushes them up.
            pen.line(f"-5.4,0.6 0,{2.6 if face.mouth == 'singing' else -2} 6.4,0.6", 2)
            return
        top = -2.6 * face.eyes
        white = f"-5,0.6! -1,{top} 2.4,{top * 0.85} 5,0.2! 0.6,1.9"
        pen.fill("-6,0 -3,-5 4,-5 6.5,-1 0,-1", _skin_shadow(face), opacity=0.55)
        pen.fill(white, WHITE)
        pen.fill(oval(face.gaze * side, -0.5, 2.7, 2.7), face.iris, within=white)
        pen.fill(oval(face.gaze * side, -0.5, 1.5, 1.5), INK, within=white)
        pen.circle(face.gaze * side - 0.8, -1, 0.55, WHITE, edge=0)
        pen.line(f"-5.6,1 -1,{top} 2.4,{top * 0.85} 6.6,0.6", 1.7)
        pen.line(f"-4.6,1 0.6,2.1 5.2,0.4 | -4,{top + 0.2} 0,{top - 1.7} 5,{top + 0.3}", 0.55)


def _mouth(pen: Pen, face: Face, x: float, stretch: float = 1) -> None:
    lift = -face.smile
    with pen.at(x, 18 + face.chin / 4, stretch=stretch):
        if face.mouth == "singing":
            pen.shape("-5.6,-1.4! 0,-1.6 5.6,-1.6! 3.4,4.4 0,6.2 -3.4,4.4", "#6E1420", edge=0.9)
            pen.fill(oval(0, 4, 2.8, 1.6), BLUSH)
            return
        if face.mouth == "grin":
            opening = "-8.4,-2.4! 0,-0.8 8.4,-2.4! 5,4 0,6 -5,4"
            pen.fill(opening, "#8E1A24")
            pen.fill("-9,-4! 9,-4! 9,0! 0,2.4 -9,0!", WHITE, within=opening)
            pen.stroke(opening, 0.9, closed=True)
            pen.line("-10,-1 -9.2,-3 -7.4,-4 | 10,-1 9.2,-3 7.4,-4", 0.8)
            return
        lips = f"-5,{lift}! -1.6,{-1.7 * face.lips} 0,{-1.1 * face.lips}! 1.6,{-1.7 * face.lips} 5,{lift}!"
        pen.fill(f"{lips} 0,{2.7 * face.lips}", RED if face.lips > 1 else mix(RED, face.skin, 0.35))
        pen.line(f"-6.6,{lift * 1.4} -2.5,0.1 0,0.4 2.5,0.1 6.4,{lift * 1.4}", 1)
        pen.line("-2.4,5 0,5.4 2.4,5", 0.6)


def _turned(pen: Pen, face: Face) -> None:
    _skin(
        pen, face, nodes("3,-26 15,-20 18,-8 17.4,-1 18.6,6 16,16 12,24.5 6,28.5 -3,26.5 -13,18 -18,4 -18,-12 -11,-23")
    )
    blush(pen, -6, 10, 6.5)
    blush(pen, 14.6, 9, 3)
    _eye(pen, face, -3.5, 10, -1, face.arch)
    _eye(pen, face, 12.4, 7.4, 1)
    if face.lined:
        pen.line("1,10 -2.6,14 -3.4,19 | -8,-13 2,-14.4 13,-13", 0.6)
    if face.mole:
        pen.circle(-4.5, 15.5, 0.95, INK, edge=0)
    if face.freckles:
        pen.dots("-9,7 -5,6 -1.6,7.4 -7,10 -3,10.4 14.4,6 15.6,8.6", 0.7, AUBURN)
    _beard(pen, face)
    _mouth(pen, face, 6, 0.95)
    _moustache(pen, face, 7)
    _nose(pen, face)


def _nose(pen: Pen, face: Face) -> None:
    ridge = nodes(NOSES[face.nose])
    tip = ridge[-1].point.imag - 2.2
    pen.fill([*ridge, 4 + 8j], face.skin)
    if face.nose == "bulb":
        blush(pen, 10.6, 8.6, 4.8)
        blush(pen, 10.6, 8.6, 4.8)
    pen.fill(f"5,-4! 4.6,4 2,{tip}! 7,{tip + 2.2}! 6.6,4", _skin_shadow(face), opacity=0.6)
    pen.stroke(ridge[1:], 0.8)
    pen.line(ridge, 1.3)
    pen.line(f"3.6,{tip - 2} 2.4,{tip + 0.6} 4.2,{tip + 1.8} 7,{tip + 1.4}", 0.9)


def _front(pen: Pen, face: Face) -> None:
    _skin(pen, face, mirrored("0,-26 13,-22 18.5,-8 18,6 14,18 7,26 0,28.5"))
    for side in (-1, 1):
        blush(pen, 10.5 * side, 10, 5.8)
        _eye(pen, face, 8.4 * side, 9.6, side, face.arch * (side < 0))
    pen.line("2.4,-5 2.2,2 3.8,8", 0.8)
    pen.line("-3,7.6 -3.8,10 -1.8,10.8 0,11.8 1.8,10.8 3.8,10 3,7.6", 1)
    with pen.at(-2, 0):
        _beard(pen, face)
    _mouth(pen, face, 0)
    _moustache(pen, face, 0)
    if face.nose == "bulb":
        pen.shape(oval(0, 8, 5.6, 4.8), mix(face.skin, BLUSH, 0.5), light=1.4, edge=0.9)


def _locks(pen: Pen, face: Face, outline: str | list[Node], strands: str, shine: str = "") -> None:
    pen.shape(outline, face.hair, shade=2.5, edge=1.1)
    if shine:
        pen.line(shine, 1.7, lighter(face.hair))
    pen.line(strands, 0.75)


def _beard(pen: Pen, face: Face) -> None:
    cheeks = "18.4,8! 14,15 6,14.6 -3,16 -11,11 -15,1! -18.6,2!"
    if face.beard == "goatee":
        _locks(pen, face, "1,23! 6,24 11,22.6! 11.6,30 7,40! 1.6,31", "4,26 5,31 7,36 | 8.6,25 9,30 8,34")
    elif face.beard == "pointed":
        strands = "-12,16 -7,26 2,35 | -5,20 0,29 6,38 | 5,26 7,32 8,39 | 14,20 13,28 10,36"
        _locks(pen, face, f"{cheeks} -16,18 -6,32 9,44! 16,30 19,18", strands, "-9,18 -4,27 3,35")
    elif face.beard == "full":
        edge = scalloped("19,9 18,28 6,40 -10,33 -19,12", 9, 2)
        strands = "-14,14 -13,22 -8,27 | -7,22 -6,29 -1,33 | 2,26 2,32 6,36 | 9,26 11,30 9,36 | 15,20 16,25 14,30"
        _locks(pen, face, [*edge, *reversed(nodes(cheeks))], strands)
    elif face.beard == "forked":
        strands = "-13,14 -11,28 -4,42 | -6,22 -5,34 -2,46 | 1,26 2,34 0,42 | 9,26 9,36 13,46 | 15,20 15,32 15,42"
        _locks(pen, face, f"{cheeks} -17,20 -11,38 -2,52! 5,41! 14,52! 19,36 20,20", strands)


def _moustache(pen: Pen, face: Face, x: float) -> None:
    if face.moustache == "none":
        return
    curled = "0,13! 4,12.6 9,14.6 13,13.6 14.6,9.6! 15,15 10,18.2 4,17 0,15.4!"
    drooping = "0,13! 5,12.8 10,16.6 13,25! 7.6,19.4 3,17 0,15.6!"
    # The far half is foreshortened.
    for flip, stretch in ((False, 1 - x / 24), (True, 1.0)):
        with pen.at(x, 0, flip=flip, stretch=stretch):
            pen.shape(curled if face.moustache == "curled" else drooping, face.hair, edge=0.85)


def _back_hair(pen: Pen, face: Face) -> None:
    if face.cut == "long":
        outline = "0,-29 -21,-20 -27,2 -30,18 -36,34 -30,50 -14,48 16,46 27,42 27,26 23,10 20,-16"
        _locks(pen, face, outline, "-24,8 -28,26 -30,42 | 20,14 23,28 22,40 | 15,24 17,32 15,42")
    elif face.view == "front":
        _locks(pen, face, mirrored("0,-29 20,-21 26,0 28,18 20,26 0,22"), "-20,14 -16,24 | 20,14 16,24")
    elif face.cut == "curls" and face.view == "turned":
        _locks(pen, face, scalloped("-20,-20 16,-20 23,0 20,20 -10,22", 12, 2.4), "19,2 23,4 21,9 | 17,13 21,14 19,18")
    elif face.cut == "bob" and face.view == "turned":
        _locks(pen, face, "0,-29 -20,-20 -25,2 -20,24 10,24 21,20 23,8 20,-16", "20,2 20.6,12 17,20")


def _front_hair(pen: Pen, face: Face) -> None:
    if face.view == "front":
        for _ in pen.both_sides():
            _side_hair(pen, face)
        return
    _side_hair(pen, face)
    _locks(pen, face, "4,-26! 16,-22 20.6,-12 19,-3! 15,-13 5,-18!", "9,-20 15,-16 19,-9")


def _side_hair(pen: Pen, face: Face) -> None:
    parting = "-15,4 -13,-8 -4,-14 6,-19! 4,-28 -14,-25"
    with pen.at(-2 if face.view == "front" else 0, 0):
        if face.cut == "short":
            _locks(pen, face, f"-15,8! {parting} -23,-10 -23,6 -17,18!", "-4,-20 -15,-14 -20,0 | -21,4 -18,14")
            pen.shape("-14,0 -17.4,-2.6 -20,1 -18.4,7.6 -14.6,10", face.skin, edge=0.9)
            pen.line("-15.6,1.6 -18,1 -16.6,6.6", 0.7)
        elif face.cut == "curls":
            edge = scalloped("-14,22 -25,20 -28,2 -22,-18", 6, 2.6)
            curls = "-17,-6 -22,-8 -23,-2 -20,-1 | -18,4 -24,3 -25,9 -21,10 | -17,13 -22,13 -22,19 -18,19"
            _locks(pen, face, [*nodes(parting)[::-1], *edge], curls, "-2,-19 -11,-15 -17,-8")
        elif face.cut == "long":
            outline = f"-19,54! -14,38 -16,20 {parting} -24,-10 -25,8 -29,24 -27,40"
            strands = "-4,-19 -17,-10 -19,10 -23,26 -20,48 | -21,-8 -22,8 -26,26 | -18,20 -18,32 -17,42"
            _locks(pen, face, outline, strands, "-8,-20 -19,-8 -21,10 -24,28")
        else:
            outline = f"-12,22! -14,14 {parting} -24,-10 -26,6 -28,19 -21,26"
            strands = "-4,-19 -16,-10 -18,8 -16,22 | -20,-10 -22,6 -22,22 | -24,6 -25.6,16 -24,22"
            _locks(pen, face, outline, strands, "-8,-20 -18,-9 -20,12")
