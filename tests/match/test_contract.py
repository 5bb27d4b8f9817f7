"""The promises that every game in the catalogue makes to a chair."""

import re
from collections import Counter
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from game import phones
from game.catalogue import CATALOGUE, find_game
from game.match import Hurry, IllegalMove, Match, TooLate
from game.record import GAMES, load_record
from game.rules import peppa
from game.storage.home import Home
from game.storage.saves import Save
from game.table.peppa import PassDue
from game.ui.games import PRESENTATIONS
from tests.positions import seats
from tests.storage.folders import load_results

SHORT = {"peppa": {"target": 30}}
PLAYERS = ("human", "medium", "human", "easy")

every_game = pytest.mark.parametrize("game", GAMES)


def match_of(game, players=PLAYERS, seed=0, **keywords):
    record = find_game(game).new_record(seats(*players), **SHORT.get(game, {}))
    return Match(find_game(game), record, rng=Random(seed), **keywords)


def sight_of(match, seat):
    return match.look() if seat is None else match.chair(seat).look()


def any_intent(sight, rng):
    offer = rng.choice(sight.offers)
    if isinstance(offer, PassDue):
        return peppa.Pass(offer.seat, tuple(rng.sample(sight.view.hand, offer.count)))
    return offer


def moments(match, rng):
    """Now and then, until the game ends: a person's chair, its sight and something that it was offered."""
    for _ in range(20_000):
        match.tick(0.3)
        if match.over:
            return
        chair = match.chair(rng.choice(match.record.people))
        sight = chair.look()
        if sight.offers and (chair.seat in sight.waiting_for or not sight.waiting_for or rng.random() < 0.05):
            yield chair, sight, any_intent(sight, rng)
    raise AssertionError("the game does not end")


def refusal(match, chair, intent, seen):
    before = match.record.text()
    with pytest.raises(IllegalMove) as refused:
        chair.act(intent, seen)
    assert match.record.text() == before
    return refused.value


def test_every_list_of_the_games_names_the_same_ones():
    script = (Path(phones.__file__).parent / "page" / "page.js").read_text(encoding="utf-8")
    on_the_page = re.findall(r"[{,]\s*(\w+)", re.search(r"const GAMES = (\{.*?\})", script, re.DOTALL)[1])
    assert list(CATALOGUE) == list(PRESENTATIONS) == list(GAMES) == [find_game(name).name for name in GAMES]
    assert on_the_page == [name for name in GAMES if find_game(name).on_phone]


@every_game
def test_computers_alone_play_to_the_end_and_it_is_saved(game, tmp_path):
    home = Home(tmp_path)
    record = match_of(game, ["easy", "medium", "easy", "medium"]).record
    match = Match.of(record, save=Save(home, record), rng=Random(1))
    match.run()
    assert match.over and record.state.winners
    assert load_record(match.save.path).state == record.state
    assert [result.game for result in load_results(home)] == [game]


@every_game
@pytest.mark.parametrize("seed", range(3))
def test_repeated_and_delayed_acts_are_refused_and_change_nothing(game, seed):
    match, rng, done, numbers = match_of(game, seed=seed), Random(seed), [], []
    for chair, sight, intent in moments(match, rng):
        numbers.append(sight.number)
        try:
            chair.act(intent, sight.number)
        except TooLate:
            assert type(intent).__name__ == "Call", "only a call can be offered and yet be late"
            continue
        done.append((chair, intent, sight.number))
        for again in (done[-1], rng.choice(done)):
            assert isinstance(refusal(match, *again), TooLate)
    assert numbers == sorted(numbers) and len(done) > 5


@every_game
def test_nobody_acts_for_another_seat_or_out_of_turn(game):
    match, reasons = match_of(game), Counter()
    for chair, sight, intent in moments(match, Random(0)):
        other = match.chair(2 - chair.seat)
        assert refusal(match, other, intent, sight.number).reason == "other_seat"
        if sight.waiting_for == {chair.seat} and type(intent).__name__ not in ("Call", "Pass"):
            reasons[refusal(match, other, replace(intent, seat=other.seat), sight.number).reason] += 1
        assert isinstance(refusal(match, chair, intent, sight.number + 1), TooLate)
        if type(intent).__name__ != "Call":
            chair.act(intent, sight.number)
    assert set(reasons) == {"not_your_turn"}
    with pytest.raises(IllegalMove, match="computer_seat"):
        match.chair(1)


def reshuffled(state, seat, rng):
    """The same position, with every card that this seat cannot see somewhere else."""
    name = "stocks" if hasattr(state, "stocks") else "hands"
    piles = list(getattr(state, name))
    hidden = [number for number in range(len(piles)) if number != seat or name == "stocks"]
    pool = [card for number in hidden for card in piles[number]]
    rng.shuffle(pool)
    for number in hidden:
        piles[number] = tuple(pool.pop() for _ in piles[number])
    changes = {name: tuple(piles)}
    if state.phase == "pass":
        changes["passes"] = tuple(piles[n][: len(each)] if n != seat else each for n, each in enumerate(state.passes))
    if name == "stocks":
        changes |= {"mistake": None, "before_mistake": None}
    return replace(state, **changes)


@every_game
def test_a_sight_is_the_same_however_the_hidden_cards_lie(game):
    match, rng, differed = match_of(game), Random(0), 0
    for chair, sight, intent in moments(match, rng):
        real = match.record.state
        for seat in (None, 0, 2):
            before = sight_of(match, seat)
            match.record.state = reshuffled(real, seat, rng)
            differed += match.record.state != real
            assert sight_of(match, seat) == before
            match.record.state = real
        if type(intent).__name__ != "Call":
            chair.act(intent, sight.number)
    assert differed > 10


def cards_in(value):
    if type(value).__name__ == "Card":
        return {value}
    parts = vars(value).values() if hasattr(value, "__dataclass_fields__") else value
    return set().union(*map(cards_in, parts)) if isinstance(parts, tuple | type({}.values())) else set()


@every_game
def test_no_event_or_offer_names_a_hidden_card(game):
    match, rng = match_of(game, on_screen=True), Random(0)
    events = Counter()
    while len(match.record.log) < 30 and not match.over:
        match.tick(2)
        for seat in (None, 0, 2):
            sight = sight_of(match, seat)
            assert cards_in((sight.event, sight.offers, sight.aids)) <= cards_in(sight.view)
            events[type(sight.event)] += 1
        if match.look().moving:
            match.shown()
        elif due := sorted(match.look().waiting_for & {0, 2}):
            sight = match.chair(due[0]).look()
            moves = tuple(offer for offer in sight.offers if type(offer).__name__ != "Call")
            if moves:
                match.chair(due[0]).act(any_intent(replace(sight, offers=moves), rng), sight.number)
    assert len(events) >= 2


@every_game
def test_a_paused_match_stands_still_until_every_reason_is_gone(game):
    match = match_of(game)
    chair, sight, intent = next(each for each in moments(match, Random(0)) if each[0].seat in each[1].waiting_for)
    match.pause("menu")
    match.pause("away")
    match.resume("menu")
    match.tick(60)
    assert (refusal(match, chair, intent, sight.number).reason, chair.look()) == ("paused", sight)
    match.resume("away")
    chair.act(sight.offers[0] if game == "tivitti" else intent, sight.number)
    match.tick(2)
    assert chair.look().number > sight.number


@every_game
def test_people_see_the_step_that_is_being_shown(game):
    match = match_of(game, on_screen=True)
    for _ in range(9):
        match.tick(5)
    assert (len(match.record.log), match.chair(0).look().moving) == (1, True)
    match.shown()
    assert not match.chair(0).look().moving


@every_game
def test_a_lone_person_can_hurry_a_computer(game):
    match = match_of(game, ("human", "medium", "medium", "medium"))
    chair = match.chair(0)
    while Hurry(0) not in (sight := chair.look()).aids or sight.view.phase != "play":
        if 0 in sight.waiting_for:
            chair.act(any_intent(sight, Random(0)) if game == "peppa" else sight.offers[0], sight.number)
        match.tick(0.01)
    chair.act(Hurry(0), sight.number)
    match.tick(0)
    assert chair.look().number == sight.number + 1
