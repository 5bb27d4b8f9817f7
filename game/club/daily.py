"""The games of the day, Tivitti's and Peppa's. The date picks the opponents here, and the cards at the table."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import date, timedelta

from game.club.cast import table_for
from game.locales import say, say_all
from game.locales.phrases import signed
from game.record import AnyRecord, Seat
from game.storage.history import history_of
from game.storage.home import Home
from game.storage.results import Outcome, Part
from game.storage.skill import Round, load_ledger

TIVITTI, PEPPA = DAILY_GAMES = "tivitti", "peppa"
DEALS = 3  # of Peppa

# One from each circle. Their sizes share no factor, so the same three meet again only after 140 days.
_CIRCLES = (
    ("nonna", "nonno", "zio", "fido"),
    ("salvo", "carmela", "ninetta", "peppino", "samuele"),
    ("nico", "amina", "lucia", "alfredo", "mimi", "ernesto", "pulcinella"),
)
# At Peppa, `medium` uses neither chance nor a network, so it plays alike on every computer.
_LEVELS = {TIVITTI: ("easy", "easy", "medium"), PEPPA: ("medium",) * 3}
_OPTIONS = {TIVITTI: {"penalty_cards": 3}, PEPPA: {"deals": DEALS}}


def table_on(day: date, person: Seat, game: str = TIVITTI) -> AnyRecord:
    names = [circle[day.toordinal() % len(circle)] for circle in _CIRCLES]
    record = table_for(person, game, dict(zip(names, _LEVELS[game], strict=True)), _OPTIONS[game])
    record.daily = day.isoformat()
    return record


def days_played(parts: Iterable[Part]) -> dict[str, Outcome]:
    """One player's finished tries, by date. Practice leaves no part. Of a day's two games, one played whole stands."""
    whole_last = sorted(parts, key=lambda part: not part.outcome.interrupted)
    return {part.daily: part.outcome for part in whole_last if part.daily}


def streak(tries: Mapping[str, Outcome], today: date) -> int:
    """The days in a row up to today, of games played whole. It stands until today's game has been missed."""
    played = {day for day, outcome in tries.items() if not outcome.interrupted}
    last = today if today.isoformat() in played else today - timedelta(1)
    days = 0
    while days < last.toordinal() and (last - timedelta(days)).isoformat() in played:
        days += 1
    return days


def over_par(rounds: Sequence[Round]) -> int:
    """Each par counts as the whole number that the score sheet gives."""
    return sum(each.took - round(each.par) for each in rounds)


def against_par(points: int) -> str:
    return f"+{points}" if points > 0 else signed(points) if points else say("daily.level")


class Diary:
    """One player's daily games."""

    def __init__(self, home: Home, player: Seat) -> None:
        parts = history_of(home).solo_parts(player.profile)
        self._played = days_played(parts)
        self._tries = {game: days_played(part for part in parts if part.game == game) for game in DAILY_GAMES}
        self._rounds = load_ledger(home, player.profile).days if self._tries[PEPPA] else {}

    def outcome(self, game: str, day: date) -> Outcome | None:
        return self._tries[game].get(day.isoformat())

    def is_practice(self, game: str, day: date, today: date) -> bool:
        """Whether a try that began now would be."""
        return day != today or bool(self.outcome(game, day))

    def rounds(self, day: date) -> list[Round]:
        """Of a Peppa that is finished, once the coach has found every par."""
        rounds = self._rounds.get(day.isoformat(), {})
        known = self.outcome(PEPPA, day) and sorted(rounds) == list(range(DEALS))
        return [rounds[number] for number in range(DEALS)] if known else []

    def streak(self, today: date) -> int:
        return streak(self._played, today)

    def boast(self, game: str, day: date) -> str:
        """A result in a few lines that give no card away, to send to friends. Empty if there is none."""
        outcome, rounds = self.outcome(game, day), self.rounds(day)
        if not outcome or outcome.interrupted or (game == PEPPA and not rounds):
            return ""
        if game == PEPPA:
            signs = "".join("🟢" if (over := over_par([each])) < 0 else "🔴" if over else "🟡" for each in rounds)
            took, over = sum(each.took for each in rounds), over_par(rounds)
            result = say("daily.boast.peppa", count=took, par=took - over, over=against_par(over))
        else:
            signs, result = "⭐" * outcome.tally["stars"], say("daily.boast.tivitti", count=outcome.tally["catches"])
        lines = [f"{say(f'buttons.daily.{game}')} · {in_words(day)} {day.year}", f"{signs} {result}"]
        lines += [say("daily.boast.with_help")] * outcome.assisted
        return "\n".join(lines + [say("daily.streak", count=self.streak(day))] * (self.streak(day) > 1))


def must_be_finished(home: Home, record: AnyRecord, today: date) -> bool:
    """Today's first try cannot be dropped, or its cards could be seen and then played afresh."""
    if record.daily != today.isoformat() or record.retry:
        return False
    return record.game in DAILY_GAMES and not Diary(home, record.seats_at(0)[0]).outcome(record.game, today)


def in_words(day: date) -> str:
    return say("daily.date", day=day.day, month=say_all("daily.months")[day.month - 1])
