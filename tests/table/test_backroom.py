"""The process in which finished deals are reckoned."""

import multiprocessing
import os
import sys
import time
from functools import partial
from threading import Event

import pytest

from game.table.backroom import Backroom, Unanswered


def answer_to(question, backroom, rung):
    rung.clear()
    backroom.ask(question)
    assert rung.wait(120)
    return backroom.answer()


def test_it_rings_with_each_answer_outlives_a_failure_and_leaves_no_process():
    backroom = Backroom((rung := Event()).set)
    first = answer_to(os.getpid, backroom, rung)
    assert first != os.getpid() and backroom.answer() is None and not backroom.busy
    if sys.platform == "linux":
        assert answer_to(partial(os.nice, 0), backroom, rung) == 19
    with pytest.raises(Unanswered):
        answer_to(partial(int, "x"), backroom, rung)
    second = answer_to(os.getpid, backroom, rung)
    backroom.close()
    deadline = time.monotonic() + 60
    while {first, second} & {child.pid for child in multiprocessing.active_children()}:
        assert time.monotonic() < deadline
        time.sleep(0.01)
    assert first != second
