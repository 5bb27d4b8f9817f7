"""A training run: its schedule, its pool of opponents and its checkpoint."""

import copy
import time
from pathlib import Path

import numpy as np
import torch

from game.bots.peppa import features
from game.bots.peppa.choices import TRAITS
from game.bots.peppa.encoding import house_of
from game.bots.peppa.network import Network
from training import hidden_hands, learn
from training.model import Frozen, Model, Optimiser, export
from training.opponents import network_guest, rule_guest
from training.selfplay import Experience, Session
from training.tables import random_options, shuffled

TABLES = 6  # batches of deals in a round, each with its own rules
DEALS_PER_TABLE = 384
ROUND = TABLES * DEALS_PER_TABLE
RATE = 0.004
POOL_SIZE = 12
ROUNDS_PER_SNAPSHOT = 100
ROUNDS_PER_RULE_GUEST = 16
ROUNDS_PER_SAVE = 20
# A beginner's attempts at a cappotto all fail, so it would learn never to try. An early bonus keeps it trying.
CAPPOTTO_BONUS = 30.0
BONUS_ROUNDS = 250


class Run:
    def __init__(self, folder: Path, seed: int) -> None:
        """Resume from the checkpoint in `folder`, if there is one."""
        torch.manual_seed(seed)
        self.folder = folder
        self.seed = seed
        self.round = self.belief_round = 0
        rng = np.random.default_rng(seed)
        example = shuffled(house_of(random_options(rng), 0), 1, rng)
        self.policy = Model((features.seen(example).shape[1], 384, 384, 256, TRAITS + 1))
        self.value = Model((features.open_table(example).shape[1], 512, 256, 256, 4))
        self.belief = hidden_hands.new_model(example)
        self.optimisers = [Optimiser(model) for model in (self.policy, self.value, self.belief)]
        self.pool = [copy.deepcopy(self.policy)]
        if self.checkpoint.exists():
            self._load()

    @property
    def checkpoint(self) -> Path:
        return self.folder / "checkpoint.pt"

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

    def train_belief(self, deals: int) -> None:
        rounds = -(-deals // hidden_hands.ROUND)
        policy = Frozen(self.policy)
        while self.belief_round < rounds:
            rng = np.random.default_rng([self.seed, self.belief_round, 1])
            report = hidden_hands.learn_round(self.optimisers[2], self.pool, policy, self.belief_round / rounds, rng)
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
        rate = RATE * min((self.round + 1) / 5, 1.02 - progress)
        curiosity = 0.16 - 0.12 * progress
        entropy = learn.improve_policy(self.optimisers[0], played, rate, curiosity, rng)
        error = learn.improve_value(self.optimisers[1], played, rate, rng)
        self.round += 1
        if self.round % ROUNDS_PER_SNAPSHOT == 0:
            if len(self.pool) == POOL_SIZE:
                del self.pool[rng.integers(POOL_SIZE)]
            self.pool.append(copy.deepcopy(self.policy))
        cappotti = np.mean([(each.deals.points == each.deals.house.total).any(axis=0).mean() for each in sessions])
        return f"entropy {entropy:.2f}  value error {error:.2f}  cappotto in {cappotti:.1%}"

    def _session(self, policy: Network, value: Network, rng: np.random.Generator, with_guests: bool) -> Session:
        options = random_options(rng)
        deals = shuffled(house_of(options, 0), DEALS_PER_TABLE, rng)
        guests = (rng.random((4, len(deals))) < 0.4) & with_guests
        if self.round % ROUNDS_PER_RULE_GUEST == 0:
            opponent = rule_guest(options, rng)
        else:
            opponent = network_guest(Frozen(self.pool[rng.integers(len(self.pool))]), rng)
        bonus = CAPPOTTO_BONUS * max(0.0, 1 - self.round / BONUS_ROUNDS)
        return Session(deals, policy, value, rng, guests, opponent, bonus)

    def _parts(self) -> list[Model | torch.optim.Optimizer]:
        steppers = [part for each in self.optimisers for part in (each.muon, each.adam)]
        return [self.policy, self.value, self.belief, *steppers, *self.pool]

    def save(self) -> None:
        self.folder.mkdir(parents=True, exist_ok=True)
        parts = [part.state_dict() for part in self._parts()]
        state = {"rounds": (self.round, self.belief_round), "pool": len(self.pool), "parts": parts}
        draft = self.checkpoint.with_suffix(".part")
        torch.save(state, draft)
        draft.replace(self.checkpoint)
        export({"policy": self.policy, "value": self.value, "belief": self.belief}, self.folder / "weights.npz")

    def _load(self) -> None:
        state = torch.load(self.checkpoint)
        self.round, self.belief_round = state["rounds"]
        self.pool = [copy.deepcopy(self.policy) for _ in range(state["pool"])]
        for part, saved in zip(self._parts(), state["parts"], strict=True):
            part.load_state_dict(saved)
