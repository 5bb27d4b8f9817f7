"""Every byte that a phone is sent, searched for cards that its seat may not know."""

from random import Random

import pytest

from game.rules.cards import FRENCH, NEAPOLITAN
from tests.phones.knowledge import known_cards
from tests.phones.room import Client, cards_in
from tests.positions import position, random_game

pytestmark = pytest.mark.usefixtures("unlimited")


@pytest.mark.parametrize(
    "game, size, options",
    [
        ("tivitti", 4, {"penalty_cards": 2}),
        ("peppa", 3, {"target": 1}),
        ("peppa", 4, {"target": 1, "preset": "napoletane"}),
        ("peppa", 5, {"target": 1, "jack_of_diamonds": True, "hearts_anytime": True}),
        ("peppa", 6, {"target": 1, "no_trick_bonus": True, "exact_target": "halves"}),
        ("uomo_nero", 4, {}),
        ("uomo_nero", 3, {"preset": "peppa_scura"}),
    ],
)
def test_no_answer_holds_a_card_that_the_seat_cannot_see(laptop, game, size, options):
    rng, room = Random(1), laptop(random_game(game, 1, size, 1, **options))
    watcher = Client(room.url).join()
    phones = dict(enumerate(room.seat(*range(size))))
    deck, searched = FRENCH if options.get("preset", game) in ("peppa", "peppa_scura") else NEAPOLITAN, set()
    assert not any(cards_in(answer) for phone in phones.values() for answer in phone.received)
    while len(room.log) < 60 and room.state.turn is not None:
        with room:
            room.match.tick(1)  # past the moment in which a call is meant for the play before
        state, views = room.state, {}
        for seat, phone in {None: watcher, **phones}.items():
            phone.received.clear()
            views[seat] = view = phone.view()
            if seat == state.turn or rng.random() < 0.3:
                hidden = rng.choice([card for card in map(str, deck) if card not in view["hand"].split()])
                assert phone.act(f"{rng.choice(['play', 'take', 'pass'])} {hidden}", view["n"])[0] == 409
            sent = set().union(*map(cards_in, phone.received))
            assert sent <= (set() if seat is None else known_cards(game, state, seat))
            searched |= sent
        seat = state.turn
        if (caller := rng.randrange(size)) != seat and "call" in views[caller]["offers"] and rng.random() < 0.3:
            seat = caller
        view = views[seat]
        do = rng.choice(view["offers"] or [" ".join(["pass", *view["hand"].split()[: view["pass"]]])])
        phones[seat].act(do, view["n"])
    assert len(searched) >= 15


def test_a_faulty_play_sends_the_same_bytes_as_a_right_one(laptop):
    """Keeping the 6 is a mistake only where cards may also be built downward, which no view tells."""
    answers, mistakes = [], []
    for build in ("up", "up_or_down"):
        room = laptop(position("6d 2b | 2c 9b | 5b 6b", "| 7c |", build=build), hold=60)
        anna, *others = room.seat(0, 1, 2)
        for do in ("draw", "drawn 0"):
            anna.act(do)
            answers.append([phone.view() and phone.received[-1].partition(b"\n\n")[2] for phone in others])
        mistakes.append(bool(room.state.mistake))
    assert mistakes == [False, True] and answers[:2] == answers[2:]
