"""Occhio di lince: a minute of plays made by the engine, ever faster. Right or wrong?"""

from collections.abc import Iterator
from itertools import count
from random import Random
from typing import Literal, NamedTuple

from game.rules import tivitti as rules
from game.rules.cards import Card
from game.rules.tivitti import Action, Draw, Mistake, State, Target, View

SECONDS = 60
STARS_AT = (8, 18, 28)  # points
SEATS = 3
SLIPS = 0.75  # of the moves where one is possible
WARM_UP = 9  # unseen plays after a deal, so that no pile is bare
FIRST_LIMIT, LAST_LIMIT, QUICKENING = 4.5, 1.0, 0.95  # the seconds to answer shrink with every play
PRACTICE_LIMIT = 8.0
LANDING, NOD, CORRECTION = 0.4, 0.2, 2.0  # seconds: the card's flight, and the pause after a right or a wrong answer

Phase = Literal["landing", "asking", "right", "missed", "over"]


class Play(NamedTuple):
    before: View
    seat: int
    card: Card
    drawn: bool  # or taken from the face-up pile
    target: Target
    mistake: Mistake | None


def plays(rng: Random) -> Iterator[Play]:
    """Careless games without end, in which nobody calls. Only those with as many wrong plays as right ones are used."""
    while True:
        game = list(_game(rng))
        if abs(sum(1 if play.mistake else -1 for play in game)) <= 1:
            yield from game


def plays_about(fault: str, rng: Random) -> Iterator[Play]:
    """Plays from any game: half are this mistake, and half are right plays that look like it."""
    careless = (play for _ in count() for play in _game(rng))
    while True:
        if rng.random() < 0.5:
            yield next(play for play in careless if play.mistake and play.mistake.fault == fault)
        else:
            yield next(play for play in careless if not play.mistake and _looks_like(play, fault))


def _looks_like(play: Play, fault: str) -> bool:
    if fault == "faceup_first":
        return play.drawn and bool(play.before.faceup[play.seat])
    return play.target == play.seat if fault == "kept_playable" else play.target not in (play.seat, rules.CENTRE)


def _game(rng: Random) -> Iterator[Play]:
    options = rules.Options()
    pack, centre = rules.split_pack(options, SEATS)
    deal = rules.deal_from(tuple(rng.sample(pack, len(pack))), centre, SEATS, rng.randrange(SEATS))
    state = rules.apply(rules.start(options, SEATS), deal)
    for _ in range(WARM_UP):
        state, _ = _play(state, rng, slips=0)
    # Turning a pile over would hide the very card that has to be judged.
    while state.phase == "play" and all(state.stocks):
        state, play = _play(state, rng, SLIPS)
        yield play


def _play(state: State, rng: Random, slips: float) -> tuple[State, Play]:
    before = rules.view(state)
    while isinstance(action := _choose(state, rng, slips), Draw):
        state, slips = rules.apply(state, action), 0 if rules.judge(state, action) else slips  # one fault at a time
    card = state.drawn or state.faceup[action.seat][0]
    after = rules.apply(state, action)
    return after, Play(before, action.seat, card, state.drawn is not None, action.target, after.mistake)


def _choose(state: State, rng: Random, slips: float) -> Action:
    actions = rules.actions(state)
    faulty = [action for action in actions if rules.judge(state, action)]
    return rng.choice(faulty if faulty and rng.random() < slips else [each for each in actions if each not in faulty])


class Drill:
    """One round. A wrong answer costs a point, so guessing earns nothing; silence costs only the time."""

    def __init__(self, rng: Random, fault: str = "") -> None:
        self.fault = fault  # the one kind that is practised, if any
        self._plays = plays_about(fault, rng) if fault else plays(rng)
        self.play = next(self._plays)
        self.phase: Phase = "landing"
        self.in_phase = 0.0  # seconds
        self.left = float(SECONDS)
        self.score = self.right = self.asked = 0
        self.said: bool | None = None  # the answer to this play

    @property
    def limit(self) -> float:
        if self.fault:  # each play is on a new table, which takes time to read
            return PRACTICE_LIMIT
        return LAST_LIMIT + (FIRST_LIMIT - LAST_LIMIT) * QUICKENING**self.asked

    def answer(self, is_right: bool) -> None:
        """It counts only while the question is open, so a double click does no harm."""
        if self.phase == "asking":
            correct = is_right == (self.play.mistake is None)
            self.said = is_right
            self.asked += 1
            self.right += correct
            self.score = max(0, self.score + (1 if correct else -1))
            self._enter("right" if correct else "missed")

    def tick(self, seconds: float) -> None:
        self.left = max(0.0, self.left - seconds)
        self.in_phase += seconds
        if not self.left:
            self.phase = "over"
        elif self.phase == "landing" and self.in_phase >= LANDING:
            self._enter("asking")
        elif self.phase == "asking" and self.in_phase >= self.limit:
            self.asked += 1
            self._enter("missed")
        elif self.phase in ("right", "missed") and self.in_phase >= (NOD if self.phase == "right" else CORRECTION):
            self.play, self.said = next(self._plays), None
            self._enter("landing")

    def _enter(self, phase: Phase) -> None:
        self.phase, self.in_phase = phase, 0.0
