"""What a person has worked out of each opponent's habit. Like the tour's progress, it is summed from the results."""

import math
from collections import Counter
from typing import NamedTuple

from game.catalogue import find_game
from game.locales import say
from game.record import AnyRecord, Seat
from game.storage.history import history_of
from game.storage.home import Home
from game.table.marks import Tally
from game.table.tivitti.clues import CLUES_NEEDED, clue_to


class Acquaintance(NamedTuple):
    tally: Tally

    @staticmethod
    def of(home: Home, person: Seat) -> "Acquaintance":
        tally: Tally = Counter()
        for part in history_of(home).parts(person.profile, "tivitti"):
            tally.update(part.outcome.tally)
        return Acquaintance(tally)

    def during(self, record: AnyRecord, seat: int) -> "Acquaintance":
        """With what this seat's holder has seen so far. A game that is over is among the results already."""
        return self if record.over else Acquaintance(self.tally + find_game("tivitti").marks.stints(record)[seat].tally)

    def clues(self, opponent: Seat) -> int:
        return min(CLUES_NEEDED, self.tally[clue_to(opponent)]) if opponent.habit else CLUES_NEEDED

    def habit_in_words(self, opponent: Seat) -> str:
        """It fills in word by word, and the end comes only with the last clue."""
        words, clues = say(f"tour.habits.{opponent.habit or 'none'}").split(), self.clues(opponent)
        known = math.floor(len(words) * clues / CLUES_NEEDED)
        return " ".join([*words[:known], *("•" * min(5, len(word)) for word in words[known:])])
