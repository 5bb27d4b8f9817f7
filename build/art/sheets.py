"""Contact sheets of a deck, rendered as the game renders it: python -m art.sheets FOLDER [--deck francesi]."""

import argparse
from pathlib import Path

import pygame

from art.__main__ import SPRITES

FELT = "#275C3A"


def sheet(rows: list[list[Path]], width: int) -> pygame.Surface:
    """The cards side by side on felt, each `width` pixels wide."""
    cards = [[pygame.image.load_sized_svg(path, (width, 2 * width)) for path in row] for row in rows]
    gap = max(4, width // 25)
    across, down = width + gap, cards[0][0].get_height() + gap
    surface = pygame.Surface((gap + across * max(map(len, cards)), gap + down * len(cards)))
    surface.fill(FELT)
    for y, row in enumerate(cards):
        for x, image in enumerate(row):
            surface.blit(image, (gap + x * across, gap + y * down))
    return surface


def suits(deck: Path) -> list[list[Path]]:
    """The deck's cards, a suit to a row. A file is named rank then suit; shorter names first puts 10 after 9."""
    cards = sorted(deck.glob("*.svg"), key=lambda path: (len(path.stem), path.stem))
    return [[path for path in cards if path.stem[-1] == suit] for suit in sorted({path.stem[-1] for path in cards})]


def main(argv: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="art.sheets", description="Render contact sheets of a deck.")
    parser.add_argument("folder", type=Path, help="where to write the sheets")
    parser.add_argument("--deck", default="napoletane", help="a folder of sprites/ (default: napoletane)")
    parser.add_argument("--widths", type=int, nargs="+", default=[60, 300], help="card widths in pixels")
    args = parser.parse_args(argv)
    rows = suits(SPRITES / args.deck)
    if not rows:
        parser.error(f"no cards in {SPRITES / args.deck}")
    args.folder.mkdir(parents=True, exist_ok=True)
    for width in args.widths:
        path = args.folder / f"{args.deck}-{width}.png"
        pygame.image.save(sheet(rows, width), path)
        print(path)


if __name__ == "__main__":
    main()
