"""Seats that change hands, games that stop early, and deals that are thrown in."""

import json
from random import Random

import pytest

from game.catalogue import find_game
from game.club.stand_ins import leaver, stand_in
from game.inspection import describe
from game.match import IllegalMove, Match
from game.record import GAMES, Seat, parse_record, read_record
from game.rules.peppa.claim import ground_for_claim, points_for_claim
from game.rules.peppa.scoring import points_taken
from game.table.peppa import Claim, Undo
from tests.positions import act, document, peppa_deal, play, play_on, position, seats, suggestion

SUITS = " | ".join(" ".join(rank + suit for rank in "23456789TJQKA") for suit in "CDHS")


def reread(record):
    return parse_record(record.text().encode())


def begun(game, players=("human", "human", "easy", "medium"), length=12, **options):
    return play_on(find_game(game).new_record(seats(*players), **options), seed=3, length=length)


@pytest.mark.parametrize("game", GAMES)
def test_computers_finish_a_game_that_everyone_has_left(game):
    match = Match.of(record := begun(game, **({"target": 20} if game == "peppa" else {})), rng=Random(0))
    people = record.seats
    for seat in record.people:
        match.hand_over(seat, stand_in(record, seat))
    match.run()
    stored = reread(record)
    assert match.over and stored.format == 2 and stored.seats == record.seats and not stored.people
    assert stored.seats_at(12) == people and stored.seats_at(13) == record.seats
    assert len({seat.name for seat in record.seats}) == 4 and leaver(stored, 0) == people[0]


def test_the_old_chair_sees_no_hand_and_makes_no_move():
    match = Match.of(peppa_deal(SUITS))
    old = match.chair(0)
    [lead] = (sight := old.look()).offers
    match.hand_over(0, Seat("Lia"))
    assert old.look().view.hand == () and old.look().offers == ()
    with pytest.raises(IllegalMove):
        old.act(lead, sight.number)
    act(match, lead)
    assert len(match.record.log) == 2 and match.mouse.holder is None


def test_a_computer_plays_nothing_that_it_had_planned_for_a_seat_that_a_person_took():
    match = Match.of(peppa_deal(SUITS, players=("easy", "easy", "easy", "human")))
    match.tick(0)
    match.hand_over(1, Seat("Lia"))
    match.run()
    assert match.record.state.turn == 1 and match.mouse.awaited == 1


def test_a_change_that_is_taken_back_at_once_leaves_no_trace():
    match = Match.of(record := begun("tivitti"))
    text, anna = record.text(), record.seats[0]
    match.hand_over(0, stand_in(record, 0))
    match.hand_over(0, Seat("Lia"))
    assert record.handovers == [(12, 0, anna)]
    match.hand_over(0, anna)
    assert record.text() == text and json.loads(text)["format"] == 1


def test_a_mistake_stays_with_whoever_made_it():
    record = position("1d 5s 6s | 9b 9c 3d")
    play(record, "0 draw, 0 drawn 0")
    record.hand_over(0, Seat("Lia"))
    play(record, "1 call")
    stints = {stint.holder.name: stint.tally for stint in find_game("tivitti").marks.stints(record)}
    assert stints == {"Lia": {}, "P1": {"catches": 1}, "P0": {"mistakes": 1, "kept_playable": 1, "caught": 1}}


def test_a_deal_that_two_people_shared_counts_for_neither():
    record = begun("peppa", length=20, deals=2)
    record.hand_over(0, Seat("Lia"))
    stints = find_game("peppa").marks.stints(play_on(record, seed=1))
    assert {stint.holder.name: stint.tally["deals"] for stint in stints} == {
        "Lia": 1,
        "P1": 2,
        "P2": 2,
        "P3": 2,
        "P0": 0,
    }


def test_undo_never_takes_back_the_move_of_someone_who_has_left():
    match = Match.of(record := peppa_deal(SUITS, players=("human", "human", "easy", "easy")))
    act(match, "0 play 2C")
    match.hand_over(1, stand_in(record, 1))
    assert Undo(0) not in match.chair(0).look().aids


def test_a_stopped_game_is_over_and_its_level_leaders_share_the_win():
    match = Match.of(record := position("5s 6s | 9b 9c 3d | 7s 7d"))
    act(match, "0 draw")
    match.stop()
    match.run()
    answer = describe(stored := reread(record), "easy")
    assert [answer[key] for key in ("phase", "turn", "moves", "winners", "suggestion")] == [
        "over",
        None,
        [],
        (0, 2),
        None,
    ]
    assert match.over and not match.chair(0).look().offers and find_game("tivitti").marks.places(stored) == [1, 3, 1]
    with pytest.raises(IllegalMove):
        act(match, "0 drawn 0")


def test_peppa_is_stopped_on_the_totals_of_its_finished_deals():
    match = Match.of(peppa_deal(SUITS, scores=[30, 4, 9, 9]))
    act(match, "0 play 2C")
    match.stop()
    assert reread(match.record).winners == (1,)


@pytest.mark.parametrize(
    "record",
    [begun("uomo_nero"), begun("peppa"), position("5s 6s | 9b 9c"), position("5s | 9b 9c", players=["human", "easy"])],
    ids=["uomo nero", "no deal finished", "all level", "alone"],
)
def test_some_games_can_only_be_dropped(record):
    with pytest.raises(IllegalMove, match="cannot_stop"):
        Match.of(record).stop()


def test_in_format_1_these_keys_are_some_other_programs():
    written = document("tivitti", [{"first": 0, "stocks": ["5s", "9b 9c"]}]) | {"stopped": True, "handovers": 3}
    assert not read_record(written).over and read_record(written | {"format": 2}).over


@pytest.mark.parametrize("game", GAMES)
def test_dealing_again_keeps_the_dealer_and_forgets_the_moves(game):
    match, dealer = Match.of(record := begun(game), rng=Random(0)), find_game(game).marks.first_dealer
    before, first = dealer(record), record.log[0]
    match.hand_over(2, Seat("Lia"))
    match.deal_again()
    assert len(record.log) == 1 and record.log[0] != first and dealer(record) == before
    assert record.seats[2].name == "Lia" and not record.handovers


def test_dealing_peppa_again_keeps_the_scores_and_is_help_when_alone():
    record = begun("peppa", ("human", "easy", "easy", "easy"), length=62)
    scores = record.state.scores
    Match.of(record).deal_again()
    assert (len(record.log), record.state.scores, record.assisted) == (58, scores, True) and any(scores)


@pytest.mark.parametrize(("options", "played"), [({"deals": 2}, 2), ({"deals": 3, "preset": "scivolosa"}, 3)])
def test_a_match_ends_after_its_deals(options, played):
    record = reread(begun("peppa", length=999, target=1000, **options))
    assert (record.over, record.state.deal_number + 1, record.format) == (True, played, 2)
    assert "deals" not in begun("peppa").text()


def test_a_claim_costs_what_it_says_and_can_be_taken_back():
    tried = 0
    for seed in range(40):
        match = Match.of(record := play_on(find_game("peppa").new_record(seats(*["human"] * 4)), seed, length=5))
        while (turn := record.state.turn) is not None and not (
            Claim(turn) in (sight := match.chair(turn).look()).aids and ground_for_claim(sight.view) == "takes_all"
        ):
            act(match, suggestion(record, "easy", seed))
            match.tick(0)
        if turn is not None and (points := points_for_claim(sight.view)):
            tried, before = tried + 1, record.text()
            act(match, Claim(turn))
            match.tick(0)
            assert record.state.scores[turn] == points_taken(sight.view.rules, sight.view.tricks)[turn] + points
            act(match, Undo(turn))
            assert record.text() == before
    assert tried > 3


@pytest.mark.parametrize("played_on", [False, True])
def test_a_friend_in_an_opponents_seat_is_help_on_the_tour(played_on):
    record = begun("peppa", ("human", "easy", "easy", "easy"), length=1)
    record.tour, opponent = "old_town", record.seats[2]
    match = Match.of(record)
    match.hand_over(2, Seat("Lia"))
    if played_on:
        match.tick(0)
    match.hand_over(2, opponent)
    assert record.assisted == played_on
