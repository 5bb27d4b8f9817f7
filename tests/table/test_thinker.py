"""The thinking process answers, can be cancelled, and never outlives the window."""

import multiprocessing
import os
import subprocess
import sys
import time
from functools import partial
from pathlib import Path

import pytest

from game.table.thinker import ProcessThinker

FOR_EVER = partial(time.sleep, 600)

WINDOW = """
import functools, time
from game.table.thinker import ProcessThinker
thinker = ProcessThinker()
thinker.ask(functools.partial(exec, "import time; print('thinking', flush=True); time.sleep(90)", {}))
time.sleep(90)
"""


@pytest.fixture
def thinker():
    thinker = ProcessThinker()
    yield thinker
    thinker.close()


def awaited(thinker, question=None):
    if question:
        thinker.ask(question)
    for _ in range(6000):
        if (answer := thinker.answer()) is not None:
            return answer
        time.sleep(0.01)
    raise AssertionError("no answer")


def child(pid):
    return next(each for each in multiprocessing.active_children() if each.pid == pid)


def test_one_other_process_answers_each_question_once(thinker):
    thinker.warm_up(int)
    assert awaited(thinker, os.getpid) == awaited(thinker, os.getpid) != os.getpid()
    assert (thinker.busy, thinker.answer()) == (False, None)


def test_cancelling_ends_a_long_thought(thinker):
    process = child(awaited(thinker, os.getpid))
    thinker.ask(FOR_EVER)
    assert (thinker.answer(), thinker.busy) == (None, True)
    thinker.cancel()
    process.join(60)
    assert not thinker.busy and not process.is_alive()


def test_a_new_question_replaces_the_old(thinker):
    thinker.ask(partial(str, "old"))
    assert awaited(thinker, partial(str, "new")) == "new"


def test_the_answer_still_comes_when_the_process_has_died(thinker):
    process = child(awaited(thinker, os.getpid))
    process.kill()
    process.join(60)
    assert awaited(thinker, partial(pow, 2, 5)) == 32


def test_a_fault_in_the_question_is_raised_to_the_asker(thinker):
    with pytest.raises(ZeroDivisionError):
        awaited(thinker, partial(divmod, 1, 0))


def test_it_dies_with_a_killed_window_even_in_the_middle_of_a_thought():
    with subprocess.Popen(
        [sys.executable, "-c", WINDOW], stdout=subprocess.PIPE, cwd=Path(__file__).parents[2]
    ) as window:
        try:
            assert window.stdout.readline().strip() == b"thinking"
        finally:
            window.kill()
        # The thinker shares this pipe, which therefore closes only when it has gone too.
        assert window.communicate(timeout=30)[0] == b""
