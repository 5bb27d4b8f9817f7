"""The four aces."""

from art.geometry import along, mirrored, oval, polar, scalloped, star, tube
from art.napoletane.ornaments import acanthus, band, flower, jewel, leaf, sprig
from art.napoletane.signs import gadroons, hilt, knot, stub, sun_face
from art.palette import BLUE, GOLD, GREEN, INK, PAPER, RED, STEEL, WHITE, YELLOW, lighter
from art.pen import Pen


def denari(pen: Pen) -> None:
    """The two-headed eagle round an empty circle, standing on a ring of ribbon."""
    with pen.at(150, 0):
        _ribbon_ring(pen)
        for _ in pen.both_sides():
            _eagle_leg(pen)
            _eagle_wing(pen)
            _eagle_head(pen)
        for spine in ("0,250 -12,282 -28,306", "0,250 12,282 28,306"):
            leaf(pen, spine, 18, RED, 3, veins=False)
        leaf(pen, "0,250 0,290 0,324", 22, YELLOW, 4)
        pen.shape(oval(0, 190, 80, 80), YELLOW, shade=4, light=2)
        pen.dots([190j + polar(74, 10 * i) for i in range(36)], 1.9, RED)
        pen.circle(0, 190, 68, PAPER)
        pen.circle(0, 190, 64, PAPER, edge=0.7)


def _ribbon_ring(pen: Pen) -> None:
    arc = [375j + polar(88, angle) for angle in range(-50, 231, 20)]
    pen.shape(tube(arc, [16, 27, 29, 27, 16]), YELLOW, shade=4, light=2, hatch=4)
    for _ in pen.both_sides():
        sprig(pen, [375j + polar(88, angle) for angle in range(80, -21, -20)], 9, 16, spread=30)
        pen.shape("84,322! 110,344 114,384 123,420! 114,422! 104,386 100,352 80,336!", YELLOW, shade=3)
        pen.shape("118,424! 127,438 129,456! 119,460 109,456! 111,438", RED, shade=4)
        pen.line("116,434 114,456 | 120,434 121,458 | 123,436 126,455", 1)
        pen.circle(118, 424, 6, YELLOW)
    flower(pen, 0, 463, 15, RED, YELLOW)


def _eagle_leg(pen: Pen) -> None:
    pen.shape(tube("62,284 78,318", [14, 10]), YELLOW, shade=3)
    pen.line("64,303 74,298 | 67,309 77,304", 1)
    for toe in ("78,314 66,322 64,335", "78,314 80,328 77,341", "78,314 92,319 96,333"):
        pen.shape(tube(toe, [8, 7.5, 5]), YELLOW, edge=1.2)
        end, direction = along(toe, 2)[-1]
        pen.fill(tube([end, end + direction * (8 + 2j)], [5, 0.3]), INK)
    pen.shape("22,250! 36,280 52,300! 55,291! 66,302! 68,290! 79,294! 76,266 66,236!", RED, shade=6, hatch=7, light=2)
    pen.line("44,272 50,282 55,291 | 60,266 65,278 68,290", 1.2)


def _eagle_wing(pen: Pen) -> None:
    flights = ("118,150 127,200 122,250", "112,160 119,220 107,272", "102,170 105,230 90,280", "90,180 91,230 76,268")
    for spine in flights:
        pen.shape(tube(spine, [16, 20, 19, 15, 1]), "#2B2024")
        pen.line(spine, 3.4, RED)
    for spine in (
        "120,128 127,165 126,204",
        "110,135 116,176 114,218",
        "98,140 102,184 98,228",
        "84,140 88,184 82,226",
    ):
        leaf(pen, spine, 18, RED)
    shoulder = [*scalloped("131,150 104,170 66,158", 5, 5)]
    pen.shape([*shoulder, 50 + 132j, 74 + 116j, 92 + 96j, 110 + 90j, 127 + 110j], RED, shade=5, light=3)
    for row, count in (("128,130 104,149 72,140", 5), ("122,112 103,128 80,124", 4), ("114,100 92,110", 2)):
        pen.stroke(scalloped(row, count, 4.5), 1.2)
    pen.line("70,126 92,102 110,96 124,116", 4, YELLOW)


def _eagle_head(pen: Pen) -> None:
    for spine in ("40,36 24,24 8,24", "34,42 18,38 4,44"):
        leaf(pen, spine, 11, RED)
    neck = "0,120! 2,90 12,58 28,34 50,25 70,30 78,42! 68,58! 52,62 44,78 50,100 66,128!"
    pen.shape(neck, YELLOW, shade=6, hatch=6, light=3)
    for row, count in (("44,68 28,70 12,62", 4), ("45,86 24,88 5,82", 4), ("52,104 26,104 2,100", 5)):
        pen.stroke(scalloped(row, count, 4), 1.1)
    pen.fill("60,50! 86,48! 82,58! 66,57!", RED)
    pen.shape("58,51! 74,55 87,59! 76,63 63,60!", GOLD)
    pen.shape("71,29! 88,30 100,40 101,52 95,63! 91,51 78,48 58,51! 68,42", GOLD, light=2)
    pen.line("76,38 82,39", 2)
    pen.circle(55, 39, 5.2, WHITE, edge=1.1)
    pen.circle(56, 39, 3, INK, edge=0)
    pen.line("43,33 55,33 67,39", 3.2)


def coppe(pen: Pen) -> None:
    """A tall lidded urn, from the foot upwards."""
    with pen.at(150, 0):
        for _ in pen.both_sides():
            handle = "66,186 84,160 110,158 120,186 106,226 98,262 106,286 120,282"
            pen.shape(tube(handle, [10, 15, 15, 12, 10, 7]), STEEL, shade=4, hatch=4)
            pen.line("76,172 96,157 116,172 112,206 100,246", 1)
            pen.circle(118, 275, 9, STEEL)
            pen.line("112,279 114,270 122,272 119,278", 1.4)
        pen.shape("-62,454! 62,454! 62,476! -62,476!", RED, shade=5, light=2)
        pen.rule("-59,459! 59,459! 59,473! -59,473!", 4.5, 90, 0.9)
        pen.shape(mirrored("0,404! 13,404! 18,428 36,443 54,448! 54,454! 0,454!"), YELLOW, shade=8, hatch=8, light=3)
        for spine in ("-6,416 -18,438 -42,450", "6,416 18,438 42,450", "0,414 0,434 0,453"):
            leaf(pen, spine, 14, GREEN, 2, veins=False)
        belly = mirrored("0,246! 64,246! 80,272 90,306 88,346! 0,360!")
        pen.shape(belly, YELLOW, shade=14, hatch=14, light=5)
        gadroons(pen, 342, 404, 89, GREEN, sag=13)
        pen.shape(oval(0, 406, 27, 7.5), RED, shade=3, light=2)
        _cherub(pen)
        pen.shape(mirrored("0,156! 76,156! 64,180 62,214! 0,220!"), RED, shade=13, hatch=13, light=5)
        for x, y in ((-44, 191), (-23, 195), (0, 196), (23, 195), (44, 191)):
            flower(pen, x, y, 8.5, YELLOW, BLUE)
        pen.shape(mirrored("0,216 62,210! 66,230 72,250! 0,260"), BLUE, shade=12, hatch=10, light=4)
        for x in range(-54, 55, 12):
            sag = 7 * (1 - (x / 62) ** 2)
            pen.line([complex(x, 215 + sag), complex(x * 1.12, 248 + sag)], 5, lighter(BLUE))
            pen.line([complex(x + 6, 212 + sag), complex((x + 6) * 1.12, 251 + sag)], 1.4)
        band(pen, "-64,209 0,216 64,209", 7, YELLOW, 15, RED)
        band(pen, "-73,250 0,260 73,250", 7, WHITE, 17, BLUE)
        pen.shape(mirrored("0,98! 18,100 34,116 62,130 76,154! 0,164"), YELLOW, shade=12, hatch=12, light=4)
        pen.line("-12,108 -30,130 -44,156 | -4,108 -11,134 -15,160 | 4,108 11,134 15,160 | 12,108 30,130 44,156", 1.3)
        pen.shape(mirrored("0,159 46,156 78,148 84,155 78,162 46,170 0,173"), BLUE, shade=3, light=2)
        pen.dots("-66,158 -45,163 -23,165.5 0,166 23,165.5 45,163 66,158", 2.3, WHITE)
        for spine in ("0,84 -20,102 -44,120", "0,84 20,102 44,120", "0,82 0,104 0,130"):
            leaf(pen, spine, 22, GREEN, 3)
        pen.shape(oval(0, 84, 15, 6), YELLOW, shade=3)
        cone = mirrored("0,20! 11,33 18,55 13,73 0,79")
        pen.shape(cone, RED, shade=5, light=3)
        pen.rule(cone, 7, 45, 1)
        pen.rule(cone, 7, -45, 1)
        for _ in pen.both_sides():
            leaf(pen, "0,80 16,72 27,54", 12, GREEN, 2, veins=False)


def _cherub(pen: Pen) -> None:
    for _ in pen.both_sides():
        for spine in ("20,318 42,328 62,324", "20,312 48,315 74,304", "20,306 48,299 70,280"):
            leaf(pen, spine, 16, WHITE, 3, veins=False)
    pen.shape(scalloped("-22,324 -30,298 -18,275 0,270 18,275 30,298 22,324", 11, 4), GOLD, shade=3)
    sun_face(pen, 0, 307, 27)


def spade(pen: Pen) -> None:
    """A sheathed sword with its belt snaking round it."""
    _belt(
        pen,
        "106,48 68,72 46,116 70,160 130,182 186,204 226,240 212,292 166,338 148,392 172,446 222,450 252,404 254,340",
        28,
    )
    cord = "84,168 46,214 38,276 62,322 104,338"
    pen.shape(tube(cord, [9]), YELLOW, shade=2)
    for point, direction in along(cord, 32):
        pen.line([point - direction * (2.5 + 4.5j), point + direction * (2.5 + 4.5j)], 1.3)
    with pen.at(200, 132, turn=23):
        scabbard = mirrored("0,0! 20,0! 18,160 14,300! 0,320!")
        pen.shape(scabbard, RED, shade=8, hatch=8, light=4)
        sprig(pen, "0,140 0,60", 5, 17, YELLOW, 28)
        sprig(pen, "0,190 0,254", 5, 15, YELLOW, 28)
        pen.shape(mirrored("0,10! 22,10! 21,40! 10,38 0,50!"), YELLOW, shade=6, hatch=5)
        pen.shape(mirrored("0,148! 21,148! 20.5,176! 0,176!"), BLUE, shade=5, light=3)
        jewel(pen, 0, 162, 9)
        pen.shape(mirrored("0,276! 8,286 16,282! 16,306 8,326 0,332!"), YELLOW, shade=5, hatch=5)
        jewel(pen, 0, 304, 6, BLUE)
        pen.circle(0, 337, 8, STEEL)
        with pen.at(0, -4, 2.15, 180):
            hilt(pen)
    for x, y, turn in ((50, 132, 70), (218, 280, 30), (250, 410, 20)):
        with pen.at(x, y, turn=turn):
            pen.shape("-18,-18! 0,-16 18,-18! 16,0 18,18! 0,16 -18,18! -16,0", BLUE, shade=4, light=3)
            pen.fill(star(0, 0, 14, 7, 8), WHITE)
            jewel(pen, 0, 0, 7)
    for x, y, turn in ((104, 48, 64), (254, 346, -3)):
        with pen.at(x, y, turn=turn):
            pen.shape(mirrored("0,-30! 10,-18 18,-4 15,10! 0,6!"), BLUE, shade=4, light=3)
            jewel(pen, 0, -7, 6.5)


def _belt(pen: Pen, spine: str, width: float) -> None:
    outline = tube(spine, [width])
    pen.shape(outline, YELLOW, edge=0)
    pen.shape(tube(spine, [width - 7]), GREEN, shade=4, light=2, edge=0)
    sides = len(outline) // 2
    pen.stroke(outline[:sides])
    pen.stroke(outline[sides:])
    pen.dots([point for point, _ in along(spine, 40)[1:-1]], 3, YELLOW, edge=0.8)


def bastoni(pen: Pen) -> None:
    """A great curved club in leaf."""
    acanthus(pen, "146,340 98,290 66,220 72,160 50,120", 44, YELLOW, 4)
    pen.stroke("170,344 196,346 214,358", 3)
    for spine in ("212,356 208,382 196,404", "212,356 240,348 268,352", "212,356 238,380 254,414"):
        leaf(pen, spine, 34, GREEN, 3)
    acanthus(pen, "176,326 228,304 254,266 276,226", 38, YELLOW, 3)
    scroll = "128,400 104,352 70,328 40,344 40,376 62,384 70,366"
    for spine in ("106,356 98,330 80,310", "78,332 56,316 34,318", "44,340 26,350 20,372"):
        leaf(pen, spine, 17, RED)
    pen.shape(tube(scroll, [30, 24, 19, 15, 11, 8]), RED, shade=5, light=3, hatch=5)
    pen.circle(63, 364, 9, YELLOW)
    for x, y, turn, size in ((138, 96, -52, 1.9), (246, 64, 52, 1.5), (236, 176, 66, 1.7)):
        stub(pen, x, y, turn, size, GREEN)
    trunk = (
        "50,448! 92,412 124,352 138,270 136,180 136,100 156,42 200,20 246,38 262,90 244,166 212,250 184,340 "
        "142,420 76,474!"
    )
    pen.fill(trunk, RED)
    pen.fill("100,306! 160,320! 260,320! 290,0! 100,0!", GREEN, within=trunk)
    pen.fill("70,400! 100,432 130,450! 70,490! 30,450!", GREEN, within=trunk)
    pen.shadow(trunk, 19)
    pen.shadow(trunk, -6, WHITE, 0.2)
    pen.hatch(trunk, 22, gap=3.4)
    pen.line("200,34 168,50 154,92", 8, lighter(GREEN))
    knot(pen, 212, 84, 2.2)
    pen.line("222,126 214,156 204,186 | 160,340 142,384 116,418 | 146,336 132,376 112,404", 1.5)
    pen.stroke(trunk, closed=True)
    band(pen, "88,413 100,430 116,445", 9, YELLOW, 4, RED)
    with pen.at(63, 461, turn=45):
        pen.shape(oval(0, 0, 19, 8), YELLOW, shade=2)
        pen.stroke(oval(0, 0, 11, 4), 0.9, closed=True)
    acanthus(pen, "158,316 164,240 164,170 184,96", 48, YELLOW, 5)
    band(pen, "130,306 160,320 194,321", 13, YELLOW, 6, RED)
    flower(pen, 160, 318, 15, WHITE, YELLOW)
