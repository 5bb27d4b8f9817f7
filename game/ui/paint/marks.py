"""How a card shows its state. Each mark has a shape of its own, so none depends on colour."""

from typing import NamedTuple

from pygame import Rect, Surface

from game.ui.paint import shapes, theme
from game.ui.paint.pictures import picture
from game.ui.paint.theme import Colour, Material

SHADE = (152, 172, 214)  # multiplies a card that cannot be played: cool like a shadow, where grey would be muddy


class Mark(NamedTuple):
    disc: Material  # under the icon
    frame: Colour | None = None
    glow: Colour | None = None
    raised: bool = False
    icon: bool = True


_MARKS = {
    "check": Mark(theme.ENAMEL, frame=(38, 110, 226), raised=True),  # chosen
    "hint": Mark(theme.BRASS, glow=(255, 214, 60, 255)),
    "star": Mark(theme.FIR, frame=(22, 140, 66)),  # received
    "hand": Mark(theme.BRASS, frame=theme.GOLD, raised=True),  # picked up
    "villain": Mark(theme.NIGHT, glow=(190, 90, 255, 255), icon=False),  # whose face says the rest
}


def mark_of(badge: str) -> Mark:
    return _MARKS.get(badge, Mark(theme.BRASS, frame=theme.GOLD))


def paint_mark(target: Surface, card: Rect, radius: int, badge: str) -> None:
    """Over the card, within the strip that a fan leaves showing."""
    mark, line = mark_of(badge), max(2, card.w // 22)
    side = max(4, round(card.w * 0.27))
    disc = Rect(card.x + line, card.y + card.h * 0.5, side, side)
    if mark.frame:
        frame = theme.outline(mark.frame, line)
        for material, grown in ((theme.outline(theme.WHITE, line + 2), line + 3), (frame, line)):
            edge = card.inflate(grown, grown)
            shapes.stretch(target, shapes.slab(edge.size, radius + grown // 2, material, 1), edge)
    if not mark.icon:
        return
    shapes.stretch(target, shapes.slab(disc.size, side, mark.disc, 1), disc)
    icon = picture(f"icons/{badge}", (side * 3 // 4,) * 2, mark.disc.ink)
    target.blit(icon, icon.get_rect(center=disc.center))
