"""Turning clicks and drags on a Peppa hand into passes and plays."""

import math
from collections.abc import Iterator
from functools import partial

from game.locales import say, say_all
from game.locales.phrases import capitalised, explain
from game.rules.cards import Card
from game.rules.peppa import Pass, Play, View, legal_cards, objections
from game.ui.games.peppa.shown import HandledBoard
from game.ui.paint import theme
from game.ui.paint.geometry import Box, Point, around
from game.ui.play.drag import WOBBLE, CardDrag, target_under
from game.ui.play.fan import in_hand_order
from game.ui.play.sprites import Spot
from game.ui.shell.events import DOUBLE_CLICK
from game.ui.widgets.buttons import Button
from game.ui.widgets.control import Control


class Handling:
    def __init__(self, board: HandledBoard) -> None:
        self._board = board
        self.selected: list[Card] = []  # to be passed
        self.early: Play | None = None  # chosen before its turn
        self._repeats_until = 0.0  # a click before then only trails the one that played
        self._clicked_at: Point | None = None

    @property
    def _view(self) -> View:
        return self._board.view.view

    @property
    def in_turn(self) -> bool:
        """Whether the hand on show may be played from."""
        board, view = self._board, self._view
        due = not view.has_passed[view.seat] if view.phase == "pass" else view.turn == view.seat
        return due and view.seat in board.playable and bool(board.shown_hand(view.seat)) and not board.performing

    @property
    def default_control(self) -> str:
        view = self._view
        if not self.in_turn:
            return ""
        if len(self.selected) == view.options.pass_count:
            return "button:pass"
        return f"hand:{in_hand_order(view.hand if view.phase == 'pass' else legal_cards(view))[0]}"

    def controls(self) -> Iterator[Control]:
        board, view = self._board, self._view
        hand = board.shown_hand(view.seat)
        trick, fan = board.layout.trick, board.layout.home_fan(len(hand))
        beside_the_button = (trick.x + 30, trick.y + 30) if view.phase == "pass" else None
        finished = board.taker is not None
        yield Control("trick", trick, board.collect, uncovered=beside_the_button, enabled=finished, eager=True)
        for place, card in enumerate(hand):
            # Where the card lies at rest: a box that rose with it would slip from under the pointer.
            centre, angle = fan.pose(place, len(hand))
            spot = Spot("hand", place, card, centre, fan.card_width, angle)
            yield Control(
                f"hand:{card}",
                spot.box(board.french),
                partial(self._choose, card),
                angle=angle,
                uncovered=fan.uncovered(spot),
                grab=partial(self._grab, card),
                fanned=True,
            )
        if self.in_turn and view.phase == "pass":
            box = around(trick.center, 270, 72)
            if missing := view.options.pass_count - len(self.selected):
                yield Button("pass", box, self._pass, say("peppa.choose_more", count=missing), theme.NIGHT, size=24)
            else:
                yield Button("pass", box, self._pass, say("buttons.pass"), theme.BRASS, size=30)

    def play_early_card(self) -> None:
        if self.early and self.in_turn and self.early.seat == self._view.seat:
            self._play(self.early)

    def take_back(self) -> bool:
        """Put a card that was chosen early back in the hand, and say whether there was one."""
        chosen, self.early = self.early, None
        if chosen:
            self._board.settle()
        return chosen is not None

    def _play(self, move: Play) -> None:
        self.take_back()
        if self._board.attempt(move):
            self._note_click()

    def _choose_early(self, move: Play) -> None:
        board, view = self._board, self._view
        to_follow = view.trick.cards and view.seat not in dict(view.trick.plays())
        if to_follow and (objection := objections(view).get(move.card)):
            board.refuse(capitalised(explain(objection)) + ".")
            return
        self.early = None if move == self.early else move
        board.host.audio.play("flip")
        board.settle()
        if self.early and board.taker == view.seat:
            board.collect()

    def follow_pointer(self) -> None:
        """A pointer that has left the spot is no longer in the middle of a double click."""
        where, now = self._clicked_at, self._board.host.pointer.position
        if where and now and math.dist(where, now) > WOBBLE:
            self._repeats_until = 0

    def _note_click(self) -> None:
        host = self._board.host
        self._repeats_until, self._clicked_at = host.clock + DOUBLE_CLICK, host.pointer.position

    def _choose(self, card: Card, *, dropped: bool = False) -> None:
        board, view = self._board, self._view
        self.follow_pointer()
        if board.host.clock < self._repeats_until:  # it would hit the card that has slid under the pointer
            self._note_click()
        elif self.in_turn and not dropped and board.why_not and board.why_not(card):
            board.host.audio.play("flip")
        elif view.phase == "play" and self.in_turn:
            self._play(Play(view.seat, card))
        elif view.phase == "play" and board.takes_early_cards:
            self._choose_early(Play(view.seat, card))
        elif not self.in_turn:
            if not board.busy and view.turn is not None:
                board.host.tell(say("common.wait_for", name=board.seats[view.turn].name))
        elif card in self.selected or len(self.selected) < view.options.pass_count:
            self.selected.remove(card) if card in self.selected else self.selected.append(card)
            board.host.audio.play("flip")
            board.host.hush()
            board.settle()
        else:
            board.refuse(say("peppa.enough_chosen", count=view.options.pass_count))

    def _pass(self) -> None:
        if self.in_turn and len(self.selected) < (count := self._view.options.pass_count):
            self._board.refuse(say_all("peppa.choose_first")[count - 1])
        elif self.in_turn:
            self._board.attempt(Pass(self._view.seat, tuple(self.selected)))

    def _grab(self, card: Card, grip: Point) -> CardDrag | None:
        sprite = next((sprite for sprite in self._board.sprites.all if sprite.spot.card == card), None)
        if sprite is None or not self.in_turn:
            return None
        return CardDrag(self._board, sprite, grip, partial(self._drop, card), partial(self._choose, card))

    def _drop(self, card: Card, box: Box, pointer: Point) -> None:
        if target_under(box, pointer, {"trick": self._board.layout.trick.inflate(160, 40)}):
            self._choose(card, dropped=True)
