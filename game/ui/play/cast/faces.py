"""The faces round the table: their moods, their movements and what they say.

A board tells the cast only what everyone has seen. A face moves only for a moment after that, or while cards move,
so an idle table stays still.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from functools import lru_cache, partial
from random import Random

import pygame
from pygame import Surface, Vector2

from game.locales import say
from game.record import Seat
from game.rules.cards import Card
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import Box, Point
from game.ui.paint.pictures import close_up, medallion
from game.ui.paint.rehearsal import Rehearsal
from game.ui.play.cast import cut
from game.ui.play.cast.shower import Shower
from game.ui.play.cast.speech import Bubble, bubble_for
from game.ui.play.cast.tempers import Mood, Occasion, Voices, mood_of
from game.ui.shell.host import Host
from game.ui.widgets.plates import name_tag

SPRING, RETURN = 0.42, 0.22  # seconds
AFTERGLOW = 1.4
SWELL = 1.14  # how much a face grows when it stays in its place
BLINK = 0.13
SMALLEST_BLINKING = 56
WINNER = 230  # the size of a person's face, once they have won
QUIET = 7.0  # between remarks on small things
_GIVING: tuple[Occasion, Occasion] = "lucky", "unlucky"
_TILTS: dict[Mood, float] = {"calm": 7, "sly": 9, "caught": 0, "delighted": -6, "downcast": -8}


@dataclass
class Reaction:
    mood: Mood
    seconds: float
    forward: Box | None = None  # where the face springs to
    age: float = 0
    mood_age: float = 0

    @property
    def reach(self) -> float:
        """How far the face is from its rest: it overshoots 1, holds, and comes back."""
        share = min(1, self.age / SPRING) - 1
        return (1 + 2.9 * share**3 + 1.9 * share**2) * min(1, (self.seconds - self.age) / RETURN)

    @property
    def shudder(self) -> float:
        return math.sin(self.mood_age * 46) * max(0, 1 - self.mood_age / 0.6) if self.mood == "caught" else 0

    @property
    def moving(self) -> bool:
        return self.mood_age < 0.7 or self.seconds - self.age < RETURN


@lru_cache(maxsize=1)
def voices_of(host: Host) -> Voices:
    """One memory for all the games of a sitting. Each day draws its lines in another order."""
    return Voices(Random(date.today().toordinal()))


@lru_cache(maxsize=6)
def _posed(face: Surface, angle: int, width: int) -> Surface:
    """Kept, because a face holds its pose for most of a reaction."""
    return pygame.transform.rotozoom(face, -angle, width / face.width)


def _paint_chair(face: Box, canvas: Canvas) -> None:
    canvas.picture("props/chair", face.inflate(4, 4))


def _cutter(portrait: int, mood: Mood, canvas: Canvas) -> None:
    canvas.portrait(portrait, (0, 0), cut.FACE, mood=mood)


class Cast:
    def __init__(self, host: Host, seats: Sequence[Seat], rehearsal: Rehearsal) -> None:
        self.speaks = False  # lessons and replays have words of their own
        self.cuts = False  # for the first dealer, who was drawn by lot
        self.cut: cut.Cut | None = None
        self.opening: tuple[int, str] | None = None  # a host's words, in place of a greeting
        self.reactions: dict[int, Reaction] = {}
        self.saying: tuple[int, str] | None = None
        self.faceless: set[int] = set()  # the seats whose name has taken the room of their face
        self._host, self.seats, self._rehearsal = host, seats, rehearsal
        self._greeted = False
        self._shower: Shower | None = None
        self._clock = 0.0
        self._spoke_at = -QUIET
        self._said_until = 0.0
        self._on_stage: Sequence[Box] = ()
        self._bubble: tuple[object, Bubble | None] = None, None  # with what it was fitted to

    def rehearse(self, canvas: Canvas, faces: Sequence[Box], close_ups: Sequence[tuple[float, Mood]]) -> None:
        """Have everyone drawn ahead in every mood, and in these close-ups, so that no reaction stutters."""
        portraits = [seat.portrait for seat in self.seats]
        moods = [*_TILTS, "blink"]
        canvas.order_faces((each, face.w, mood) for each, face in zip(portraits, faces, strict=False) for mood in moods)
        canvas.order_faces((each, width, mood) for width, mood in close_ups for each in portraits)
        canvas.order_faces((seat.portrait, WINNER, "delighted") for seat in self.seats if seat.person)
        if self.cuts:
            self._rehearsal.now(*(partial(_cutter, portrait, "calm") for portrait in portraits))
        self._rehearsal.when_still(partial(_paint_chair, face) for face in faces)

    def close_up(self, seat: int, mood: Mood, side: float, canvas: Canvas) -> Surface:
        return close_up(self.seats[seat].portrait, canvas.stage.pixels(side), mood)

    def react(self, seat: int, occasion: Occasion, *, small: bool = False, seconds: float = 1.6) -> None:
        """A `small` occasion is one of many in a game, and is seldom worth a word."""
        self.show(seat, mood_of(self.seats[seat], occasion), seconds)
        self.speak(seat, occasion, small=small)

    def show(self, seat: int, mood: Mood, seconds: float) -> None:
        """A face that has sprung forward changes its mood there."""
        if (reaction := self.reactions.get(seat)) and reaction.forward:
            reaction.mood, reaction.mood_age = mood, 0
        else:
            self.reactions[seat] = Reaction(mood, seconds)
        self._host.redraw()

    def spring(self, seat: int, mood: Mood, forward: Box, seconds: float = math.inf) -> None:
        """Out of the chair, for so long or until `step_back`."""
        self.reactions[seat] = Reaction(mood, seconds, forward)
        self._host.redraw()

    def pelt(self, picture: str, start: Point, faces: Sequence[Box], each: int) -> None:
        if not self._host.settings.reduced_motion:
            self._shower = Shower(picture, start, [face.center for face in faces], each, self._clock)

    def speak(self, seat: int, occasion: Occasion, *, small: bool = False) -> None:
        if not (self.speaks and self._host.settings.speech) or (small and self._clock < self._spoke_at + QUIET):
            return
        if line := voices_of(self._host).line(self.seats[seat], occasion, small=small):
            self._say(seat, line)

    def cut_for(self, dealer: int, deck: Sequence[Card], width: float) -> Iterator[float]:
        """A board's script, before the first deal. At instant speed nobody wants to watch it."""
        cuts, self.cuts = self.cuts, False
        if cuts and self._host.settings.speed != "instant":
            cards = cut.cut_cards(deck, len(self.seats), dealer, Random(self._host.clock))
            self.cut = cut.Cut(cards, dealer, width, self._clock)
            self._rehearsal.now(
                lambda canvas: canvas.hurry_cards(cards, width),
                partial(_cutter, self.seats[dealer].portrait, "delighted"),
            )
            self._host.audio.play("flip")
            yield cut.SHOWN
            self.cut = None

    def hand_over(self, giver: int, taker: int) -> None:
        """One seat is rid of something at another's expense."""
        for seat, occasion in zip((giver, taker), _GIVING, strict=True):
            self.react(seat, occasion, small=True, seconds=1.2)

    def have_a_word(self, occasions: Sequence[tuple[int, Occasion]]) -> None:
        """One of the computers among these seats has its say, in its mood."""
        if computers := [each for each in occasions if not self.seats[each[0]].person]:
            self.react(*voices_of(self._host).pick(computers))

    def share_the_stage(self, on_stage: Sequence[Box]) -> None:
        """What a sprung face's bubble must leave in sight. With so much to look at, it stays longer."""
        self._on_stage = on_stage
        self._said_until += 1

    def step_back(self) -> None:
        """Whoever has sprung forward sits down now."""
        for reaction in self.reactions.values():
            reaction.seconds = min(reaction.seconds, reaction.age + RETURN * (not self._host.settings.reduced_motion))

    def greet(self) -> None:
        """A word from one of the computers before a game's first deal."""
        if self.speaks and not self._greeted:
            self._greeted = True
            if self.opening and self._host.settings.speech:
                self._host.hush()
                self.show(self.opening[0], "delighted", 2)
                self._say(*self.opening)
                self._said_until += 1.5
            else:
                self.have_a_word([(seat, "greeting") for seat in range(len(self.seats))])

    def lean(self, seat: int, seconds: float) -> None:
        """Toward the card that this seat is playing."""
        if seconds and seat not in self.reactions:
            self.reactions[seat] = Reaction("calm", seconds)

    def calm_down(self) -> None:
        self.reactions, self.saying, self._shower, self._on_stage, self.cut = {}, None, None, (), None

    def update(self, seconds: float) -> None:
        if self.cut and self._clock <= self.cut.began + cut.TURNING:
            self._host.redraw()
        elif self.cut and self._clock > self.cut.began + cut.SHOWN:  # also if its script was dropped
            self.cut = None
            self._host.redraw()
        self._clock += seconds
        if self._shower:
            self._shower = self._shower if self._clock < self._shower.ends_at else None
            self._host.redraw()
        for seat, reaction in list(self.reactions.items()):
            reaction.age += seconds
            reaction.mood_age += seconds
            if reaction.age >= reaction.seconds and reaction.forward:  # the mood outlasts the leap
                self.reactions[seat] = Reaction(reaction.mood, AFTERGLOW)
                self._host.redraw()
            elif reaction.age >= reaction.seconds:
                del self.reactions[seat]
            if seat not in self.reactions or (reaction.moving and not self._host.settings.reduced_motion):
                self._host.redraw()
        if self.saying and self._clock > self._said_until:
            self.saying = None
            self._host.redraw()

    def draw(self, canvas: Canvas, faces: Sequence[Box], *, cards_moving: bool) -> None:
        """Over the calm faces that the plates show."""
        for seat, face in enumerate(faces):
            reaction = self.reactions.get(seat)
            if seat in self.faceless:
                continue
            if reaction and reaction.forward:
                _paint_chair(face, canvas)
            elif reaction:
                self._draw_face(canvas, seat, face, reaction)
            elif cards_moving and face.w >= SMALLEST_BLINKING and (self._clock + seat) % (1.9 + seat * 0.37) < BLINK:
                canvas.portrait(self.seats[seat].portrait, face.center, face.w, mood="blink")

    def draw_forward(self, canvas: Canvas, faces: Sequence[Box]) -> None:
        if self.cut:
            self.cut.draw(canvas, self.seats, self._clock)
        if self._shower:
            self._shower.draw(canvas, self._clock)
        for seat, face in enumerate(faces):
            if (reaction := self.reactions.get(seat)) and reaction.forward:
                self._draw_face(canvas, seat, face, reaction)

    def draw_speech(self, canvas: Canvas, faces: Sequence[Box], keep_clear: Sequence[Box]) -> None:
        if not (self.saying and faces):
            return
        seat, line = self.saying
        stepped = [each.forward for each in self.reactions.values() if each.forward]
        reaction = self.reactions.get(seat)
        face = faces[seat]
        if reaction and reaction.forward:
            face, keep_clear = reaction.forward, self._on_stage or keep_clear
        if (fitted := (line, face, canvas.settings)) != self._bubble[0]:
            self._bubble = fitted, bubble_for(canvas, line, face, [*keep_clear, *stepped])
        if bubble := self._bubble[1]:
            bubble.draw(canvas)
        elif self.saying == self.opening:  # a host must be heard, even where there is no room for a bubble
            self.saying = None
            self._host.tell(say("speech.quoted", name=self.seats[seat].name, words=line))

    def _say(self, seat: int, line: str) -> None:
        self.saying, self._spoke_at = (seat, line), self._clock
        self._said_until = self._clock + 1.5 + len(line) / 22

    def _draw_face(self, canvas: Canvas, seat: int, face: Box, reaction: Reaction) -> None:
        portrait, still = self.seats[seat].portrait, canvas.settings.reduced_motion
        if still and not reaction.forward:
            canvas.portrait(portrait, face.center, face.w, mood=reaction.mood)
            return
        reach, shudder = (1, 0) if still else (reaction.reach, reaction.shudder)
        end = reaction.forward or face.scale_by(1.04 if reaction.mood == "calm" else SWELL)
        width = face.w + (end.w - face.w) * reach
        x, y = Vector2(face.center) + (Vector2(end.center) - face.center) * reach + (shudder * width * 0.045, 0)
        inward = 1 if face.centerx < canvas.bounds.centerx else -1
        angle = _TILTS[reaction.mood] * reach * inward + shudder * 7
        if reaction.forward:
            drawn = self.close_up(seat, reaction.mood, end.w, canvas)
        else:
            drawn = medallion(portrait, canvas.stage.pixels(face.w), mood=reaction.mood)
        posed = _posed(drawn, round(angle), canvas.stage.pixels(width))
        canvas.surface.blit(posed, posed.get_rect(center=canvas.stage.to_pixel((x, y))))
        if reaction.forward and reach > 0.9:  # away from its chair, a face could be taken for a neighbour's
            name_tag(canvas, (x, y + width / 2 - 10), self.seats[seat].name, end.w + 24)
