"""Whole runs, on tiny tables. They need only NumPy."""

import numpy as np
import pytest

from game.bots.peppa.search.network import WEIGHTS, Layers, trained
from training import hidden_hands, learn, run
from training.model import Frozen, Model, Optimiser, export
from training.selfplay import Experience


@pytest.fixture
def tiny(monkeypatch):
    for layers in ("run.POLICY_LAYERS", "run.VALUE_LAYERS", "hidden_hands.LAYERS"):
        monkeypatch.setattr(f"training.{layers}", (16, 16))
    for module in (run, hidden_hands):
        monkeypatch.setattr(module, "TABLES", 1)
        monkeypatch.setattr(module, "DEALS_PER_TABLE", 16)
        monkeypatch.setattr(module, "ROUND", 16)


def weights(path):
    with np.load(path) as stored:
        return np.concatenate([stored[name].ravel() for name in sorted(stored.files)]).astype(float)


def test_a_resumed_run_repeats_an_unbroken_one(tmp_path, tiny):
    run.Run(tmp_path / "earlier", seed=2).save()
    start = tmp_path / "earlier" / "weights.npz"
    unbroken = run.Run(tmp_path / "unbroken", seed=1, start=start, wider=1.5)
    unbroken.train(32)
    unbroken.study(32)
    unbroken.train_belief(16)

    stopped = run.Run(tmp_path / "resumed", seed=1, start=start, wider=1.5)
    stopped.play_round(progress=0)
    stopped.save()
    halfway = weights(stopped.folder / "weights.npz")
    resumed = run.Run(stopped.folder, seed=1)
    resumed.train(32)
    resumed.study_round(progress=0)
    resumed.save()
    resumed = run.Run(stopped.folder, seed=1)
    resumed.study(32)
    resumed.train_belief(16)

    end = weights(resumed.folder / "weights.npz")
    assert np.array_equal(weights(unbroken.folder / "weights.npz"), end)
    assert not np.array_equal(halfway, end)


@pytest.mark.parametrize("wider", [1, 1.25])
def test_a_run_starts_with_the_answers_of_the_game(tmp_path, wider):
    inputs = np.random.default_rng(1).integers(0, 2, (3, 1000), np.uint8)
    begun = run.Run(tmp_path, seed=1, start=WEIGHTS, wider=wider)
    assert len(begun.policy.biases[0]) == wider * len(trained("policy").biases[0])
    for name, model in begun.learners.items():
        shown = inputs[:, : len(model.weights[0])]
        assert Frozen(model)(shown) == pytest.approx(trained(name)(shown), abs=1e-3)


def test_weights_of_another_shape_are_refused(tmp_path):
    export({"policy": Model((3, 4, 5))}, tmp_path / "other.npz")
    with pytest.raises(ValueError, match=r"other\.npz does not fit"):
        run.Run(tmp_path, seed=1, start=tmp_path / "other.npz")


def test_a_policy_cannot_shrink(tmp_path):
    with pytest.raises(ValueError, match=r"not 0\.5"):
        run.Run(tmp_path, seed=1, wider=0.5)


def test_the_game_computes_what_was_trained(tmp_path):
    model = Model((40, 64, 64, 5))
    export({"policy": model}, tmp_path / "weights.npz")
    inputs = np.random.default_rng(1).integers(0, 9, (20, 40), np.uint8) * (np.arange(40) % 3 > 0).astype(np.uint8)
    expected = Frozen(model)(inputs)
    assert Layers(tmp_path / "weights.npz", "policy")(inputs) == pytest.approx(
        expected, abs=0.01 * float(expected.std())
    )


def test_the_gradients_are_those_of_the_loss():
    rng = np.random.default_rng(1)
    model, inputs, target = Model((70, 9, 8, 3)), rng.integers(0, 9, (30, 70), np.uint8), rng.normal(size=(30, 3))
    inputs[:, ::2] = 0

    def loss():
        return np.square(Frozen(model)(inputs) - target).sum() / 2

    gradients = model.gradients(inputs, lambda output: output - target)
    for array, gradient in zip(model.arrays().values(), gradients, strict=True):
        nudge = 3e-4 * np.sign(gradient)
        before = loss()
        array += nudge
        assert loss() - before == pytest.approx((gradient * nudge).sum(), rel=0.1)
        array -= nudge


def test_the_policy_learns_the_card_that_pays_and_the_value_learns_the_result():
    """Two cards with a trait each. The first pays when the first feature is set, and the second when it is not."""
    rng, size = np.random.default_rng(1), 400
    policy, value = Optimiser(Model((2, 16, 3))), Optimiser(Model((2, 16, 3)))
    cases = np.array([[4, 0], [0, 4]], np.uint8)
    for _ in range(60):
        case, column = rng.integers(2, size=(2, size))
        gain = np.where(case == column, 0.5, -0.5).astype(np.float32)
        cards, chance = np.tile([0, 1], (size, 1)), np.full(size, 0.5, np.float32)
        to_come = np.stack([case - 0.5, np.full(size, np.nan)], axis=1)
        played = Experience(cases[case], cards, cards[..., None], column, chance, gain, gain, cases[case], to_come)
        learn.improve_policy(policy, played, 0.02, 0.04, rng)
        learn.improve_value(value, played, 0.02, rng)
    scores = Frozen(policy.model)(cases)
    assert scores[0, 0] > scores[0, 1] + 0.3
    assert scores[1, 1] > scores[1, 0] + 0.3
    assert Frozen(value.model)(cases)[:, 0] == pytest.approx([-0.5, 0.5], abs=0.1)


def test_the_belief_network_learns_where_cards_lie(tmp_path, tiny):
    fresh = run.Run(tmp_path, seed=1)
    reports = [
        hidden_hands.learn_round(fresh.optimisers[2], fresh.pool, trained("policy"), 0, np.random.default_rng(1))
        for _ in range(5)
    ]
    first, *_, last = (float(report.split()[2]) for report in reports)
    assert last < first - 0.01
