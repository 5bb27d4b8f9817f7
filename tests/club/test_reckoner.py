"""Every deal that a person finishes is reckoned, once, and for whoever played it."""

from copy import copy

import pytest

from game.bots.peppa import coach
from game.bots.peppa.advice import Loss
from game.club.people import Players
from game.club.puzzles import open_puzzle, puzzles
from game.club.reckoner import Reckoner
from game.club.skill import form, weakness
from game.inspection import describe
from game.match import Match
from game.record import read_record
from game.record.seat import Handover, Seat
from game.storage.home import Home
from game.storage.players import Player
from game.storage.skill import Reckoned, due_names, load_ledger
from game.table.backroom import Unanswered
from game.table.peppa import Claim
from game.table.thinker import Thinker
from tests.positions import act
from tests.quick_coach import careless_match, hurry_the_coach
from tests.storage.folders import contents

BICE = Seat("Bice", profile="bice")


@pytest.fixture
def home(tmp_path, monkeypatch):
    hurry_the_coach(monkeypatch)
    for name in ("Anna", "Bice"):
        Players(Home(tmp_path)).store(Player(name.lower(), name, 1))
    return Home(tmp_path)


def settle(reckoner):
    while reckoner.busy:
        reckoner.work()
    return reckoner


def count(home, *records):
    reckoner = Reckoner(home, Thinker())
    for record in records:
        reckoner.count(record)
    return settle(reckoner)


def filed(home):
    return [len(load_ledger(Home(home.folder), profile).deals) for profile in ("anna", "bice")]


def test_it_agrees_with_inspect_and_keeps_the_mistakes_as_puzzles(home):
    record = careless_match()
    (reckoning,) = count(home, record).follow(record, 0).values()
    assert {"par": reckoning.par, "lost": reckoning.lost} == describe(record, review=True)["review"][0]
    (deal,) = load_ledger(home, "anna").deals
    assert (reckoning.took, deal.lost, deal.strongest) == (record.state.scores[0], reckoning.lost, "medium")
    assert sum(deal.themes.values()) == pytest.approx(deal.lost, abs=0.2) and deal.lost > 2
    assert puzzles(home) and not due_names(home)
    for puzzle in puzzles(home):
        log = open_puzzle(home, puzzle, record.seats[0]).log
        assert (log, log[-1].seat) == (record.log[: len(log)], 0) and puzzle.theme in deal.themes


@pytest.mark.parametrize("steps", [0, 2, 4])
def test_work_that_is_cut_off_is_taken_up_and_filed_once(home, steps):
    reckoner = Reckoner(home, Thinker())
    reckoner.count(careless_match())
    for _ in range(steps):
        reckoner.work()
    assert due_names(home)
    settle(Reckoner(Home(home.folder), Thinker()))
    kept = [puzzle.key for puzzle in puzzles(home)]
    assert (filed(home), due_names(home), len(set(kept))) == ([1, 0], [], len(kept))


def test_a_copy_a_retry_and_a_look_add_nothing(home):
    count(home, record := careless_match())
    before, retry = contents(home.folder), careless_match(2)
    retry.retry = True
    reckoner = count(home, copy(record), retry)
    looked_at = reckoner.follow(retry, 1)
    settle(reckoner)
    assert looked_at[0] and contents(home.folder) == before


@pytest.mark.parametrize(("after", "expected"), [(1, [1, 0]), (30, [0, 0]), (57, [0, 1])])
def test_a_seat_that_changed_hands_counts_for_whoever_played_the_whole_deal(home, after, expected):
    record = careless_match()
    record.handovers = [Handover(after, 0, BICE)]
    count(home, record)
    assert filed(home) == expected
    assert {puzzle.owner.name for puzzle in puzzles(home)} == {
        n for n, k in zip(("Anna", "Bice"), expected, strict=True) if k
    }


def test_everyone_at_the_table_is_reckoned_but_not_someone_deleted_meanwhile(home):
    record, reckoner = careless_match(), Reckoner(home, Thinker())
    record.seats = (record.seats[0], BICE, *record.seats[2:])
    reckoner.count(record)
    Players(home).delete(Players(home).named("Anna"))
    assert all(settle(reckoner).follow(record, 0)[seat] for seat in (0, 1))
    assert filed(home) == [0, 1]
    Players(home).delete(Players(home).named("Bice"))
    assert (filed(home), puzzles(home)) == ([0, 0], [])


def test_a_deal_with_help_says_so_and_other_rules_count_on_the_usual_scale(home, monkeypatch):
    monkeypatch.setattr(coach, "weigh", lambda view, move: Loss(2.5, 0, move, "tricks"))
    record = careless_match(preset="scivolosa")
    record.assisted = True
    reckoning = count(home, record).follow(record, 0)[0]
    (deal,) = load_ledger(home, "anna").deals
    assert (deal.assisted, deal.preset, reckoning.lost, deal.lost, deal.themes) == (
        True,
        "scivolosa",
        35,
        7,
        {"tricks": 7},
    )


def test_a_coach_that_cannot_run_is_given_up_and_the_deals_wait(home, monkeypatch):
    def fail(view, move):
        raise Unanswered

    with monkeypatch.context() as patch:
        patch.setattr(coach, "weigh", fail)
        count(home, *[careless_match()] * 5)
    assert len(due_names(home)) == 5 and filed(home) == [0, 0]
    spoilt = home.path(f"unreckoned/{due_names(home)[0]}")
    spoilt.write_text(spoilt.read_text().replace("play 2C", "play 1X"))
    count(home)
    assert (due_names(home), filed(home)) == ([], [1, 0])


def test_the_doubt_shrinks_with_the_deals_and_the_costliest_habit_is_named():
    deal = Reckoned("", 0, 3.0, {"passing": 1.0, "peppa": 2.0}, "tencia", "easy", assisted=False)
    reformed = deal._replace(lost=1.0, themes={"passing": 1.0})
    assert form([deal]) == (3, pytest.approx(10.78)) and form([deal] * 40).doubt < 0.6
    assert (weakness([deal] * 3), weakness([deal] * 99 + [reformed] * 32)[0]) == (("peppa", 2), "passing")
    assert weakness([]) is weakness([deal._replace(themes={})]) is None


def test_nobody_answers_for_the_cards_that_another_persons_claim_played(home, monkeypatch):
    monkeypatch.setattr(coach, "weigh", lambda view, move: Loss(0.5, 0, move, "hearts"))
    hands = [" ".join(rank + suit for rank in "23456789TJQKA") for suit in "CDHS"]
    table = {"format": 1, "game": "peppa", "options": {"passing": "none"}, "log": [{"dealer": 3, "hands": hands}]}
    record = read_record(table | {"seats": [{"name": name, "player": "human"} for name in "ABCD"]})
    act(Match.of(record), Claim(0))
    assert count(home, record).follow(record, 0)[1].lost == 0
