"""How each step of a deal is shown, and how long it takes."""

from dataclasses import replace
from functools import partial
from typing import NamedTuple

from game.locales import say, say_in
from game.match import Event
from game.rules.peppa import Deal, Pass, Trick, View, hearts_broken
from game.rules.peppa.scoring import cappotto_maker
from game.table.peppa import Claim
from game.ui.games.peppa.moments import crown_cappotto, drop_peppa
from game.ui.games.peppa.shown import HandledBoard, Shown, held
from game.ui.play.board import Script

TRICK_STAYS = 1.1
TROPHY = "props/trophy"


class Tempo(NamedTuple):
    """In seconds. `tests/bench/peppa_pace.py` measures what they add up to."""

    flight: float
    trick: float  # lies on the table, unless a click collects it
    peppa: float
    cappotto: float


TEMPOS = {
    "slow": Tempo(0.48, 1.7, 2.7, 3.7),
    "normal": Tempo(0.26, TRICK_STAYS, 1.9, 2.6),
    "quick": Tempo(0.13, 1.02, 1.3, 1.8),
    "instant": Tempo(0.06, 0.5, 0.9, 1.5),
}


class ScriptedBoard(HandledBoard):
    caption = ""  # what the table says of the step being shown
    moment: tuple[str, str, str] | None = None  # a banner's title, words and picture

    @property
    def tempo(self) -> Tempo:
        return TEMPOS[self.host.settings.speed]

    @property
    def flight(self) -> float:
        return 0 if self.host.settings.reduced_motion else self.tempo.flight

    @property
    def peppa_picture(self) -> str:
        return f"{'francesi' if self.french else 'napoletane'}/{self.villain}"

    def settle_discreetly(self, sight: Shown) -> None:
        self.settle(sight)
        if self.curtained:
            self.sprites.conceal(lambda pile: isinstance(pile, tuple) and pile[0] == "hand")

    def perform(self, entry: Event, sight: Shown) -> Script:
        view = sight.view
        if isinstance(entry, Deal):
            yield from self._perform_deal(entry, sight)
        elif isinstance(entry, Pass):
            yield from self._perform_pass(entry, sight)
        elif isinstance(entry, Claim):
            yield from self._perform_claim(sight)
        elif view.trick.cards:
            yield from self._put_down(sight)
        else:
            yield from self._perform_trick(sight)
        if view.turn == view.seat and view.hand and self.on_move:
            self.host.audio.play("turn")

    def _perform_deal(self, deal: Deal, sight: Shown) -> Script:
        seats = len(self.seats)
        if self.cast.cuts:  # the hand is made while the cut is looked at
            shown = [spot for spot in self.get_ready_for(sight) if spot.card]
            poses = [pose for spot in shown for pose in (spot._replace(angle=0), spot)]
            self.rehearsal.when_still(partial(self.sprites.picture, pose) for pose in poses)
        yield from self.cast.cut_for(deal.dealer, sight.view.rules.deck, self.layout.card_width)
        self.caption = self._about("deals", deal.dealer)
        order = [("hand", (deal.dealer + step) % seats) for step in range(1, seats + 1)]
        yield from self.shuffle_and_deal(sight, self.layout.trick.center, self.layout.small_width, order)
        self.caption = ""

    def _perform_pass(self, move: Pass, sight: Shown) -> Script:
        self.host.audio.play("deal")
        if sight.view.phase == "play":
            # The last cards are set aside like the others before any change hands.
            before = self.view.view.face_down() if self.curtained else self.view.view
            before = replace(before, has_passed=(True,) * before.seats, turn=None)
            kept = tuple(() if self.curtained else hand for hand in self.view.hands)
            self.settle_discreetly(Shown(before, held(kept, move.cards)))
            yield self.flight / 2
            self.host.audio.play("trick")
        self.settle_discreetly(sight)
        if sight.view.phase == "play" or not self._computer_is_next(sight.view):
            yield 0

    def _put_down(self, sight: Shown) -> Script:
        self.settle_discreetly(sight)
        yield 0
        view, trick = sight.view, sight.view.trick
        self.host.audio.play("place")
        if _breaks_hearts(view, trick) and not _breaks_hearts(view, trick._replace(cards=trick.cards[:-1])):
            self.host.audio.play("hearts_broken")

    def _perform_trick(self, sight: Shown) -> Script:
        """A finished trick is a step of its own: all its cards stay, its taker is shown, and it is swept away."""
        view, preset = sight.view, sight.view.rules
        trick = view.tricks[-1]
        scores = self.view.view.scores  # a last trick's new totals wait for the score sheet
        lying = replace(view, phase="play", turn=None, tricks=view.tricks[:-1], trick=trick, scores=scores)
        yield from self._put_down(sight._replace(view=lying))
        taker = self._taker = trick.taker(preset)
        self.settle()
        yield from self._let_it_be_read(lying, taker)
        self._taker, self.caption = None, ""
        self.host.audio.play("trick")
        self.settle(sight._replace(view=replace(view, scores=scores)))
        if preset.cost(trick.cards) and cappotto_maker(preset, view.tricks) is not None:
            yield from self._perform_cappotto(taker)
        elif not self._computer_is_next(view):  # a computer leads while the trick is still leaving
            yield 0
        self.view = sight

    def _let_it_be_read(self, lying: View, taker: int) -> Script:
        preset, trick = lying.rules, lying.trick
        if preset.peppa in trick.cards:
            cost = say("peppa.costs", count=preset.penalties[preset.peppa])
            drop_peppa(self, next(seat for seat, card in trick.plays() if card == preset.peppa), taker, preset)
            words = self._about("peppa_falls", taker), cost, self.peppa_picture
            yield from self._mark("peppa", words, self.tempo.peppa)
            return
        self.caption = self._about("takes", taker)
        if _breaks_hearts(lying, trick):
            self.caption += " · " + say("peppa.hearts_broken" if self.french else "peppa.coppe_broken")
        if preset.cost(trick.cards) > 1:
            self.cast.react(taker, "unlucky", small=True)
        yield self.tempo.trick

    def _perform_claim(self, sight: Shown) -> Script:
        before, view = self.view.view, sight.view
        self.host.audio.play("trick")
        self.settle_discreetly(sight._replace(view=replace(view, scores=before.scores)))
        maker = cappotto_maker(view.rules, view.tricks)
        if maker is not None and cappotto_maker(view.rules, before.tricks) is None:
            yield from self._perform_cappotto(maker)
        yield self.flight
        self.view = sight

    def _perform_cappotto(self, maker: int) -> Script:
        yield 0
        crown_cappotto(self, maker)
        shout = say_in(self.record.state.options.preset, "peppa.cappotto")
        words = shout, self._about("cappotto_by", maker), TROPHY
        yield from self._mark("cappotto", words, self.tempo.cappotto)

    def _mark(self, sound: str, moment: tuple[str, str, str], seconds: float) -> Script:
        self.moment = moment
        self.host.audio.play(sound)
        yield seconds
        self.moment = None

    def _computer_is_next(self, view: View) -> bool:
        return view.turn is not None and not self.seats[view.turn].person

    def _about(self, key: str, seat: int) -> str:
        key = f"peppa.{key}_you" if seat == self.you else f"peppa.{key}"
        return say_in(self.record.state.options.preset, key, name=self.seats[seat].name)


def _breaks_hearts(view: View, trick: Trick) -> bool:
    """Whether this trick, after those that the view has, frees the hearts."""
    options = view.options
    first = hearts_broken(options, (trick,)) and not hearts_broken(options, view.tricks)
    return first and view.rules.hearts_need_breaking
