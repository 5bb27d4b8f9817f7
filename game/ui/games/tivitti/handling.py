"""Turning clicks and drags on a Tivitti table into moves. Nothing here knows whether a move is right."""

from collections.abc import Callable, Iterator
from functools import partial

from game.locales import say
from game.rules.tivitti import CENTRE, Draw, MoveFaceup, PlaceDrawn, State, Target, View
from game.ui.games.tivitti.layout import Layout
from game.ui.paint.geometry import Box, Point
from game.ui.play.board import Board
from game.ui.play.drag import CardDrag, target_under
from game.ui.play.sprites import Pile
from game.ui.widgets.control import Control


class HandledBoard(Board[State, View]):
    """What the hand needs of its board."""

    layout: Layout
    frozen: bool  # the cards on show are not the ones in play
    on_hurry: Callable[[], bool] | None = None  # says whether it could


class Handling:
    """A drawn card is always the one in hand. A face-up card is in hand once it has been clicked."""

    def __init__(self, board: HandledBoard) -> None:
        self._board = board
        self.picked_up = False

    @property
    def actor(self) -> int | None:
        """The person who may move cards now."""
        board = self._board
        turn = board.view.turn
        return turn if board.view.phase == "play" and not board.frozen and turn in board.playable else None

    def controls(self) -> Iterator[Control]:
        layout = self._board.layout
        for seat, place in enumerate(layout.places):
            click = partial(self._click_faceup, seat)
            grab = partial(self._grab, seat, ("faceup", seat), self._drop, click)
            yield Control(f"faceup:{seat}", place.faceup, click, grab=grab)
            click = partial(self._click_stock, seat)
            grab = partial(self._grab, seat, ("stock", seat), self._drop_from_stock, click)
            yield Control(f"stock:{seat}", place.stock, click, grab=grab)
        yield Control("centre", layout.centre, partial(self._click_target, CENTRE))
        if self._board.view.drawn:
            grab = partial(self._grab, self._board.view.turn, "drawn", self._drop, self._click_drawn)
            yield Control("drawn", layout.drawn, self._click_drawn, grab=grab)

    def put_back(self) -> bool:
        was_picked_up, self.picked_up = self.picked_up, False
        self._board.settle()
        return was_picked_up

    def _click_stock(self, seat: int) -> None:
        if self.actor != seat:
            self._click_wrong_pile()
        elif not (self._board.view.drawn and self._board.busy):  # else the rest of a double click
            self.put_back()
            self._board.attempt(Draw(seat))

    def _click_faceup(self, seat: int) -> None:
        view = self._board.view
        if seat != self.actor or view.drawn:
            self._click_target(seat)
        elif view.faceup[seat]:
            self.picked_up = not self.picked_up
            self._board.settle()

    def _click_drawn(self) -> None:
        if self.actor is not None:
            self._board.host.tell(say("tivitti.now_place"))

    def _click_target(self, target: Target) -> None:
        seat = self.actor
        if seat is not None and self._board.view.drawn:
            self._board.attempt(PlaceDrawn(seat, target))
        elif seat is not None and self.picked_up:
            self.put_back()
            self._board.attempt(MoveFaceup(seat, target))
        elif not (target == CENTRE and seat is None and self._board.on_hurry and self._board.on_hurry()):
            self._click_wrong_pile()  # the mat in the middle counts as cloth

    def _click_wrong_pile(self) -> None:
        board = self._board
        if board.busy or board.view.turn is None:
            board.deselect()
        elif self.actor is None:
            board.host.tell(say("common.wait_for", name=board.seats[board.view.turn].name))
        else:
            board.host.tell(say("tivitti.now_place" if board.view.drawn or self.picked_up else "tivitti.how_to_begin"))

    def _grab(
        self,
        owner: int | None,
        pile: Pile,
        dropped: Callable[[Box, Point], object],
        clicked: Callable[[], object],
        grip: Point,
    ) -> CardDrag | None:
        sprite = self._board.sprites.top_of(pile)
        if sprite is None or self.actor is None or owner != self.actor:
            return None
        if self._board.view.drawn and pile != "drawn":
            return None
        return CardDrag(self._board, sprite, grip, dropped, clicked)

    def _drop_from_stock(self, card: Box, pointer: Point) -> None:
        if self.actor is not None:
            self._click_stock(self.actor)

    def _drop(self, card: Box, pointer: Point) -> None:
        board, seat = self._board, self.actor
        targets: dict[Target, Box] = {number: place.faceup for number, place in enumerate(board.layout.places)}
        targets[CENTRE] = board.layout.centre
        target = target_under(card, pointer, targets)
        if seat is None or target is None:
            return
        self.put_back()
        if board.view.drawn:
            board.attempt(PlaceDrawn(seat, target))
        elif target != seat:
            board.attempt(MoveFaceup(seat, target))
