"""What holds at every position of random games, mistakes and calls included."""

from collections import Counter
from dataclasses import replace
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from game.record import parse_record
from game.rules import peppa, tivitti, uomo_nero
from game.rules.cards import NEAPOLITAN, Card
from game.rules.errors import IllegalMove
from game.rules.peppa.presets import choices_for, table_sizes
from tests.positions import random_game, shuffled

seeded = settings(max_examples=20, deadline=None, derandomize=True, database=None)
seeds = st.integers(0, 10**6)


def games(name, rules, sizes, length, **fixed):
    options = {option: st.sampled_from(values) for option, values in (rules.CHOICES | fixed).items()}
    return st.builds(random_game, st.just(name), seeds, sizes, st.just(length), **options)


tivitti_games = games("tivitti", tivitti, st.integers(2, 7), 200, stake=[0, 5]) | games(
    "tivitti", tivitti, st.integers(11, 20), 60, stake=[0], decks=[2, 3, 4]
)
peppa_games = st.one_of(
    games("peppa", peppa, st.just(seats), 70, **{**choices_for(preset, seats), "preset": [preset], "target": [1, 100]})
    for preset in peppa.CHOICES["preset"]
    for seats in table_sizes(preset)
)
uomo_nero_games = games("uomo_nero", uomo_nero, st.integers(2, 8), 5000)


def accepted(rules, state, candidates):
    def accepts(move):
        try:
            rules.apply(state, move)
        except IllegalMove:
            return False
        return True

    return Counter(filter(accepts, candidates))


def reshuffled(piles, rng, keep=None):
    """Piles of the same sizes, with the cards mixed between all but the one to keep."""
    pool = iter(shuffled([card for seat, pile in enumerate(piles) if seat != keep for card in pile], rng))
    return tuple(pile if seat == keep else tuple(next(pool) for _ in pile) for seat, pile in enumerate(piles))


@seeded
@given(tivitti_games)
def test_tivitti_loses_no_card(record):
    for _, _, state in record.history():
        founded = [Card(rank, top.suit) for top in state.centre for rank in range(1, top.rank + 1)]
        piles = (*state.stocks, *state.faceup, founded, [state.drawn] if state.drawn else [])
        assert Counter(card for pile in piles for card in pile) == Counter(NEAPOLITAN * state.options.decks)


@seeded
@given(peppa_games)
def test_peppa_loses_no_card(record):
    for _, _, state in record.history():
        piles = (*state.hands, *(trick.cards for trick in (*state.tricks, state.trick)))
        assert Counter(card for pile in piles for card in pile) == Counter(state.rules.deck)


@seeded
@given(uomo_nero_games)
def test_uomo_nero_loses_no_card(record):
    for _, _, state in record.history():
        assert Counter(card for pile in state.hands + state.discards for card in pile) == Counter(state.options.deck)


@seeded
@given(tivitti_games, peppa_games, uomo_nero_games)
def test_a_written_record_replays_to_the_same_position(first, second, third):
    for record in (first, second, third):
        again = parse_record(record.text().encode())
        assert (again.state, again.log, again.text()) == (record.state, record.log, record.text())


@seeded
@given(tivitti_games)
def test_a_tivitti_view_shows_neither_the_stocks_nor_a_mistake(record):
    rng = Random(0)
    for state in record.positions():
        other = replace(state, stocks=reshuffled(state.stocks, rng), mistake=None, before_mistake=None)
        assert tivitti.view(other) == tivitti.view(state)


@seeded
@given(peppa_games, st.integers(0, 3))
def test_a_peppa_view_shows_no_other_hand_and_no_pass_before_its_time(record, seat):
    rng, seat = Random(0), seat % len(record.seats)
    for state in record.positions():
        other = replace(state, hands=reshuffled(state.hands, rng, keep=seat))
        if state.phase == "pass":
            other = replace(other, passes=reshuffled(state.passes, rng, keep=seat))
        assert peppa.view(other, seat) == peppa.view(state, seat)


@seeded
@given(uomo_nero_games)
def test_an_uomo_nero_view_shows_no_other_hand(record):
    rng = Random(0)
    for state in record.positions():
        for seat in (0, None):
            other = replace(state, hands=reshuffled(state.hands, rng, keep=seat))
            assert uomo_nero.view(other, seat) == uomo_nero.view(state, seat)


@seeded
@given(tivitti_games)
def test_tivitti_moves_are_exactly_what_is_accepted(record):
    numbers = range(-1, len(record.seats) + 1)
    candidates = [tivitti.Confirm(), *map(tivitti.Draw, numbers), *map(tivitti.Call, numbers)]
    for kind in (tivitti.PlaceDrawn, tivitti.MoveFaceup):
        candidates += [kind(seat, target) for seat in numbers for target in (*numbers, "centre")]
    for state in list(record.positions())[::-3]:
        assert Counter(tivitti.moves(state)) == accepted(tivitti, state, candidates)


@seeded
@given(peppa_games)
def test_peppa_moves_are_exactly_what_is_accepted(record):
    candidates = [peppa.Play(seat, card) for seat in range(len(record.seats)) for card in record.state.rules.deck]
    for state in list(record.positions())[::3]:
        assert Counter(peppa.moves(state)) == accepted(peppa, state, candidates)
        assert bool(peppa.moves(state)) == (state.phase == "play"), "there is always a legal card"


@seeded
@given(uomo_nero_games)
def test_uomo_nero_moves_are_exactly_what_is_accepted(record):
    candidates = [uomo_nero.Take(seat, card) for seat in range(len(record.seats)) for card in record.options.deck]
    for state in list(record.positions())[::-5]:
        assert Counter(uomo_nero.moves(state)) == accepted(uomo_nero, state, candidates)
