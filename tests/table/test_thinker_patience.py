"""An answer that is no longer wanted is dropped, and a thinking process that hangs is replaced."""

import os
from functools import partial

import psutil
import pytest

from game.table import thinker as thinking
from tests.table.test_thinker import FOR_EVER, awaited

# Hangs the first time that it is asked, and gives the id of its process.
HANGS_ONCE = "(path.exists() or path.touch() or __import__('time').sleep(600)) and __import__('os').getpid()"


@pytest.fixture
def warm():
    thinker = thinking.ProcessThinker()
    yield thinker, awaited(thinker, os.getpid)
    thinker.close()


def test_superseded_answers_are_dropped_and_the_process_lives_on(warm, monkeypatch):
    thinker, pid = warm
    monkeypatch.setattr(thinking, "_GRACE", 60)
    for question in (partial(eval, "__import__('time').sleep(0.1) or 'old'", {}), partial(str, "never sent")):
        thinker.ask(question)
        thinker.cancel()
        assert (thinker.busy, thinker.answer()) == (False, None)
    assert awaited(thinker, os.getpid) == pid


@pytest.mark.parametrize("superseded", [FOR_EVER, partial(divmod, 1, 0)], ids=["endless", "faulty"])
def test_a_superseded_question_cannot_harm_the_next(warm, monkeypatch, superseded):
    thinker, pid = warm
    monkeypatch.setattr(thinking, "_GRACE", 0.2)
    thinker.ask(superseded)
    assert awaited(thinker, os.getpid) not in (pid, os.getpid())


def test_a_hung_process_is_replaced(warm, tmp_path):
    thinker, pid = warm
    thinker._patience = 1
    thinker.ask(partial(eval, HANGS_ONCE, {"path": tmp_path / "asked"}))
    assert awaited(thinker) not in (pid, os.getpid())


def test_a_slow_computer_is_given_longer_each_time(warm, monkeypatch):
    thinker, _ = warm
    monkeypatch.setattr(thinking, "_STARTING", 0)
    thinker._patience = 0.2
    assert awaited(thinker, partial(eval, "__import__('time').sleep(0.3) or 'done'", {})) == "done"


def test_a_process_that_is_not_needed_ends_and_comes_back_when_it_is(warm, monkeypatch):
    thinker, pid = warm
    process = psutil.Process(pid)
    monkeypatch.setattr(thinking, "_UNNEEDED", 0.3)
    awaited(thinker, os.getpid)
    process.wait(30)
    monkeypatch.undo()
    assert awaited(thinker, os.getpid) not in (pid, os.getpid())
