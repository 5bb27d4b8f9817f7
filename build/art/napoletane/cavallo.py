"""The four nines. Every horse is drawn facing right; those of denari and bastoni are then mirrored."""

from art.geometry import star, tube
from art.napoletane import hats
from art.napoletane.costume import belt, cloth, doublet, pavement, placket, puff, ruff, skirt
from art.napoletane.faces import BLACK_HAIR, CHESTNUT, Face, head
from art.napoletane.horse import Horse, draw_horse, saddle
from art.napoletane.limbs import arm, fist, offering_hand, rod
from art.napoletane.ornaments import band, jewel
from art.napoletane.profiles import squire
from art.napoletane.signs import club, coin, cup
from art.palette import BLUE, BROWN, GOLD, GREEN, RED, SKIN, SKY, WHITE, YELLOW
from art.pen import Pen


def _mount(pen: Pen, horse: Horse, ground: str, border: str, harness: str, boot: str) -> None:
    """Everything below the rider's waist."""
    pavement(pen, ground)
    draw_horse(pen, horse, harness)
    with horse.pitched(pen):
        saddle(pen, border, harness)
        pen.shape("88,234! 95,231! 106,248 130,256! 126,268 100,262 90,250", BROWN, shade=3)
    thigh = "104,226! 104,248 120,269 143,286! 141,296 140,306! 163,306! 168,294 168,281 157,256 146,226!"
    cloth(pen, thigh, RED, "120,256 134,267 150,281 | 144,287 151,290 159,289", 6)
    leather = (
        "140,304! 137,322 141,340 141,352 137,366! 148,367! 149,363 162,366 180,362! 170,356 155,348 156,330 162,304!"
    )
    pen.shape(leather, boot, shade=4, hatch=4)
    pen.line("142,346 148,349 155,347 | 142,340 148,342 155,340", 0.8)
    pen.shape("136,298! 152,301 168,299! 163,313! 151,314 138,311!", boot, shade=3)
    pen.fill(star(131, 357, 6, 2.4, 6), GOLD)
    band(pen, "135,357 146,356 155,351", 3, BROWN)
    band(pen, "158,349 163,358 162,368", 4, GOLD)
    band(pen, "154,369 170,368", 3.6, GOLD)


def _reins(pen: Pen, horse: Horse, hand: complex, colour: str) -> None:
    pen.shape(tube([horse.bit, (horse.bit + hand) / 2 + 13j, hand], [4]), colour, edge=1)


def _bridle_arm(pen: Pen, horse: Horse, sleeve: str, cuff: str, reins: str, skin: str = SKIN) -> None:
    """The far arm, which reaches from behind the body to hold the reins over the withers."""
    _reins(pen, horse, 184 + 226j, reins)
    with pen.at(184, 222, 0.9):
        fist(pen, 0, 0, 24, skin=skin)
    arm(pen, "156,162 154,203 169,217", sleeve, cuff)
    puff(pen, "158,153 163,166 164,181", [20, 29, 23], sleeve, RED if sleeve == YELLOW else YELLOW)


def denari(pen: Pen) -> None:
    """A merchant on a horse that stands square, holding his coin aloft."""
    horse = Horse(
        near_fore="199,328 200,388 199,434 204,448",
        far_fore="206,322 216,380 217,424 222,437",
        near_hind="77,326 58,386 58,434 63,448",
        far_hind="96,322 80,380 82,425 87,438",
        poll=226 + 168j,
        nod=48,
        coat="#BDB6B0",
        mane="#4A4448",
        dappled=True,
    )
    with pen.at(300, flip=True):
        _mount(pen, horse, YELLOW, GREEN, YELLOW, YELLOW)
        offering_hand(pen, 205, 118, flip=True)
        arm(pen, "150,156 190,150 205,118", RED, YELLOW)
        puff(pen, "150,157 163,155 176,152", [22, 32, 26], RED, YELLOW)
        with pen.at(124, 140, 0.9):
            skirt(pen, GREEN, 30)
            doublet(pen, GREEN, quilted=True)
            placket(pen, BLUE, YELLOW)
            belt(pen, YELLOW, RED)
            ruff(pen, YELLOW, 33, 22)
        _reins(pen, horse, 146 + 226j, RED)
        fist(pen, 144, 224, 8)
        arm(pen, "93,158 88,206 127,224", RED, YELLOW)
        puff(pen, "94,152 91,165 90,179", [20, 32, 26], RED, YELLOW)
        with pen.at(124, 102, 1.08, flip=True):
            head(
                pen,
                Face(
                    hair=CHESTNUT,
                    brows=2.6,
                    breadth=1.1,
                    cut="short",
                    beard="pointed",
                    moustache="drooping",
                    jaw=1.04,
                    gaze=-1.4,
                    nose="long",
                    eyes=0.62,
                    arch=2.4,
                    lined=True,
                ),
            )
            hats.toque(pen, YELLOW)
    coin(pen, 90, 58, 43)


def coppe(pen: Pen) -> None:
    """A young gallant, on a high-stepping trotter, singing to those he leaves behind."""
    horse = Horse(
        near_fore="212,320 262,338 244,380 232,388",
        far_fore="200,322 192,380 182,424 186,437",
        near_hind="77,326 52,382 42,428 47,442",
        far_hind="98,316 106,366 136,398 136,413",
        poll=246 + 160j,
        nod=86,
        tail=(("56,260 38,240 24,256 28,296 20,330", 14), ("58,258 42,232 24,238 26,276 36,306 32,350", 16)),
        coat="#C99468",
        mane="#3E302C",
    )
    _mount(pen, horse, RED, GREEN, BLUE, WHITE)
    cup(pen, 56, 70, 96)
    offering_hand(pen, 61, 137)
    arm(pen, "102,156 72,184 61,138", GREEN, RED)
    _bridle_arm(pen, horse, GREEN, RED, YELLOW)
    with pen.at(131, 140, 0.9, 2):
        skirt(pen, YELLOW, 28, GREEN)
        doublet(pen, YELLOW)
        for _ in pen.both_sides():
            band(pen, "21,1 18,46 14,86", 5.5, GREEN)
        placket(pen, GREEN, YELLOW)
        belt(pen, RED, BLUE)
    puff(pen, "103,151 95,161 87,171", [20, 31, 25], GREEN, YELLOW)
    with pen.at(137, 100, 1.1, -10):
        head(pen, Face(hair=BROWN, cut="curls", mouth="singing", eyes=0, frown=-2, jaw=0.94, chin=3, lift=1.4))
        hats.soft_cap(pen, RED, GREEN)
    with pen.at(132, 140, 0.9):
        ruff(pen, WHITE, 22, 12)


def spade(pen: Pen) -> None:
    """The Moor, who looks back over his scimitar as his horse rears."""
    skin = "#D9A678"
    horse = Horse(
        near_fore="218,290 264,312 238,350 225,356",
        far_fore="210,270 266,262 272,306 268,320",
        near_hind="98,338 72,394 98,434 107,447",
        far_hind="116,328 104,388 136,424 145,436",
        poll=222 + 136j,
        nod=46,
        rear=20,
        tail=(
            ("60,288 38,300 36,340 44,372 34,404", 16),
            ("60,286 34,288 24,316 26,346 17,368", 13),
            ("62,284 40,274 24,282 17,306", 11),
        ),
        coat="#E9E2D6",
        mane="#33292B",
    )
    _mount(pen, horse, BLUE, GREEN, YELLOW, WHITE)
    _bridle_arm(pen, horse, RED, WHITE, RED, skin)
    with pen.at(132, 140, 0.9, 3):
        skirt(pen, YELLOW, 34, WHITE)
        doublet(pen, GREEN)
        pen.shape("-14,-2! 14,-2! 8,40 6,86! -6,86! -8,40", YELLOW, shade=3)
        pen.line("-26,30 -12,28 | -24,44 -11,42 | -22,58 -10,56 | 26,30 12,28 | 24,44 11,42 | 22,58 10,56", 2.6, YELLOW)
        band(pen, "-29,82 0,86 29,82", 15, BLUE)
        pen.line("-26,80 0,86 26,86 | -20,86 4,82 26,78", 0.9)
    moor = Face(
        hair=BLACK_HAIR,
        brows=3.2,
        cut="short",
        moustache="curled",
        skin=skin,
        nose="roman",
        frown=2.6,
        mouth="grin",
        jaw=1.06,
        chin=3,
        gaze=1.8,
    )
    with pen.at(134, 103, 1.08, 3, flip=True):
        head(pen, moor)
        hats.turban(pen, BLUE)
    band(pen, "120,137 134,144 148,138", 6, YELLOW, 5, RED)
    arm(pen, "99,158 100,208 74,207", RED)
    puff(pen, "101,152 99,165 99,179", [20, 31, 25], RED, YELLOW)
    with pen.at(57, 203, turn=-2):
        scimitar = "-7,-14! -6,-60 -14,-110 -26,-136! -19,-140! -34,-178! -2,-142 13,-96 12,-50 7,-14!"
        pen.shape(scimitar, BLUE, shade=5, hatch=5, light=3)
        pen.line("0,-22 2,-70 -5,-118 -20,-154", 2.4, SKY)
        rod(pen, "0,-14 0,18", [8], BROWN)
        rod(pen, "-20,-9 -11,-16 11,-14 20,-21", [4, 8, 8, 4], YELLOW)
        jewel(pen, 0, -15, 5)
        jewel(pen, 0, 19, 5.5)
    fist(pen, 57, 203, 0, flip=True, skin=skin)


def bastoni(pen: Pen) -> None:
    """A squire in a ruff, his club on his shoulder, on a farm horse that walks with its head low."""
    horse = Horse(
        near_fore="200,328 216,386 230,431 238,444",
        far_fore="196,322 190,380 166,416 162,430",
        near_hind="79,326 78,388 98,433 106,446",
        far_hind="84,318 50,374 40,416 42,430",
        poll=244 + 194j,
        nod=72,
        tail=(("54,262 32,278 28,312 22,346", 15), ("58,258 36,266 30,296 36,326 32,358", 16)),
        coat="#C4A688",
        mane="#F0E4C8",
        socks=WHITE,
    )
    with pen.at(300, flip=True):
        _mount(pen, horse, GREEN, RED, GREEN, WHITE)
        _bridle_arm(pen, horse, YELLOW, WHITE, RED)
        with pen.at(131, 140, 0.9):
            skirt(pen, YELLOW, 24, RED)
            doublet(pen, YELLOW)
            pen.line("-12,20 -11,52 -8,84 | 2,20 3,52 2,84 | 15,20 15,52 11,84", 2.4, RED)
            belt(pen, GREEN, RED)
        with pen.at(134, 139):
            ruff(pen, WHITE, 29, 16)
        with pen.at(139, 101, 1.14, -5):
            squire(pen)
            with pen.at(0, -2, turn=-5):
                hats.brimmed_hat(pen, GREEN, SKY)
        arm(pen, "102,158 70,212 97,217", YELLOW)
        puff(pen, "103,152 97,164 91,177", [20, 31, 25], YELLOW, RED)
        club(pen, 77, 144, 200, -29, stretch=0.9)
        fist(pen, 112, 208, -24)
