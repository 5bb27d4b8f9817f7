"""Every screen of the page, as the views that a real laptop sends and the touches that lead on from them."""

import math
from copy import copy
from dataclasses import replace
from random import Random
from typing import NamedTuple

from game.club.evening import Evening
from game.match import Pace
from game.record import Record, Seat
from game.rules import peppa, tivitti, uomo_nero
from game.rules.cards import FRENCH, codes
from game.rules.peppa.claim import ground_for_claim
from game.storage.results import result_of
from tests.phones.room import Client
from tests.positions import play, play_on, position, random_entry

NAMES = [
    *("Nonno Gennaro Esposito", "Maria Concetta", "Zio Francesco", "Maria Grazia", "Zio Francesco"),
    *("Massimilianobartolomeo", "Anna", "Zia Immacolata", "Totò", "<b>Leo</b>", "Mariagiovanna", "Mariagiovanni"),
    *("Nonna Rosa", "Ciro", "Gianmarco De Benedetti", "Pina", "Salvatore", "Mimmo", "Guglielmo", "Emmanuela"),
]


class Scene(NamedTuple):
    name: str
    views: list
    touches: tuple = ()
    scrolls: bool = False  # a list may, and a table with text of the usual size may not
    trouble: str = ""


def seats(size):
    return [Seat(name, portrait=1 + number) for number, name in enumerate(NAMES[:size])]


def table(game, size, **options):
    rules = {"tivitti": tivitti, "peppa": peppa, "uomo_nero": uomo_nero}[game]
    return Record(game, rules.choose_options(**options), seats(size))


def until(record, condition, seed=1):
    """Random play, dealt anew as often as it takes."""
    rng, fresh = Random(seed), record.undealt()
    while not (record.log and condition(record.state)):
        record = fresh.undealt() if record.over else record
        record.add(random_entry(record, rng))
    return record


def key(name):
    return f'button[data-key="{name}"]'


class Studio:
    """One laptop, whose first seat has a phone."""

    def __init__(self, room):
        self.room = room
        with room:
            room.seats = seats(2)
        [self.phone] = room.seat(0)

    def view_of(self, record):
        with self.room:
            self.room.start(record)
            self.room.match.pace = Pace(hold=math.inf)  # so that a winning play stays as it is
        return self.phone.view()

    def scene(self, name, record, *touches, scrolls=False):
        return Scene(name, [self.view_of(record)], touches, scrolls)

    def films(self):
        """The views of each game, entry by entry, from near its end into the next."""
        games = table("tivitti", 2), table("peppa", 3, deals=1), table("uomo_nero", 3)
        return {game.game: self._film(game) for game in games}

    def _film(self, game):
        views, ended = [], play_on(game.undealt(), 2)
        for played, first, last in ((ended, max(1, len(ended.log) - 24), None), (play_on(game.undealt(), 3, 9), 1, 9)):
            for length in range(first, (last or len(played.log)) + 1):
                record = copy(played)
                record.rewind(length)
                views.append(self.view_of(record) | {"step": length})
        return views

    def all_scenes(self):
        return [*self._tivitti(), *self._peppa(), *self._uomo_nero(), *self._around_the_games()]

    def _tivitti(self):
        def crowded(state):
            return state.turn == 0 and sum(map(bool, state.faceup)) >= len(state.faceup) * 0.7

        for size, decks in ((2, 1), (4, 1), (10, 2), (20, 4)):
            record = table("tivitti", size, decks=decks)
            yield self.scene(f"tivitti for {size}", until(record, lambda s: crowded(s) and s.centre, size))
        yield self.scene(
            "tivitti, a card drawn", until(table("tivitti", 5), lambda s: s.turn == 2 and s.drawn and s.centre)
        )
        full = position(" | ".join(["10d"] * 2 + ["10c"] * 2), centre="1d 3d 5d 9d 2c 7c 10s 9s 8s 4s 10b", decks=4)
        full.seats = (replace(seats(1)[0], aid=True), *seats(4)[1:])
        yield self.scene("tivitti with four decks and the aid", full)
        caught = position("1d 7d | 4c 5c 6c 7c | 5b 6b", penalty_cards=3)
        caught.seats = tuple(seats(3))
        play(caught, "0 draw, 0 drawn 0, 1 call")
        yield self.scene("tivitti, caught", caught)
        waiting = self.view_of(until(table("tivitti", 3), lambda s: s.mover == 1 and not s.drawn))
        yield Scene("tivitti, a patient hold", [waiting | {"hurry": True}])
        yield Scene("tivitti, paused", [waiting | {"paused": True, "offers": []}])
        yield Scene("tivitti, offline", [waiting], trouble="offline")
        for size in (3, 20):
            record = play_on(table("tivitti", size, decks=4 if size > 10 else 1, stake=5), 1)
            yield self.scene(f"tivitti for {size}, over", record, scrolls=True)

    def _peppa(self):
        yield self.scene("peppa for 3, passing", play_on(table("peppa", 3), 3, 1), ".held")
        for size in (3, 4, 5, 6):
            record = until(table("peppa", size), lambda s: s.turn == 0 and len(s.trick.cards) > 1, size)
            yield self.scene(f"peppa for {size}", record, ".held:not([data-barred])")
        early = until(table("peppa", 4, preset="napoletane"), lambda s: s.turn == 2 and s.tricks)
        yield self.scene("peppa, a card lined up", early, ".held", ".main")
        rome = until(table("peppa", 4, preset="scivolosa"), lambda s: min(s.scores) < -99 and len(s.tricks) == 6)
        yield self.scene("peppa scivolosa", rome)
        for sheet in ("eye", "sheet"):
            yield self.scene(f"peppa, {sheet}", rome, key("sheet"), f".quiet{key(sheet)[6:]}", scrolls=sheet == "sheet")
        yield self.scene("peppa, more", rome, key("sheet"), scrolls=True)
        settled = until(table("peppa", 4), lambda s: s.turn == 0 and ground_for_claim(peppa.view(s, 0)) == "takes_all")
        yield self.scene("peppa, a claim offered", settled)
        yield self.scene("peppa, a claim", settled, key("claim"), scrolls=True)
        yield self.scene(
            "peppa, before a hint",
            until(table("peppa", 4), lambda s: s.turn == 0 and s.tricks),
            key("hint"),
            scrolls=True,
        )
        assert self.phone.act("hint")[0] == 200
        yield Scene("peppa, a hint", [self.phone.until(lambda view: view["table"]["hint"])], (key("hint"),), True)
        for size in (4, 6):
            yield self.scene(
                f"peppa for {size}, a deal over", until(table("peppa", size), lambda s: s.phase == "deal"), scrolls=True
            )
        swept = until(
            table("peppa", 3, passing="none"),
            lambda s: s.phase == "deal" and peppa.scoring.cappotto_maker(s.rules, s.tricks) is not None,
        )
        yield self.scene("peppa, a cappotto", swept, scrolls=True)
        yield self.scene("peppa, over", play_on(table("peppa", 4, preset="torino", target=30), 1), scrolls=True)

    def _uomo_nero(self):
        for preset in uomo_nero.ODD_CARDS:
            record = until(table("uomo_nero", 2, preset=preset), lambda s: s.turn == 0 and len(s.hands[1]) > 8)
            view = self.view_of(record)
            yield Scene(f"{preset}, picking", [view | {"table": view["table"] | {"raised": 2}}], (key("pick 1"),))
            self.view_of(until(table("uomo_nero", 2, preset=preset), lambda s: s.turn == 1 and len(s.hands[0]) > 7))
            assert self.phone.act("tempt 2")[0] == 200
            yield Scene(f"{preset}, tempting", [self.phone.view()])
            dealt = self.view_of(play_on(table("uomo_nero", 2, preset=preset), 1, 1))
            yield Scene(f"{preset}, own pairs", [dealt | {"own_pairs": True}], (".held",))
        yield self.scene("uomo nero, waiting", until(table("uomo_nero", 8), lambda s: s.turn == 3 and s.hands[0]))
        yield self.scene(
            "uomo nero, safe", until(table("uomo_nero", 4), lambda s: s.turn and not s.hands[0]), scrolls=True
        )
        yield self.scene("uomo nero, over", play_on(table("uomo_nero", 4), 1), scrolls=True)

    def _around_the_games(self):
        room, late = self.room, Client(self.room.url).join()
        for trouble in ("", "offline", "expired", "full"):
            yield Scene(f"no view {trouble}", [], scrolls=True, trouble=trouble)
        yield Scene("seating closed", [late.view()], scrolls=True)
        mixed = play_on(table("peppa", 4), 1, 1)
        mixed.seats = (*mixed.seats[:3], replace(mixed.seats[3], player="easy"))
        with room as phones:
            phones.seating = True
        yield self.scene("seated", mixed, scrolls=True)
        yield Scene("who are you, in mid-game", [late.view()], scrolls=True)
        with room:
            room.match, room.seats, room.room_for = None, seats(19), 20
        yield Scene("who are you", [late.view()], scrolls=True)
        yield Scene("a new name", [late.view()], (key("plus"), key(24)), scrolls=True)
        room.done()
        games = [play_on(table(game, 4), seed) for seed, game in enumerate(("tivitti", "tivitti", "uomo_nero"))]
        for podium in (False, True):
            with room:
                room.seats, room.podium = seats(4), podium
                room.evening = Evening(games[0].undealt(), [result_of(game) for game in games])
            yield Scene("the podium" if podium else "the standings", [self.phone.view()], scrolls=True)
        with room:
            room.seats, room.evening, room.podium = seats(4)[1:], None, False
        yield Scene("resting", [self.phone.view()], scrolls=True)


def every_size(scenes):
    """Hands of 1 to 17 cards and tables of 2 to 20, cut from the largest."""
    views, rng = {scene.name: scene.views[0] for scene in scenes if scene.views}, Random(1)
    for size in range(1, 18):
        hand = sorted(rng.sample(FRENCH, size), key=lambda card: card.suit)
        yield Scene(f"a hand of {size}", [views["peppa for 3, passing"] | {"hand": codes(hand)}])
    for size in range(2, 21):
        view = views["tivitti for 20"]
        yield Scene(f"a table of {size}", [view | {"seats": view["seats"][:size]}])
