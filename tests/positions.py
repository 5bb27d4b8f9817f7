"""Positions written as text, and seeded games, for the tests of every layer."""

import json
from random import Random

import pytest

from game.catalogue import find_game
from game.inspection import describe
from game.record import Record, Seat, read_record
from game.rules import peppa, tivitti, uomo_nero
from game.rules.errors import IllegalMove


def document(game, log, players=("human", "human"), **options):
    seats = [{"name": f"P{number}", "player": player} for number, player in enumerate(players)]
    return {"format": 1, "game": game, "options": options, "seats": seats, "log": list(log)}


def split(piles):
    return [pile.strip() for pile in piles.split("|")]


def position(stocks, faceup=None, centre="", players=None, **options):
    """Tivitti with seat 0 in turn. A bar separates the seats' piles, and each pile has its top card first."""
    deal = {"first": 0, "stocks": split(stocks), "centre": centre} | ({"faceup": split(faceup)} if faceup else {})
    return read_record(document("tivitti", [deal], players or ["human"] * len(deal["stocks"]), **options))


def peppa_deal(hands, dealer=3, scores=None, players=("human",) * 4, **options):
    """Peppa just dealt, with no passing unless asked for."""
    deal = {"dealer": dealer, "hands": split(hands), "scores": scores}
    return read_record(document("peppa", [deal], players, **{"passing": "none", **options}))


def move(record, text):
    return record.read(text)


def play(record, moves=""):
    """Add these comma-separated moves, and give the position as `inspect` would."""
    for text in filter(str.strip, moves.split(",")):
        record.add(move(record, text))
    return json.loads(json.dumps(describe(record)))


def play_cards(record, cards):
    """Peppa cards, each played by the seat in turn."""
    for card in cards.replace("|", " ").split():
        record.add(move(record, f"{record.state.turn} play {card}"))
    return play(record)


def refusal(record, text):
    """Why this move is refused."""
    with pytest.raises(IllegalMove) as refused:
        record.add(move(record, text))
    return refused.value.reason


def seats(*players):
    return [Seat(f"P{number}", player) for number, player in enumerate(players)]


def shuffled(cards, rng):
    return tuple(rng.sample(cards, len(cards)))


def random_entry(record, rng):
    """Anything that the log would accept next: a fair deal, or any move, right or wrong."""
    state, size = record.state, len(record.seats)
    if state.phase == "deal" and record.game == "tivitti":
        pack, centre = tivitti.split_pack(state.options, size)
        return tivitti.deal_from(shuffled(pack, rng), centre, size, rng.randrange(size))
    if state.phase == "deal" and record.game == "peppa":
        return peppa.deal_from(shuffled(state.rules.deck, rng), (state.dealer + 1) % size, seats=size)
    if state.phase == "deal":
        return uomo_nero.deal_from(shuffled(state.options.deck, rng), size, rng.randrange(size))
    if state.phase == "pass":
        seat = rng.choice([seat for seat, passed in enumerate(state.passes) if not passed])
        return peppa.Pass(seat, tuple(rng.sample(state.hands[seat], state.options.pass_count)))
    moves = record.rules.moves(state)
    if record.game == "tivitti" and state.phase == "play" and rng.random() < 0.8:
        # Mostly sound play, or hardly a game would reach its end.
        moves = [action for action in tivitti.actions(state) if not tivitti.judge(state, action)]
    return rng.choice(moves)


def play_on(record, seed, length=5000):
    """Random entries, to the end of the game or to this length of log."""
    rng = Random(seed)
    while not record.over and len(record.log) < length:
        record.add(random_entry(record, rng))
    return record


def random_game(game, seed, size=4, length=5000, **options):
    rules = {"tivitti": tivitti, "peppa": peppa, "uomo_nero": uomo_nero}[game]
    return play_on(Record(game, rules.choose_options(**options), seats(*["human"] * size)), seed, length)


def act(match, intent, seen=None):
    """A person's move, written or not, from their own chair. Without `seen`, it answers what they see now."""
    intent = move(match.record, intent) if isinstance(intent, str) else intent
    chair = match.chair(intent.seat)
    chair.act(intent, chair.look().number if seen is None else seen)


def suggestion(record, level="medium", seed=0):
    """The move that `inspect --suggest` would print."""
    return find_game(record.game).table.suggest(record.state, level, seed)


class Clock:
    """Drives a match as a window with no animation would: every step is shown at once."""

    FRAME = 1 / 64

    def __init__(self, match, now=0.0):
        self.match, self.now = match, 0.0
        self.shown = []  # the time and the written form of each entry
        self._length = match.shown_length
        self.tick(now)

    def tick(self, seconds=0.0):
        record = self.match.record
        self.now += seconds
        self.match.tick(seconds)
        self.shown += [(self.now, record.notation.write(entry)) for entry in record.log[self._length :]]
        self._length = len(record.log)

    def act(self, *moves):
        for text in moves:
            act(self.match, text)
            self.tick()

    def wait(self, seconds):
        """Let time pass, and give the entries shown meanwhile."""
        seen, end = len(self.shown), self.now + seconds
        self.tick()
        while self.now < end:
            self.tick(self.FRAME)
        return [entry for _, entry in self.shown[seen:]]

    def until(self, done, stride=FRAME):
        for _ in range(20_000):
            if done():
                return
            self.tick(stride)
        raise AssertionError("the table stands still")

    def time_of(self, text):
        self.until(lambda: any(entry == text for _, entry in self.shown))
        return next(time for time, entry in self.shown if entry == text)
