"""Made-up people, who play a real match through their chair and see only what it shows."""

from typing import NamedTuple

from game.bots import peppa as peppa_bot
from game.match import IllegalMove, Pace
from game.rules import tivitti
from game.storage.settings import Settings
from game.table.peppa import NextDeal

BEAT = 0.1
SPREAD = 0.25  # of the logarithm of a reaction time


class Person(NamedTuple):
    errs: float  # where a mistake is possible
    catches: float
    reaction: float  # the median, in seconds
    peppa_level: str = "medium"


SHARP = Person(errs=0.02, catches=0.9, reaction=0.8)
CARELESS = Person(errs=0.2, catches=0.4, reaction=2.0, peppa_level="easy")


class Diary:
    """What happened to one person, over any number of games."""

    def __init__(self):
        self.seconds = 0.0
        self.chances = 0  # the mistakes of others
        self.noticed = []  # for each that they noticed: how many chances came before it, and whether they caught it


def play_out(match, person, rng, until=lambda: False, *, pacer=None, diary=None):
    """Play seat 0 to the end. A call comes after its reaction time, whatever the table has done meanwhile."""
    chair, diary = match.chair(0), diary or Diary()
    move = _peppa_move if match.record.game == "peppa" else _tivitti_move
    before, call_at, faulty_draw, chance = chair.look(), None, False, 0
    while not match.over and not until():
        if pacer:
            match.pace = pacer.fit(Pace(), Settings())
        match.tick(BEAT)
        diary.seconds += BEAT
        sight = chair.look()
        if sight.number == before.number and call_at is None and not match.ready:
            continue
        if sight.number != before.number and isinstance(sight.event, tivitti.Action) and sight.event.seat:
            known = faulty_draw and before.view.drawn
            faulty_draw = known or tivitti.judge(before.view, sight.event)
            if faulty_draw and not known:
                if call_at is None and rng.random() < person.catches:
                    call_at, chance = diary.seconds + person.reaction * rng.lognormvariate(0, SPREAD), diary.chances
                diary.chances += 1
        before = sight
        if call_at is not None and diary.seconds >= call_at:
            call_at = None
            diary.noticed.append((chance, _catches(chair, sight)))
        elif call_at is None and match.ready:
            chair.act(move(sight, person, rng), sight.number)
        before = chair.look()
    return match.record


def _catches(chair, sight):
    try:
        chair.act(tivitti.Call(0), sight.number)
    except IllegalMove:
        return False
    return chair.look().view.verdict.mistake is not None


def _tivitti_move(sight, person, rng):
    moves = [offer for offer in sight.offers if isinstance(offer, tivitti.Action)]
    faulty = [move for move in moves if tivitti.judge(sight.view, move)]
    return rng.choice(faulty if faulty and rng.random() < person.errs else [m for m in moves if m not in faulty])


def _peppa_move(sight, person, rng):
    if NextDeal(0) in sight.offers:
        return NextDeal(0)
    if sight.view.phase == "play" and rng.random() < person.errs:
        return rng.choice(sight.offers)
    return peppa_bot.choose(sight.view, person.peppa_level, rng)
