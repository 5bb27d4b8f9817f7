"""The medallions for the seats: who each sitter is, and the order in which a portrait is layered."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial

from art.geometry import mirrored
from art.palette import INK, WHITE, mix
from art.pen import Pen, picture
from art.table import characters, faces, hair
from art.table import gestures as do
from art.table import wardrobe as wear
from art.table.faces import Face
from art.table.gestures import Manner
from art.table.moods import AT_REST, backdrop, each_mood
from art.table.ornament import COBALT, CREAM, GOLD, GREEN, NAVY, RED, WINE

FAIR, WARM, OLIVE, TAN, BROWN, DEEP = "#FADDC2", "#F3CBA2", "#E4B484", "#D29A68", "#A96D44", "#8A5636"
BLACK, CHESTNUT, AUBURN, GINGER = "#2C2226", "#5E3820", "#A23E1E", "#D8752A"
BLONDE, SILVER, SNOW = "#EDC462", "#CFD0D8", "#F2F0EC"
CORAL = "#D2483E"

Drawing = Callable[[Pen], None]


@dataclass(frozen=True)
class Person:
    face: Face
    style: hair.Style
    hair_colour: str
    clothes: tuple[Callable[[Pen, str, str], None], str, str]  # garment, colour, trim
    extras: tuple[Drawing, ...] = ()
    whiskers: hair.Style | None = None
    tilt: float = 0
    size: float = 1.1  # of the head: smaller under a tall hat
    manner: Manner = field(default_factory=Manner)

    def __call__(self, pen: Pen) -> None:
        face = self.face
        head_at = partial(pen.at, 0, -2 if face.jaw == "child" else -5, self.size, self.tilt)
        with head_at():
            hair.behind(pen, self.style, self.hair_colour)
        neck = mirrored("0,20! 17,20! 18,50 30,60! 24,90! 0,90!")
        pen.shape(neck, face.skin)
        pen.fill("-17,30! 17,30! 17,54! 2,61 -17,50!", face.shadow)
        garment, colour, trim = self.clothes
        garment(pen, colour, trim)
        with head_at():
            faces.head(pen, face)
            faces.complexion(pen, face)
            bearded, brow_colour = self.whiskers is hair.BEARD, mix(self.hair_colour, INK, 0.45)
            if bearded:
                hair.in_front(pen, hair.BEARD, self.hair_colour)
            for mood in each_mood(pen):
                faces.eyes(pen, face, mood, brow_colour)
                with pen.at(0, 3 if self.whiskers and mood not in AT_REST else 0):
                    faces.mouth(pen, face, mood)
            if self.whiskers:
                with pen.at(face.turn):
                    hair.in_front(pen, hair.OVER_BEARD if bearded else self.whiskers, self.hair_colour)
            faces.nose(pen, face)
            hair.in_front(pen, self.style, self.hair_colour)
            for extra in self.extras:
                extra(pen)
            for mood in each_mood(pen):
                faces.moved_brows(pen, face, mood, mix(brow_colour, INK, 0.5))
                self.manner.draw(pen, mood, face.skin)


# Each sitter with the colour of the disc behind, in the order of the file names.
SITTERS: tuple[tuple[str, Drawing], ...] = (
    ("#F0B93A", Person(  # young woman
        Face(WARM, "heart", lipstick=RED, lashes=True, turn=3),
        hair.LONG, BLACK, (wear.blouse, RED, GOLD), (wear.rose,), tilt=-5)),
    ("#E0763E", Person(  # young man
        Face(OLIVE, "square", brows=4.6, turn=-3),
        hair.QUIFF, BLACK, (wear.jacket, COBALT, ""), tilt=3,
        manner=Manner(caught=do.pinched_fingers, delighted=do.fists_up))),
    ("#3C9C96", Person(  # grandmother
        Face(FAIR, "round", "open", "button", lipstick="#C8646A", wrinkles=True),
        hair.BUN, SILVER, (wear.shawl, "#5E3A78", CREAM), (wear.glasses, wear.pearls), tilt=4,
        manner=Manner(do.wooden_spoon, downcast=do.handkerchief))),
    ("#9DBB5A", Person(  # grandfather
        Face(OLIVE, "square", "open", "bulb", "smile", brows=5.5, wrinkles=True, turn=2),
        hair.SIDES, SNOW, (wear.jacket, "#6B4226", WINE), (wear.coppola,), hair.MOUSTACHE, tilt=-3,
        manner=Manner(do.walking_stick, do.hands_in_hair, do.toast))),
    ("#F0A9A4", Person(  # aunt
        Face(WARM, "round", mouth="grin", iris=GREEN, lipstick=RED, lashes=True, turn=-2),
        hair.CURLS, AUBURN, (wear.blouse, GREEN, WHITE), (wear.hoops,), tilt=5,
        manner=Manner(do.fan, downcast=do.handkerchief))),
    ("#7FB6E2", Person(  # uncle
        Face(OLIVE, "round", "open", "bulb", "smile", brows=6),
        hair.SIDES, "#3E2A20", (wear.jumper, RED, CREAM), (), hair.BEARD, tilt=-4,
        manner=Manner(do.red_card, do.pinched_fingers, do.fists_up))),
    ("#A98BD0", Person(  # little girl
        Face(FAIR, "child", "wide", "button", lashes=True, freckles=True, brows=2.2),
        hair.PLAITS, "#9A5A26", (wear.pinafore, GOLD, WHITE), (partial(wear.plaits, colour="#9A5A26"),), tilt=-4)),
    ("#F5D658", Person(  # little boy
        Face(WARM, "child", "wide", "button", "grin", turn=2),
        hair.TOUSLED, CHESTNUT, (wear.stripes, COBALT, WHITE), tilt=7,
        manner=Manner(do.red_card, do.hands_in_hair, do.fists_up))),
    ("#8CCBB4", Person(  # market woman
        Face(OLIVE, "oval", "open", lipstick="#A82830", lashes=True, turn=-2),
        hair.SMOOTH, BLACK, (wear.blouse, CREAM, CORAL), (wear.headscarf, wear.hoops), tilt=-5,
        manner=Manner(caught=do.pinched_fingers))),
    ("#3F86C4", Person(  # sea captain
        Face(TAN, "square", "open", "bulb", "grin", brows=5, wrinkles=True),
        hair.SIDES, SNOW, (wear.stripes, NAVY, WHITE), (wear.sailor_cap,), hair.BEARD, tilt=4,
        manner=Manner(caught=do.hands_in_hair, delighted=do.thumb_up))),
    ("#E8695A", Person(  # singer
        Face(BROWN, "heart", "open", "broad", "smile", lipstick="#8E1E34", lashes=True, turn=2),
        hair.AFRO, BLACK, (wear.blouse, "#1C8484", GOLD), (wear.headband, wear.hoops), tilt=3,
        manner=Manner(delighted=do.toast))),
    ("#3E9455", Person(  # cook
        Face(WARM, "round", "open", "bulb", "grin", brows=5),
        hair.SIDES, BLACK, (wear.kerchief, WHITE, RED), (wear.toque,), hair.HANDLEBAR, tilt=-5, size=1.02,
        manner=Manner(do.wooden_spoon, do.pinched_fingers, do.thumb_up))),
    ("#3A62B0", Person(  # journalist
        Face(FAIR, "heart", "sly", mouth="smirk", iris=COBALT, lipstick=CORAL, turn=3),
        hair.BOB, BLONDE, (wear.kerchief, "#33303A", "#F08FA0"), (wear.winged_glasses,), tilt=4,
        manner=Manner(do.lens, delighted=do.thumb_up))),
    ("#F2C48A", Person(  # student
        Face(DEEP, "oval", "wide", "broad", "smile", brows=4, iris="#3E2414"),
        hair.CROP, BLACK, (wear.jumper, GREEN, GOLD), (wear.square_glasses,), tilt=-3,
        manner=Manner(caught=do.hands_in_hair, delighted=do.fists_up))),
    ("#63C0DA", Person(  # holidaymaker
        Face(TAN, "oval", "open", lipstick=CORAL, freckles=True, turn=2),
        hair.LONG, CHESTNUT, (wear.blouse, GOLD, COBALT), (wear.straw_hat,), tilt=6)),
    ("#D9B45E", Person(  # gentleman
        Face(WARM, "long", "sly", "roman", "smirk", brows=4, turn=-4),
        hair.SIDES, BLACK, (wear.jacket, "#4E4A55", RED), (wear.fedora,), hair.PENCIL,
        manner=Manner(do.walking_stick, delighted=do.toast))),
    ("#B23A55", Person(  # baroness
        Face(WARM, "long", "sly", "roman", iris="#4E7A96", lipstick="#B02A48", lashes=True, wrinkles=True, turn=3),
        hair.WAVES, "#E4E0EE", (wear.blouse, NAVY, WHITE), (wear.pearls,), tilt=-4,
        manner=Manner(do.fan, delighted=do.toast, downcast=do.handkerchief))),
    ("#2C7F78", Person(  # cousin home for Christmas
        Face(FAIR, "long", "wide", mouth="grin", iris=GREEN, freckles=True, brows=3.8, turn=-2),
        hair.TOUSLED, GINGER, (wear.jumper, CREAM, RED), (wear.christmas_hat,), tilt=-6,
        manner=Manner(delighted=do.thumb_up))),
    ("#F4A15C", Person(  # painter
        Face(FAIR, "oval", "open", "button", "smirk", iris="#3E2414", lipstick=RED, lashes=True, turn=-3),
        hair.BOB, BLACK, (wear.stripes, RED, WHITE), (wear.beret,), tilt=-3,
        manner=Manner(caught=do.hands_in_hair))),
    ("#8467B4", Person(  # professor
        Face(WARM, "long", "wide", "roman", "smile", brows=5, iris="#4E7A96", wrinkles=True, turn=1),
        hair.TUFTS, SNOW, (wear.bow_tie, "#7A6A34", RED), (partial(wear.glasses, colour=INK),), tilt=5,
        manner=Manner(do.lens, do.hands_in_hair))),
    ("#35689E", characters.cat),
    ("#A5D0E8", characters.dog),
    ("#CE3A34", characters.pulcinella),
    ("#27386E", characters.owl),
)  # fmt: skip


def portrait(disc: str, sitter: Drawing) -> str:
    pen = Pen()
    with pen.at(100, 100):
        pen.circle(0, 0, 100, disc, edge=0)
        for mood in each_mood(pen):
            backdrop(pen, mood, disc)
        sitter(pen)
    return picture(pen, 200, 200, outline=2.5)


def drawings() -> Iterator[tuple[str, str]]:
    for number, (disc, sitter) in enumerate(SITTERS, start=1):
        yield f"portraits/{number:02}.svg", portrait(disc, sitter)
