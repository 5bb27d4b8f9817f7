"""Who plays an evening's next game, when there are more people than seats or the seats have changed hands."""

from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress

from game.catalogue import find_game
from game.club.company import spare_computer
from game.club.people import identities, identity
from game.record import Seat
from game.record.notation import rules_of
from game.rules import Options
from game.rules.errors import IllegalMove
from game.storage.results import Result

Rests = Mapping[int, Sequence[Seat]]  # who sits out each game, counted from 0


def table_size(game: str, options: Options, company: int) -> int:
    """The most of so many that these rules can seat. 0 if they are too few."""
    for size in range(company, 1, -1):
        with suppress(IllegalMove):
            rules_of(game).start(options, size)
            return size
    return 0


def next_up(company: Sequence[Seat], size: int, results: Sequence[Result], rests: Rests) -> list[Seat]:
    """Those whom the host chose sit out first, then computers. Then it goes by turns, but a winner stays."""
    chosen = identities(rests.get(len(results), ()))
    rested = Counter(who for game in range(len(results)) for who in identities(rests.get(game, ())))
    in_a_row = dict.fromkeys(identities(company), 0)
    places = {}
    for result in results:
        played = identities(outcome.seat for outcome in result.outcomes)
        in_a_row = {who: games + 1 if who in played else 0 for who, games in in_a_row.items()}
        places = {who: outcome.place or 2 - outcome.won for who, outcome in zip(played, result.outcomes, strict=True)}
    won = bool(results) and find_game(results[-1].game).marks.has_winner
    due_to_rest = [
        (who in chosen, not seat.person, not (won and places.get(who) == 1), -rested[who], games, places.get(who, 0))
        for seat, (who, games) in zip(company, in_a_row.items(), strict=True)
    ]
    return [company[number] for number in sorted(sorted(range(len(company)), key=due_to_rest.__getitem__)[:size])]


def likely_rests(company: Sequence[Seat], results: Sequence[Result]) -> Rests:
    """For games of which the file does not say: at a full table, those who were there before it and still are."""
    rests, there = {}, set(map(identity, company))
    for game, result in enumerate(results):
        played = {identity(outcome.seat) for outcome in result.everyone}
        full = len(result.outcomes) == rules_of(result.game).TABLE_SIZES[-1]
        rests[game] = [seat for seat in company if full and identity(seat) in there - played]
        there = played | (there if game else set(map(identity, rests[game])))
    return rests


def after_handovers(
    company: Sequence[Seat], before: Sequence[Seat], now: Sequence[Seat], game: str, options: Options
) -> list[Seat]:
    """Whoever sat down is in the company and whoever got up is not. A stand-in stays only if a table needs it."""
    if identities(before) == identities(now):
        return list(company)
    gone = set(map(identity, before)) - set(map(identity, now))
    company = [seat for seat in company if identity(seat) not in gone]
    for number, seat in enumerate(now):
        if seat.person and identity(seat) not in map(identity, [*company, *before]):
            company.insert(number, seat)
    for number, seat in enumerate(now):
        short = table_size(game, options, len(company)) < min(len(company), len(now)) or len(company) < min(3, len(now))
        if short and not seat.person and identity(seat) not in map(identity, company):
            company.insert(number, seat)
    while not table_size(game, options, len(company)):  # the next game is another, which needs more
        company.append(spare_computer(company, game))
    return company
