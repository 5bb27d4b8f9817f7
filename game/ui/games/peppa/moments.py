"""The two great moments of a deal, as the faces round the table live them."""

import math

from game.rules.peppa.presets import Preset
from game.ui.games.peppa.shown import HandledBoard
from game.ui.paint.geometry import Box, around, clearest

TAKER, GIVER = 170, 140  # the sizes of their faces


def drop_peppa(board: HandledBoard, giver: int, taker: int, rules: Preset) -> None:
    """She pelts her taker with a spade for each point, and whoever played her gloats."""
    seconds, needed = 1.8 * board.leisure, _needed(board)
    forward = _before(board, taker, TAKER, needed)
    board.cast.spring(taker, "caught", forward, seconds)
    if giver != taker:
        board.cast.spring(giver, "sly", _before(board, giver, GIVER, [*needed, forward]), seconds)
    board.cast.speak(taker, "unlucky")
    if giver != taker and board.seats[taker].person:
        board.cast.speak(giver, "lucky")
    board.cast.share_the_stage(needed)
    sign = "suits/spades" if board.french else "suits/spade"
    board.cast.pelt(sign, board.layout.places[giver].played, [forward], min(13, abs(rules.penalties[rules.peppa])))


def crown_cappotto(board: HandledBoard, maker: int) -> None:
    """Its maker takes the middle of the table, and throws all the hearts back at the others."""
    seconds, middle = 2.5 * board.leisure, board.layout.trick.center
    others = [seat for seat in range(len(board.seats)) if seat != maker]
    board.cast.spring(maker, "delighted", around(middle, 240, 240), seconds)
    board.cast.speak(maker, "wins")
    if board.seats[maker].person:
        board.cast.have_a_word([(seat, "unlucky") for seat in others])
    board.cast.share_the_stage(_needed(board))
    for seat in others:
        board.cast.show(seat, "caught", seconds)
    board.cast.pelt(
        "suits/hearts" if board.french else "suits/coppe", middle, [board.faces()[seat] for seat in others], 26
    )


def _needed(board: HandledBoard) -> list[Box]:
    """The cards that lie face up, and the words that tell of the moment."""
    cards = [sprite.spot.box(board.french) for sprite in board.sprites.all if sprite.spot.card]
    return [*cards, board.layout.prompt.inflate(-200, 80)]


def _before(board: HandledBoard, seat: int, side: float, needed: list[Box]) -> Box:
    """Where this seat's face springs to."""
    face = board.faces()[seat]
    names = [place.plate for place in board.layout.places]
    forward = clearest([(side, side)], face.center, 9 * (needed + names), board.area)
    too_far = math.dist(forward.center, face.center) > 130  # it would be taken for a neighbour
    return face.scale_by(1.4).clamp(board.area) if too_far else forward
