"""How each seat did in a game of Tivitti: its counts, its place, and what earns a star."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import ClassVar

from game.record import Record, Seat
from game.rules.tivitti import Action, Call, Deal, Mistake, State, cards_left
from game.table.marks import Deed, Marks, Tally, places_by
from game.table.tivitti.clues import clues_in

CATCHES_FOR_EACH_MISS = 2


def new_mistake(before: State, after: State) -> Mistake | None:
    """The mistake that was made between these positions, not one carried over from the draw."""
    return None if before.drawn and before.mistake else after.mistake


def unseen_mistakes(record: Record[State]) -> dict[int, Mistake]:
    """The mistakes that nobody called, by the length of the log when each was made."""
    unseen: dict[int, Mistake] = {}
    for length, (before, entry, after) in enumerate(record.history(), start=1):
        if isinstance(entry, Call) and before.mistake:
            unseen.popitem()
        elif mistake := new_mistake(before, after):
            unseen[length] = mistake
    return unseen


class TivittiMarks(Marks[State]):
    feats = ("sharp_eye", "steady_hand")
    awards: ClassVar[Mapping[str, str]] = {
        "sharpest_eye": "catches",
        "most_distracted": "mistakes",
        "false_alarms": "false_calls",
    }

    def deeds(self, record: Record[State]) -> Iterator[Deed]:
        erred_at = 0
        for length, (before, entry, after) in enumerate(record.history(), start=1):
            if isinstance(entry, Call):
                yield Deed(entry.seat, length, length, Counter(["catches" if before.mistake else "false_calls"]))
                if before.mistake and before.mover is not None:
                    yield Deed(before.mover, erred_at, erred_at, Counter(caught=1))
                yield from clues_in(record, length, before, entry)
            elif isinstance(entry, Action) and (mistake := new_mistake(before, after)):
                erred_at = length
                yield Deed(entry.seat, length, length, Counter(["mistakes", mistake.fault]))

    def measures(self, record: Record[State]) -> list[Tally]:
        """Each person's longest streak of catches, the time that their catches took, and the mistakes that escaped."""
        incidents: list[tuple[int | None, str, int | None]] = []  # who erred, how, and who called; either may be nobody
        for before, entry, after in record.history():
            if isinstance(entry, Call):
                incidents.append((*(incidents.pop()[:2] if before.mistake else (None, "")), entry.seat))
            elif isinstance(entry, Action) and (mistake := new_mistake(before, after)):
                incidents.append((entry.seat, mistake.fault, None))
        measured: list[Tally] = [Counter() for _ in record.seats]
        people = record.people
        for seat in people:
            mine, streak = measured[seat], 0
            mine["missed"] = mine["catch_streak"] = 0
            for offender, fault, caller in incidents:
                # A mistake that another person called first is neither caught nor missed.
                missed = offender not in (None, seat) and caller not in people
                if missed or caller == seat:
                    streak = 0 if missed or offender is None else streak + 1
                mine.update(["missed", f"missed_{fault}"] * missed)
                mine["catch_streak"] = max(mine["catch_streak"], streak)
            times = record.catch_times.get(seat, [])
            mine.update(timed_catches=len(times), catch_milliseconds=round(1000 * sum(times)))
        return measured

    def rate(self, seats: Sequence[Seat], tallies: Sequence[Tally]) -> list[Tally]:
        made = sum(each["mistakes"] for each in tallies)
        caught_by_people = sum(each["catches"] for seat, each in zip(seats, tallies, strict=True) if seat.person)
        rated: list[Tally] = []
        for mine in tallies:
            chances = made - mine["mistakes"]
            missed = mine.get("missed", max(0, chances - caught_by_people))  # older results lack the count
            # A false alarm counts as a miss, or calling every play would do. So would leaving all to the others.
            catches, misses = mine["catches"], missed + mine["false_calls"]
            sharp_eye = catches >= CATCHES_FOR_EACH_MISS * misses and bool(catches or not chances)
            feats = {"sharp_eye": int(sharp_eye), "steady_hand": int(not mine["mistakes"])}
            rated.append(Counter(chances=chances, attempts=catches + misses, **feats))
        return rated

    def places(self, record: Record[State]) -> list[int]:
        """By the cards left. In a game that was played to its end, right calls break a tie."""
        calls = [0 if record.stopped else -tally["catches"] for tally in self.tally(record)]
        return places_by(list(zip(cards_left(record.state), calls, strict=True)))

    def first_dealer(self, record: Record[State]) -> int:
        deal = record.log[0]
        assert isinstance(deal, Deal)
        return (deal.first - 1) % len(record.seats)
