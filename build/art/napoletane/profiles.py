"""The two heads seen from the side, in the same frame as the others. A profile is all outline, so each has its own."""

from art.geometry import nodes, oval, scalloped
from art.napoletane.faces import BLACK_HAIR, FAIR, blush
from art.palette import BLUE, BROWN, INK, RED, SKIN, WHITE, lighter, mix
from art.pen import Pen

SHADOW = mix(SKIN, "#B4643C", 0.36)


def _skin(pen: Pen, outline: str) -> None:
    pen.shape("-11,8! 8,14! 7,26 9,33! -1,35 -12,32!", SHADOW, edge=1.1)
    pen.fill(outline, SKIN)
    pen.fill("-24,-30! 26,-30! 22,-13! 4,-11 -1,4 1,18 12,32! -24,32!", SHADOW, within=outline, opacity=0.55)
    blush(pen, 7, 10, 6.5)
    pen.stroke(outline, 1.2, closed=True)


def _eye(pen: Pen, iris: str, lid: float) -> None:
    white = f"5,0! 9,{-lid} 14,{-lid}! 14.4,-0.4 13.4,2! 9,1.8"
    pen.fill(white, WHITE)
    pen.fill(oval(12.2, -0.8, 2.5, 3), iris, within=white)
    pen.fill(oval(12.8, -0.8, 1.4, 1.8), INK, within=white)
    pen.circle(11.6, -1.5, 0.6, WHITE, edge=0)
    pen.line(f"3.6,0.6 9,{-lid} 15.8,{-lid}", 1.8)
    pen.line(f"5,0.4 9,2 13.8,2.1 | 5.6,-2.6 9,{-lid - 1.8} 13.6,{-lid - 1.8}", 0.6)


def _ear(pen: Pen) -> None:
    pen.shape("-3,0 -6.4,-3 -10,0.6 -8.4,7.6 -3.6,10.4", SKIN, edge=0.9)
    pen.line("-4.8,1.6 -7.6,0.8 -6,6.8", 0.8)


def woodsman(pen: Pen) -> None:
    """Curly, straight-nosed and smiling."""
    lips = "18.6,12! 19.8,15.4 18,17.4! 19,19.6 17.2,22"
    _skin(
        pen, f"2,-26 14,-20 17.4,-9 17,-3 20.4,3 23.8,8.4 22,11 {lips} 17.8,26.4 12.6,29.4 1,25 -10,14 -18,-4 -13,-21"
    )
    _eye(pen, BROWN, 3.4)
    pen.line("3.4,-6.4 10,-9.4 17,-7.6", 2.4)
    pen.fill("19.2,14.8! 12,16.4! 18.2,20.6! 18,17.4!", mix(RED, SKIN, 0.3))
    pen.line("17.4,6.6 15.6,9 17,10.6 20.4,10 | 18.4,17.4 14,17.4 9.6,14.8 | 10.4,13.2 8.8,14.4 8.6,16.6", 1.1)
    curls = scalloped("-8,18 -20,19 -27,4 -24,-16 -8,-27 18,-20", 10, 2.6)
    curls += scalloped("18,-20 15,-14 4,-13 -1,-4 -2,4", 5, 1.8)
    pen.shape(curls, BLACK_HAIR, edge=1.1)
    rings = "-14,-8 -19,-9 -21,-4 -17,-2 | -16,3 -22,2 -23,7 -19,9 | -11,11 -16,11 -17,15 -13,17 | -2,-12 -7,-12 -8,-7"
    pen.line(rings, 1.3, lighter(BLACK_HAIR))
    _ear(pen)


def squire(pen: Pen) -> None:
    """Nose in the air, with a waxed moustache and a tuft on his chin."""
    nose = "16.6,-3 19.6,2.4 26,5.4 27.4,8.4 24,11 18.6,12!"
    _skin(pen, f"2,-26 14,-20 17.2,-9 {nose} 19,16 17,18.6! 17.8,20.6 16,23 16.4,27 11,29 0,24 -10,14 -18,-4 -13,-21")
    _eye(pen, BLUE, 2.2)
    pen.line("3.6,-7 9.6,-11.4 16.4,-8.6", 1.9, BROWN)
    pen.line("18.6,6 16.6,8.4 18,10.2 22,9.4 | 17.4,18.8 14,19.2 11,18.6", 1)
    bob = nodes("16,-21! 8,-14 0,-9 -3,4 -1,15 3,19! -6,25 -20,24 -30,17! -25,10 -25,-8 -16,-24 0,-28")
    pen.shape(bob, FAIR, shade=2.5, edge=1.1)
    pen.line("-4,-15 -11,-2 -10,16", 2, lighter(FAIR))
    pen.line("2,-16 -6,-4 -5,19 | -10,-16 -15,0 -14,21 | -18,-12 -20,6 -22,19", 0.75)
    whiskers = mix(FAIR, BROWN, 0.45)
    pen.shape("20.4,12.4! 15,12.4 9,13.6 5.6,11.6 6,7.6! 3,12 6,17 13,17.4 20.6,16!", whiskers, edge=0.85)
    pen.shape("16.4,23! 19.6,28 24,33! 15,33 9,28! 13,26", whiskers, edge=0.85)
