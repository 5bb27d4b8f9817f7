"""A coach that looks only briefly, and deals for it to go over."""

from functools import cache
from random import Random

from game.bots.peppa import choose, coach
from game.record import Record, Seat
from game.rules import peppa
from tests.positions import shuffled

_judge_once, _weigh_once, _par_once = map(cache, (coach.judge, coach.weigh, coach.par))


def hurry_the_coach(monkeypatch):
    monkeypatch.setattr(coach, "GLANCE", 240)
    monkeypatch.setattr(coach, "SECOND_LOOK", 1500)
    monkeypatch.setattr(coach, "HINT_LOOK", 600)
    monkeypatch.setattr(coach, "DUEL", 600)
    monkeypatch.setattr(coach, "judge", _judge_once)
    monkeypatch.setattr(coach, "weigh", _weigh_once)
    monkeypatch.setattr(coach, "PAR_DEALS", 10)
    monkeypatch.setattr(coach, "par", _par_once)
    monkeypatch.setattr("game.bots.peppa.search.worlds.DRAFTS", 100)


def careless_match(deals=1, seats=4, **options):
    """Anna plays any card at all against `medium`."""
    table = [Seat("Anna", portrait=1, profile="anna"), *(Seat(f"Ospite {n}", "medium", n) for n in range(2, seats + 1))]
    record, rng = Record("peppa", peppa.Options(**options), table), Random(2)
    for number in range(deals):
        record.add(peppa.deal_from(shuffled(record.state.rules.deck, rng), number % seats, seats=seats))
        while (seat := record.state.turn) is not None:
            careless = seat == 0 and record.state.phase == "play"
            record.add(
                rng.choice(peppa.moves(record.state))
                if careless
                else choose(peppa.view(record.state, seat), "medium", rng)
            )
    return record
