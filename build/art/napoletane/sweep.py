"""The Uomo nero: a chimney sweep on tiptoe. Only his hat and cloak are black; the rest is the fante di bastoni's."""

from art.geometry import oval, polar, scalloped, star, tube
from art.napoletane.costume import cloth, puff, ruff
from art.napoletane.faces import AUBURN, blush
from art.napoletane.hats import plume
from art.napoletane.limbs import arm, fist, rod
from art.napoletane.ornaments import band
from art.napoletane.signs import club
from art.palette import BLUE, BLUSH, BROWN, GOLD, GREEN, INK, RED, SKIN, WHITE, YELLOW, darker, mix
from art.pen import Pen

SOOT = "#2E2836"
SHEEN = "#6A6080"


def _brush(pen: Pen) -> None:
    rod(pen, "198,300 246,112", [6], "#C98F52")
    with pen.at(247, 108):
        pen.shape(star(0, 0, 36, 19, 22), SOOT, edge=1)
        for bristle in range(11):
            pen.line([polar(9, 33 * bristle), polar(28, 33 * bristle)], 1.6, SHEEN)
        pen.circle(0, 0, 6.5, GOLD)


def _leg(pen: Pen, spine: str, ankle: complex, turn: float) -> None:
    """A thin striped stocking in a long boot that points left."""
    stocking = tube(spine, [19, 21, 15, 12])
    pen.fill(stocking, YELLOW)
    pen.rule(stocking, 13, turn / 3, 5.5, GREEN)
    pen.stroke(stocking, closed=True)
    with pen.at(ankle.real, ankle.imag, turn=turn):
        pen.shape(
            "-10,-10! 0,-7 11,-10! 11,6 12,20! 2,20! 0,16! -22,20 -42,17 -52,2! -38,7 -20,4 -9,0", SOOT, light=2.5
        )
        pen.shape("-15,1! -7,-1! -4,8! -12,10!", YELLOW, edge=1)
        pen.circle(-52, 1, 3.4, RED, edge=1)


def _face(pen: Pen) -> None:
    """Looks left, with his eyes slid back at whoever is about to draw him."""
    pen.shape(scalloped("-28,8 -34,-14 -10,-34 30,-28 42,-2 30,22", 11, 3.4), AUBURN, light=2)
    pen.shape("27,-2 35,-8 40,-1 36,11 27,15", SKIN)
    pen.line("31,2 35,-2 34,8", 1.1)
    face = "-27,-28! -30,-8 -32,12 -27,30 -22,44 -12,52 0,47 18,35 29,16 30,-8 26,-28!"
    pen.shape(face, SKIN, shade=4)
    blush(pen, 18, 13, 9)
    grin = "-24,24! -6,27 10,23 21,15! 13,32 -4,40 -17,36"
    pen.fill(grin, WHITE)
    pen.fill("2,20! 9,18! 9,29! 2,31.6!", INK, within=grin)
    pen.line("-14,26 -14,38 | -6,27 -6,40 | 2,26 2,39 | 9,23 9,35 | -21,30 -4,33.6 16,25", 0.9)
    pen.stroke(grin, 1.5, closed=True)
    pen.line("18,12 22.6,14 24,19 | -16,44 -11,45.6 -6,44", 1.3)
    for x, rx, ry in ((-19, 7.4, 7), (7, 9.6, 9)):
        eye = oval(x, -5, rx, ry)
        pen.fill(eye, WHITE)
        pen.fill(oval(x + rx * 0.42, -3.4, 4.6, 4.8), GREEN, within=eye)
        pen.fill(oval(x + rx * 0.46, -3.4, 2.8, 3), INK, within=eye)
        pen.circle(x + rx * 0.3, -4.4, 1, WHITE, edge=0)
        lid = "-28,-11 -10,-4.6" if x < 0 else "-4,-6 18,-11.6"
        left, right = lid.split()
        pen.fill(f"{left}! {right}! {x},-40!", darker(SKIN), within=eye)
        pen.stroke(eye, 1.1, closed=True)
        pen.line(lid, 2.8)
    pen.line("-33,-19 -21,-15 -8,-8 | -4,-10 7,-21 16,-22 25,-15", 6, mix(AUBURN, INK, 0.55))
    for flip, stretch in ((False, 1.0), (True, 0.9)):
        with pen.at(-12, 18, flip=flip, stretch=stretch):
            pen.shape("0,-3! 10,-3 22,-1 31,-4 33,-11 28,-14! 36,-14 39,-4 30,5 14,6 0,3!", AUBURN, edge=1)
            pen.line("5,0 16,2 28,1", 1.3, GOLD)
    nose = "-8,-5 -13,2 -22,1 -31,3 -34,11 -28,19 -16,20 -6,17 -4,10"
    pen.fill(nose, SKIN)
    pen.fill(oval(-26, 10, 12, 12), BLUSH, within=nose, opacity=0.75)
    pen.line("-30,10 -28,6 -22,4.6", 2, WHITE)
    pen.stroke(nose, 1.4)
    pen.line("-17,17 -13,14.6 -9,15.6", 1.6)


def _top_hat(pen: Pen) -> None:
    plume(pen, "20,-38 32,-58 46,-66 58,-56", RED, 15)
    pen.shape("-25,-26! -24,-48 -32,-72! -6,-79 10,-74! 24,-78! 21,-60! 27,-52 26,-26!", SOOT, light=3.5)
    pen.line("-17,-44 -18,-56 -22,-68 | 21,-60 12,-58 5,-60", 2.2, SHEEN)
    with pen.at(5, -65, turn=10):
        pen.shape("-6,-5! 6,-5! 6,5! -6,5!", mix(RED, SOOT, 0.2), edge=0.8)
        pen.line("-8,-2 -3.6,-2 | -8,2 -3.6,2 | 3.6,-2 8,-2 | 3.6,2 8,2", 1, WHITE)
    band(pen, "-24.6,-37 0,-37 26.4,-37", 10, GREEN)
    pen.shape("-46,-33! -26,-31 0,-32 26,-31 46,-35! 36,-24 0,-22 -34,-23", SOOT, light=2)


def sweep(pen: Pen) -> None:
    """He fills the card's own frame, and stands on y = 452."""
    _brush(pen)
    hem = "282,352! 262,350! 258,378! 236,366! 222,394! 204,374! 182,392! 168,368! 140,376!"
    pen.shape(f"136,206! 190,186 226,212 246,274 {hem} 124,290", SOOT, light=3)
    pen.shape("150,220! 206,226! 220,286 244,350! 226,346! 216,368! 200,352! 182,366! 170,346! 146,352!", darker(RED))
    pen.line("228,240 240,290 266,340", 2.4, SHEEN)
    _leg(pen, "186,356 194,388 192,418", 192 + 418j, -28)
    puff(pen, "178,296 184,328 186,360", [40, 44, 36, 24], darker(RED), RED, 0)
    band(pen, "173,360 186,363 199,360", 8, GREEN)
    _leg(pen, "98,326 102,356 114,384", 114 + 384j, -32)
    puff(pen, "160,304 126,304 98,318", [42, 44, 38, 28], RED, YELLOW, 1)
    band(pen, "84,322 97,331 112,328", 9, GREEN)
    club(pen, 60, 192, 204, -2, stretch=0.95)
    fist(pen, 63, 266, -8, flip=True)
    arm(pen, "140,222 116,268 81,268", BLUE, YELLOW)
    cloth(pen, "138,204! 124,236 122,276 134,312! 168,320 204,310! 206,264 196,214 176,198!", YELLOW)
    pen.line("150,222 143,256 148,290", 1.3)
    pen.dots("141,238 138,254 138,270", 3.2, SOOT)
    band(pen, "125,288 162,298 206,288", 12, BROWN)
    pen.shape("140,286! 158,289! 156,305! 138,302!", YELLOW, edge=1.2)
    pen.shape("144.6,291! 153,292.4! 152,300! 143.6,298.6!", BROWN, edge=0.8)
    rod(pen, "196,308 214,238", [6], "#C98F52")
    pen.shape("168,200! 196,192 224,210 238,252! 222,246! 216,262! 202,246! 188,252! 184,224", SOOT, light=3)
    fist(pen, 203, 280, -4, flip=True)
    with pen.at(156, 204, turn=-6):
        ruff(pen, WHITE, 38, 20)
    with pen.at(156, 142, 1.28, -7):
        _face(pen)
        with pen.at(0, -3, turn=5):
            _top_hat(pen)
