"""The two great moments of a deal, as the faces round the table live them."""

import math

from game.rules.peppa_presets import Preset
from game.ui.geometry import around, clearest
from game.ui.peppa._shown import HandledBoard


def drop_peppa(board: HandledBoard, giver: int, taker: int, rules: Preset) -> None:
    """She pelts her taker with a spade for each point."""
    seconds, face = 1.8 * board.leisure, board.faces()[taker]
    cards = [sprite.spot.box(board.french) for sprite in board.sprites.all if sprite.spot.card]
    needed = [*cards, board.layout.prompt.inflate(-200, 80), *(place.plate for place in board.layout.places)]
    forward = clearest([(170, 170)], face.center, 9 * needed, board.area)
    if math.dist(forward.center, face.center) > 130:  # so far off, it would be taken for a neighbour
        forward = face.scale_by(1.4).clamp(board.area)
    board.cast.spring(taker, "caught", forward, seconds)
    if giver != taker:
        board.cast.show(giver, "sly", seconds)
    board.cast.speak(taker, "unlucky")
    if giver != taker and board.seats[taker].person:
        board.cast.speak(giver, "lucky")
    sign = "suits/spades" if board.french else "suits/spade"
    board.cast.pelt(sign, board.layout.places[giver].played, [forward], min(13, abs(rules.penalties[rules.peppa])))


def crown_cappotto(board: HandledBoard, maker: int) -> None:
    """Its maker takes the middle of the table, and throws all the hearts back at the others."""
    seconds, middle = 2.5 * board.leisure, board.layout.trick.center
    others = [seat for seat in range(len(board.seats)) if seat != maker]
    board.cast.spring(maker, "delighted", around(middle, 240, 240), seconds)
    board.cast.speak(maker, "wins")
    for seat in others:
        board.cast.show(seat, "caught", seconds)
    board.cast.pelt(
        "suits/hearts" if board.french else "suits/coppe", middle, [board.faces()[seat] for seat in others], 26
    )
