"""A training run: its schedule, its pool of opponents and its checkpoint."""

import copy
import time
from functools import partial
from pathlib import Path

import numpy as np

from game.bots.peppa.search import features
from game.bots.peppa.search.bits import Array
from game.bots.peppa.search.choices import TRAITS
from game.bots.peppa.search.deals import Deals
from game.bots.peppa.search.encoding import house_of
from game.bots.peppa.search.network import Network
from training import hidden_hands, learn, lessons
from training.model import Frozen, Model, Optimiser, export, hidden_layers, named, restore
from training.opponents import network_guest, rule_guest
from training.precision import FLOAT32, Precision
from training.selfplay import Experience, Session
from training.tables import random_options, random_table, shuffled

POLICY_LAYERS = (384, 384, 256)  # in a run from nothing
VALUE_LAYERS = (512, 256, 256)
WIDEST = 8
TABLES = 6  # batches of deals in a round, each with its own rules
DEALS_PER_TABLE = 640
ROUND = TABLES * DEALS_PER_TABLE
RATE = 0.004
LESSON_RATE = 0.001
# Trained weights are taken up as if this much of the schedule had passed: a full rate would undo their training.
HEAD_START = 0.65
# What is saved for the game is a running mean, which takes out the noise of the last steps. A round's share in it:
AVERAGING = 0.04
POOL_SIZE = 12
ROUNDS_PER_SNAPSHOT = 60
ROUNDS_PER_RULE_GUEST = 24
ROUNDS_PER_SAVE = 10
# A beginner's attempts at a cappotto all fail, so it would learn never to try. An early bonus keeps it trying.
CAPPOTTO_BONUS = 30.0
BONUS_ROUNDS = 150


class Run:
    def __init__(
        self, folder: Path, seed: int, *, start: Path | None = None, wider: float = 1, precision: Precision = FLOAT32
    ) -> None:
        """Resume from the checkpoint in `folder`, or else begin from the weights in `start`, or else from nothing.

        A run that begins makes the policy so many times `wider`.
        """
        if not 1 <= wider <= WIDEST:
            raise ValueError(f"the policy can grow from 1 to {WIDEST} times wider, not {wider}")
        self.folder = folder
        self.seed = seed
        self.round = self.lesson_round = self.belief_round = 0
        self.head_start = HEAD_START if start else 0.0
        rng = np.random.default_rng(seed)
        example = shuffled(house_of(random_options(rng), 0, seats=4), 1, rng)
        model = partial(Model, seed=seed, precision=precision)
        resumed = self.checkpoint.exists()
        layers = hidden_layers(start, "policy") if start else POLICY_LAYERS
        layers = hidden_layers(self.checkpoint, "0") if resumed else layers
        self.policy = model((features.seen(example).shape[1], *layers, TRAITS + 1))
        self.value = model((features.open_table(example).shape[1], *VALUE_LAYERS, features.MOST_SLOTS))
        self.belief = hidden_hands.new_model(example, seed=seed, precision=precision)
        if start and not resumed:
            restore(named({"policy": self.policy, "value": self.value, "belief": self.belief}), start)
        if not resumed:
            self.policy = self.policy.widened(tuple(round(wider * size) for size in layers), seed=seed)
        self.learners = {"policy": self.policy, "value": self.value, "belief": self.belief}
        self.averages = {"policy": copy.deepcopy(self.policy), "value": copy.deepcopy(self.value)}
        self.optimisers = [Optimiser(model) for model in self.learners.values()]
        self.pool = [copy.deepcopy(self.policy)]
        if resumed:
            self._load()

    @property
    def checkpoint(self) -> Path:
        return self.folder / "checkpoint.npz"

    def train(self, deals: int) -> None:
        rounds = -(-deals // ROUND)
        since, first = time.process_time(), self.round
        while self.round < rounds:
            report = self.play_round(progress=self.round / rounds)
            if self.round % ROUNDS_PER_SAVE == 0 or self.round == rounds:
                self.save()
                speed = (self.round - first) * ROUND / (time.process_time() - since)
                print(f"{self.round * ROUND:>9,} deals  {speed:5.0f} a second  {report}", flush=True)
                since, first = time.process_time(), self.round

    def study(self, deals: int) -> None:
        rounds = -(-deals // ROUND)
        while self.lesson_round < rounds:
            report = self.study_round(progress=self.lesson_round / rounds)
            self.save()
            print(f"{self.lesson_round * ROUND:>9,} deals studied  {report}", flush=True)

    def train_belief(self, deals: int) -> None:
        rounds = -(-deals // hidden_hands.ROUND)
        policy = Frozen(self.averages["policy"])
        while self.belief_round < rounds:
            rng = np.random.default_rng([self.seed, self.belief_round, 1])
            progress = self._in_schedule(self.belief_round / rounds)
            report = hidden_hands.learn_round(self.optimisers[2], self.pool, policy, progress, rng)
            self.belief_round += 1
            if self.belief_round % ROUNDS_PER_SAVE == 0 or self.belief_round == rounds:
                self.save()
                print(f"{self.belief_round * hidden_hands.ROUND:>9,} deals watched  {report}", flush=True)

    def play_round(self, progress: float) -> str:
        # Each round has its own stream, so a resumed run repeats an unbroken one.
        rng = np.random.default_rng([self.seed, self.round])
        policy, value = Frozen(self.policy), Frozen(self.value)
        sessions = [self._session(policy, value, rng, with_guests=table == 0) for table in range(TABLES)]
        played = Experience.join([session.play() for session in sessions])
        progress = self._in_schedule(progress)
        rate = RATE * min(1, (self.round + 1) / 5) * (1.02 - progress)
        curiosity = 0.16 - 0.12 * progress
        entropy = learn.improve_policy(self.optimisers[0], played, rate, curiosity, rng)
        error = learn.improve_value(self.optimisers[1], played, rate, rng)
        self.round += 1
        self._average()
        if self.round % ROUNDS_PER_SNAPSHOT == 0:
            if len(self.pool) == POOL_SIZE:
                del self.pool[rng.integers(POOL_SIZE)]
            self.pool.append(copy.deepcopy(self.policy))
        cappotti = np.mean([(each.deals.points == each.deals.house.total).any(axis=0).mean() for each in sessions])
        return f"entropy {entropy:.2f}  value error {error:.2f}  cappotto in {cappotti:.1%}"

    def study_round(self, progress: float) -> str:
        """The policy takes lessons, and the value network keeps up with it."""
        rng = np.random.default_rng([self.seed, self.lesson_round, 2])
        policy, value = Frozen(self.averages["policy"]), Frozen(self.averages["value"])
        rate = LESSON_RATE * min(1, 2 * (1.04 - progress))
        noted = lessons.gather([_any_deals(rng) for _ in range(TABLES)], policy, value, rng)
        lessons.teach(self.optimisers[0], noted, rate, rng)
        played = Experience.join([self._session(policy, value, rng, with_guests=False).play() for _ in range(2)])
        error = learn.improve_value(self.optimisers[1], played, rate / 2, rng)
        self.lesson_round += 1
        self._average()
        return f"{len(noted.seen):,} lessons  value error {error:.2f}"

    def _average(self) -> None:
        for name, average in self.averages.items():
            average.move_toward(self.learners[name], AVERAGING)

    def _in_schedule(self, progress: float) -> float:
        return self.head_start + (1 - self.head_start) * progress

    def _session(self, policy: Network, value: Network, rng: np.random.Generator, with_guests: bool) -> Session:
        options, seats = random_table(rng)
        deals = shuffled(house_of(options, 0, seats=seats), DEALS_PER_TABLE, rng)
        guests = (rng.random((seats, len(deals))) < 0.4) & with_guests
        if self.round % ROUNDS_PER_RULE_GUEST == 0:
            opponent = rule_guest(options, rng)
        else:
            opponent = network_guest(Frozen(self.pool[rng.integers(len(self.pool))]), rng)
        bonus = CAPPOTTO_BONUS * max(0.0, 1 - self.round / BONUS_ROUNDS) * (not self.head_start)
        return Session(deals, policy, value, rng, guests, opponent, bonus)

    def _arrays(self) -> dict[str, Array]:
        parts: list[Model | Optimiser] = [
            *self.learners.values(),
            *self.averages.values(),
            *self.optimisers,
            *self.pool,
        ]
        return named({str(number): part for number, part in enumerate(parts)})

    def save(self) -> None:
        self.folder.mkdir(parents=True, exist_ok=True)
        draft = self.checkpoint.with_suffix(".part.npz")
        counts = [self.round, self.lesson_round, self.belief_round, len(self.pool)]
        np.savez(draft, allow_pickle=False, counts=counts, head_start=self.head_start, **self._arrays())
        draft.replace(self.checkpoint)
        export({**self.averages, "belief": self.belief}, self.folder / "weights.npz")

    def _load(self) -> None:
        with np.load(self.checkpoint) as stored:
            self.round, self.lesson_round, self.belief_round, pool_size = stored["counts"].tolist()
            self.head_start = float(stored["head_start"])
        self.pool = [copy.deepcopy(self.policy) for _ in range(pool_size)]
        restore(self._arrays(), self.checkpoint)


def _any_deals(rng: np.random.Generator) -> Deals:
    options, seats = random_table(rng)
    return shuffled(house_of(options, 0, seats=seats), DEALS_PER_TABLE, rng)
