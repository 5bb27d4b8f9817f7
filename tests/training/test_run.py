import numpy as np
import pytest

torch = pytest.importorskip("torch")

from game.bots.peppa.network import Layers  # noqa: E402
from training import hidden_hands, run  # noqa: E402
from training.model import Frozen, Model, export  # noqa: E402


@pytest.fixture
def tiny(monkeypatch):
    for module in (run, hidden_hands):
        monkeypatch.setattr(module, "TABLES", 2)
        monkeypatch.setattr(module, "DEALS_PER_TABLE", 8)
        monkeypatch.setattr(module, "ROUND", 16)


def weights(folder):
    with np.load(folder / "weights.npz") as stored:
        return np.concatenate([stored[name].ravel() for name in stored.files])


def test_a_resumed_run_repeats_an_unbroken_one(tmp_path, tiny):
    unbroken = run.Run(tmp_path / "unbroken", seed=1)
    unbroken.train(32)
    unbroken.train_belief(16)

    stopped = run.Run(tmp_path / "resumed", seed=1)
    stopped.play_round(progress=0)
    stopped.save()
    halfway = weights(stopped.folder)
    resumed = run.Run(stopped.folder, seed=1)
    resumed.train(32)
    resumed.train_belief(16)

    assert np.array_equal(weights(unbroken.folder), weights(resumed.folder))
    assert not np.array_equal(halfway, weights(resumed.folder))


def test_the_game_computes_what_was_trained(tmp_path):
    torch.manual_seed(1)
    model = Model((40, 64, 64, 5))
    export({"policy": model}, tmp_path / "weights.npz")
    inputs = np.random.default_rng(1).integers(0, 9, (20, 40), np.uint8)
    expected = Frozen(model)(inputs)
    assert Layers(tmp_path / "weights.npz", "policy")(inputs) == pytest.approx(
        expected, abs=0.03 * float(expected.std())
    )
