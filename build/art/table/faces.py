"""Faces put together from a choice of features. The origin is between the eyes and the chin is near y = 52."""

from dataclasses import dataclass

from art.geometry import mirrored, oval
from art.palette import INK, WHITE, mix
from art.pen import Pen
from art.table import moods
from art.table.moods import MOUTH_INSIDE

JAWS = {
    "oval": "0,-52 27,-44 38,-20 39,6 34,29 19,46 0,52",
    "heart": "0,-52 28,-44 39,-18 39,8 32,29 15,46 0,51",
    "round": "0,-50 28,-43 39,-18 43,10 41,32 25,48 0,54",
    "square": "0,-52 28,-45 38,-20 39,8 37,34 21,51 0,55",
    "long": "0,-54 26,-46 37,-20 37,8 31,34 17,53 0,58",
    "child": "0,-48 29,-41 40,-16 43,12 37,32 21,44 0,48",
}
NOSES = {
    "button": "-4.5,16 0,19.5 5,15.5",
    "fine": "2,2 4,11 6,17 2,20.5 -4,19.5",
    "roman": "2,-4 7,7 11,18 5,23 -5,21",
    "broad": "-6,13 -9,18 -5,21 0,22 5,21 9,18 6,13",
    "bulb": "3,0 5,9 10,16 7,23 0,25 -7,23 -9,15",
}


@dataclass(frozen=True)
class Face:
    skin: str
    jaw: str = "oval"
    eyes: str = "open"  # or wide, sly
    nose: str = "fine"
    mouth: str = "smile"  # or smirk, grin
    brows: float = 3  # thickness
    iris: str = "#6B4226"
    lipstick: str = ""
    lashes: bool = False
    wrinkles: bool = False
    freckles: bool = False
    turn: float = 0  # how far the features slide towards one cheek, which turns the head

    @property
    def shadow(self) -> str:
        return mix(self.skin, "#8A3820", 0.27)

    @property
    def crease(self) -> str:
        return mix(self.skin, "#4A180C", 0.6)


def head(pen: Pen, face: Face) -> None:
    """Ears and skin, without features."""
    for side in pen.both_sides():
        with pen.at(-0.4 * face.turn * side):
            pen.shape("36,0! 43,-5 48,2 46,14 38,20!", face.skin)
            pen.line("44,1 42,7 42,13", 1.8, face.crease)
    outline = mirrored(JAWS[face.jaw])
    pen.fill(outline, face.skin)
    pen.shadow(outline, 7, face.shadow, 1)
    pen.hatch(outline, 5.5, gap=3.2, colour=face.crease)
    pen.stroke(outline, closed=True)


def complexion(pen: Pen, face: Face) -> None:
    """What no mood changes."""
    with pen.at(face.turn):
        for side in pen.both_sides():
            pen.fill(oval(24 - 0.3 * face.turn * side, 19, 9, 6.5), "#E8553E", opacity=0.3)
            if face.wrinkles:
                pen.line("28,2 31,1 34,-1|28,5 31,6 33,8|11,10 17,11.5 23,10|12,20 18,26 20,34", 1.2, face.crease)
            if face.freckles:
                pen.dots("18,14 24,17 28,13 21,20", 1, face.crease)
        if face.wrinkles:
            pen.line("-16,-23 0,-25 16,-23|-11,-29 0,-30.5 11,-29", 1.2, face.crease)


def eyes(pen: Pen, face: Face, mood: str, brow_colour: str) -> None:
    """With the brows, while they are at rest under the hair."""
    with pen.at(face.turn):
        for side in pen.both_sides():
            with pen.at(17, 1):
                if mood == "calm":
                    _eye(pen, face, side)
                else:
                    moods.eye(pen, mood, side, moods.Eyes(face.skin, face.iris, lashes=face.lashes))
                if mood in moods.AT_REST:
                    raised = 3 if face.eyes == "sly" and side < 0 else 0
                    with pen.at(0, -raised, turn=-raised):
                        pen.line("-10,-12 -2,-15.5 6,-15 13,-10", face.brows, brow_colour)


def moved_brows(pen: Pen, face: Face, mood: str, colour: str) -> None:
    """Drawn over any fringe, or the mood would be lost under it."""
    if mood not in moods.AT_REST:
        with pen.at(face.turn):
            for side in pen.both_sides():
                with pen.at(17, 1):
                    moods.brow(pen, mood, side, max(4.4, face.brows + 0.8), colour)


def mouth(pen: Pen, face: Face, mood: str) -> None:
    with pen.at(face.turn, 29 if face.jaw == "child" else 32):
        if mood in moods.AT_REST:
            _mouth(pen, face)
        else:
            moods.mouth(pen, mood, face.lipstick)


def nose(pen: Pen, face: Face) -> None:
    """Drawn after any moustache, which it overhangs."""
    with pen.at(1.2 * face.turn, flip=face.turn < 0):
        if face.nose in ("bulb", "roman"):
            pen.fill(NOSES[face.nose], mix(face.skin, "#E8553E", 0.2))
        pen.line(NOSES[face.nose], 2.5, mix(face.crease, INK, 0.5))


def _eye(pen: Pen, face: Face, side: int) -> None:
    top = {"wide": -7.5, "sly": -3.5}.get(face.eyes, -5.5)
    lid = f"-4,{top} 3,{top}"
    white = f"-8.5,2! {lid} 9,1! 4,5.2 -3,5.4"
    # The eyes look back at the player, against the turn of the head.
    gaze = side * -face.turn * (0.6 if face.eyes == "sly" else 0.25)
    pen.shape(white, WHITE, edge=0.8, ink=face.crease)
    pen.fill(oval(gaze, -0.3, 5.3, 5.8), face.iris, within=white)
    pen.circle(gaze, -0.3, 3.1, INK, edge=0)
    pen.line(f"-9.5,3 {lid} 10.5,2", 3.2)
    pen.circle(gaze - 1.8 * side, -1.6, 1.4, WHITE, edge=0)
    if face.lashes:
        pen.line(f"2,{top} 9,-2 14,-5", 2.8)


def _mouth(pen: Pen, face: Face) -> None:
    if face.mouth == "grin":
        depth = 8
        opening = mirrored(f"0,-1 8,-1.6 15,-3.5! 9,{depth * 0.7} 0,{depth}")
        pen.fill(opening, MOUTH_INSIDE)
        pen.fill(oval(0, depth + 1, 8, depth * 0.45), "#E8706A", within=opening)
        pen.fill("-16,-6! 16,-6! 14,1! 0,4 -14,1!", WHITE, within=opening)
        pen.stroke(opening, 2.8 if face.lipstick else 1.8, face.lipstick or INK, closed=True)
        return
    with pen.at(turn=-9 if face.mouth == "smirk" else 0):
        if face.lipstick:
            pen.fill(mirrored("0,-1.6! 4,-3 13,-2! 7,5.5 0,7.5"), face.lipstick)
            pen.line("-4,4.6 -1,5.2 3,4.8", 1.4, mix(face.lipstick, WHITE, 0.5))
            pen.line("-15,-3.5 -7,1 0,2 7,1 15,-3.5", 1.9, MOUTH_INSIDE)
        else:
            pen.line("-15,-3 -7,2.5 0,3.6 7,2.5 15,-3", 3)
            pen.line("-5,9 0,10 5,9|13,-5.5 15.5,-3.5 16.5,-0.5", 1.6, face.crease)
