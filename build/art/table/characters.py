"""The four sitters who are not family: cat, dog, Pulcinella and owl. Drawn about the medallion's centre."""

from art.geometry import corners, mirrored, oval, scalloped, tube
from art.palette import INK, SKIN, WHITE, darker
from art.pen import Pen
from art.table import faces, moods
from art.table.gestures import Manner, pinched_fingers
from art.table.moods import AT_REST, Eyes, each_mood
from art.table.ornament import AMBER, CREAM, GOLD, GREEN, RED
from art.table.wardrobe import cropped

CHEST = mirrored("0,20! 34,24! 46,60 60,110! 0,110!")
PINK = "#EE9A94"


def _collar(pen: Pen, colour: str) -> None:
    pen.shape(tube("-40,48 -22,62 0,66 22,62 40,48", (11, 11)), colour)
    pen.shape(oval(0, 78, 10, 10), GOLD, shade=3)


def _expression(pen: Pen, mood: str, eyes: Eyes, place: tuple[float, float, float], mouth_at: float = 0) -> None:
    """An animal borrows a person's eyes for every mood but calm. `place` is where the right one is, and its scale."""
    if mood == "calm":
        return
    for side in pen.both_sides():
        with pen.at(*place):
            moods.eye(pen, mood, side, eyes)
            if mood != "blink":
                moods.brow(pen, mood, side, 4, INK)
    if mouth_at and mood != "blink":
        with pen.at(0, mouth_at):
            moods.mouth(pen, mood)
    if mood in ("caught", "downcast"):
        moods.water(pen, mood)


def cat(pen: Pen) -> None:
    fur, stripe = "#F09A3E", "#B85A1C"
    cropped(pen, CHEST, fur)
    cropped(pen, oval(0, 84, 26, 36), CREAM, edge=0)
    _collar(pen, RED)
    with pen.at(0, 2, turn=-6):
        for _ in pen.both_sides():
            pen.shape("16,-44! 34,-64 54,-73! 59,-48 53,-18!", fur)
            pen.fill("28,-44! 49,-62! 49,-30!", PINK)
        head = mirrored("0,-49 32,-43 53,-20 59,4 68,14! 59,18! 64,29! 52,31! 32,47 0,54")
        pen.shape(head, fur, shade=7)
        pen.fill(mirrored("0,-6! 9,10 28,22 28,40 14,50 0,52"), CREAM)
        pen.line("0,-49 0,-34 0,-18", 7, stripe)
        for _ in pen.both_sides():
            pen.line("16,-47 13,-36 11,-25|58,2 50,4 42,8|56,19 48,18 40,20", 5.5, stripe)
            pen.line("26,26 52,24 80,28|26,31 50,35 74,45", 1.8)
        for mood in each_mood(pen):
            for side in pen.both_sides():
                if mood == "calm":
                    pen.shape("12,4! 17,-10 30,-14 41,-8! 36,4 25,8", "#B5D655")
                    pen.fill(oval(26, -3, 4.6, 9.5), INK)
                    pen.circle(26 - 3 * side, -7, 2.6, WHITE, edge=0)
                    pen.line("11,5 17,-10 30,-14 45,-9", 4)
                if mood in AT_REST:
                    pen.stroke("0,24 2,31 10,34 18,28", 2.4)
            _expression(pen, mood, Eyes(fur, INK, "#D5EC8A"), (26, -3, 1.35), mouth_at=32)
        pen.shape(mirrored("0,15 8,16! 0,25!"), "#E2706E", edge=2)


def dog(pen: Pen) -> None:
    fur, ears = "#D39A55", "#6B3E20"
    cropped(pen, CHEST, fur)
    cropped(pen, oval(0, 84, 26, 36), CREAM, edge=0)
    _collar(pen, GREEN)
    with pen.at(0, -4, turn=8):
        pen.shape(mirrored("0,-60 30,-53 45,-26 47,10 36,40 0,56"), fur, shade=7)
        pen.fill(mirrored("0,-58 7,-56! 6,-24 14,0 28,16! 0,20!"), CREAM)
        for mood in each_mood(pen):
            if mood in ("caught", "delighted"):
                pen.shape(mirrored("0,28! 25,30! 19,56 0,65"), moods.MOUTH_INSIDE)
            if mood in (*AT_REST, "delighted"):
                with pen.at(0, 38, 1.25 if mood == "delighted" else 0.7):
                    pen.shape(mirrored("0,-6! 11,-4! 12,20 0,30"), PINK)
                    pen.line("0,4 0,12 0,21", 2, darker(PINK))
        pen.fill(mirrored("0,-4 16,2 30,16 29,34 14,41 0,34!"), CREAM)
        for _ in pen.both_sides():
            pen.shape("26,-55! 50,-54 68,-28 73,8 62,28 48,14 42,-24", ears, shade=5)
            pen.dots("14,28 21,25 20,32", 1.1, ears)
        for mood in each_mood(pen):
            for side in pen.both_sides():
                glum = mood == "downcast" or (mood == "sly" and side < 0)
                pen.stroke("0,20! 0,32! 14,35 26,44" if glum else "0,20! 0,32! 14,41 29,34 31,20")
                if mood == "calm":
                    pen.shape(oval(22, -14, 10, 11), WHITE, edge=2)
                    pen.circle(21, -13, 7.4, "#2E1A0E", edge=0)
                    pen.circle(21 - 2.5 * side, -16, 2.6, WHITE, edge=0)
                if mood in AT_REST:
                    pen.line("12,-32 20,-36 30,-31", 4.5, ears)
            _expression(pen, mood, Eyes(fur, INK), (22, -14, 1.2))
        pen.shape(mirrored("0,4 12,6 14,14 0,24"), "#2A2024")
        pen.line("-8,10 -3,8 4,8", 3, "#A09AA4")


def pulcinella(pen: Pen) -> None:
    face = faces.Face(SKIN, jaw="round", mouth="grin")
    cropped(pen, mirrored("0,40! 30,50 64,70 78,110! 0,110!"), WHITE)
    pen.shape([*scalloped("50,48 36,74 0,84 -36,74 -50,48", 9, 5), *corners("0,30")], WHITE, shade=5)
    pen.line("-34,56 -38,62 -42,66|-20,62 -23,70 -26,78|20,62 23,70 26,78|34,56 38,62 42,66|0,66 0,74 0,82", 1.8)
    with pen.at(0, 6, turn=-7):
        faces.head(pen, face)
        faces.complexion(pen, face)
        pen.shape(mirrored("0,-36 40,-30! 44,-2 39,17 24,21 10,16 0,14"), "#26222C")
        for mood in each_mood(pen):
            with pen.at(0, 3):
                faces.mouth(pen, face, mood)
            for side in pen.both_sides():
                pen.shape("8,5! 13,-8 25,-9 33,4! 21,8", WHITE if mood == "calm" else SKIN, edge=0)
                if mood == "calm":
                    pen.circle(20 + 2 * side, -1, 5.2, "#4A2C18", edge=0)
                    pen.circle(20 + 0.5 * side, -2, 1.4, WHITE, edge=0)
                else:
                    with pen.at(20, 0):
                        moods.eye(pen, mood, side, Eyes(SKIN, INK))
                pen.line("7,-12 19,-18 35,-10|18,14 28,14 37,8", 2.6, "#77718A")
        pen.shape("-5,-6! 7,-2 15,11 13,26! 4,20 -8,17", "#35303E", edge=2)
        pen.line("2,-2 9,7 12,18", 3, "#9A94AC")
        pen.shape("-42,-26! -32,-56 -10,-82 20,-91 48,-72! 24,-71! 32,-50 42,-26!", WHITE, shade=9)
        pen.line("24,-71 16,-73 8,-69", 2)
        pen.shape(mirrored("0,-41 42,-33! 45,-18! 0,-26"), WHITE, shade=6)
        for mood in each_mood(pen):
            Manner(caught=pinched_fingers).draw(pen, mood, SKIN)


def owl(pen: Pen) -> None:
    brown, buff = "#8A5A34", "#EBCF9C"
    cropped(pen, mirrored("0,0! 54,6! 68,50 66,110! 0,110!"), darker(brown))
    cropped(pen, oval(0, 76, 42, 54), buff)
    for x, y in ((-24, 60), (0, 62), (24, 60), (-12, 74), (12, 74), (-24, 85), (0, 88), (24, 85)):
        with pen.at(x, y):
            pen.line("-7,-3 0,4 7,-3", 3.4, brown)
    with pen.at(0, -4, turn=5):
        pen.shape(mirrored("0,-54 28,-53 56,-72! 56,-56! 64,-58! 59,-36! 67,-4 58,30 30,48 0,52"), brown, shade=7)
        pen.shape(mirrored("0,-16! 14,-32 36,-34 55,-14 53,18 30,36 0,32!"), buff, edge=2)
        pen.dots("0,-44 -10,-46 10,-46 0,-34", 2.2, buff)
        for mood in each_mood(pen):
            for side in pen.both_sides():
                if mood == "calm":
                    pen.shape(oval(27, -2, 21, 21), AMBER)
                    pen.circle(27, -1, 17, GOLD, edge=0)
                    pen.circle(26, -2, 12, INK, edge=0)
                    pen.circle(26 - 5 * side, -7, 4.2, WHITE, edge=0)
                if mood in AT_REST:
                    pen.line("2,-16 20,-34 40,-42 56,-60", 7, CREAM)
            _expression(pen, mood, Eyes(buff, INK, GOLD), (27, -2, 1.8))
            if mood in ("caught", "delighted"):
                pen.shape(mirrored("0,14 13,20! 8,38 0,46!"), moods.MOUTH_INSIDE)
                pen.shape(mirrored("0,4 12,16! 0,28!"), AMBER, shade=3)
            else:
                pen.shape(mirrored("0,4 9,13 0,35!"), AMBER, shade=3)
