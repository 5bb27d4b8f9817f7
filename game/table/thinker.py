"""Somewhere to work out one slow answer at a time."""

import os
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING, Protocol

if TYPE_CHECKING:
    from multiprocessing.process import BaseProcess

Question = Callable[[], object]

# In seconds. A question takes about one at most, on an ordinary laptop.
_PATIENCE = 6.0  # after which the process is taken to have hung
_STARTING = 4.0  # more for its first answer, since it has NumPy to load
_GRACE = 1.5  # for an answer that is no longer wanted: waiting longer would cost more than a new process
_UNNEEDED = 180.0  # without a question, after which the process ends and gives its memory back

_THIS_PROCESS, _IDLE_PRIORITY = -1, 0x40  # as Windows knows them


class _Pipe(Protocol):
    """One end of a `multiprocessing` pipe, whose class differs on Windows."""

    def send(self, obj: object) -> None: ...
    def recv(self) -> object: ...
    def poll(self, timeout: float = 0, /) -> bool: ...
    def close(self) -> None: ...


class Thinker:
    """Thinks on the spot. A new question replaces the one before."""

    def __init__(self) -> None:
        self._question: Question | None = None

    @property
    def busy(self) -> bool:
        return self._question is not None

    def warm_up(self, preparation: Question) -> None:
        """Get ready ahead of the first question, where that costs the caller nothing."""

    def ask(self, question: Question) -> None:
        self._question = question

    def answer(self) -> object:
        """The answer, once; None until it is known."""
        question, self._question = self._question, None
        return question() if question else None

    def cancel(self) -> None:
        self._question = None

    def close(self) -> None:
        self.cancel()


class ProcessThinker(Thinker):
    """Thinks in another process, because a thread would make the frames stutter. Questions must pickle.

    The process has one question at a time. A newer one waits here for the older one's answer, which is dropped.
    Process pools cancel by killing the worker, which would load the networks again after every undo.
    """

    _pipe: _Pipe  # once there is a process

    def __init__(self) -> None:
        super().__init__()
        self._process: BaseProcess | None = None
        self._preparation: Question | None = None
        self._warm = False  # the process has answered before
        self._working = False  # it has a question, and we have not taken the answer
        self._allowed = _UNNEEDED  # how long it may stay silent or unneeded
        self._renewed = False  # the count of that time starts again
        self._unwanted = False  # that question has been superseded
        self._patience = _PATIENCE
        self._lock = threading.Condition()  # against the thread that watches the time

    def warm_up(self, preparation: Question) -> None:
        with self._lock, suppress(OSError):
            self._preparation = preparation
            if self._process is None:
                self._start(preparation)

    def ask(self, question: Question) -> None:
        with self._lock:
            self.cancel()
            super().ask(question)
            self._send()

    def answer(self) -> object:
        with self._lock:
            if not self.busy:
                return None
            self._send()
            if self._unwanted:
                return None
            if self._working:
                with suppress(OSError, EOFError):
                    if not self._pipe.poll():
                        return None
                    answer, self._question = self._receive(), None
                    return answer
                self._stop()
            # With no second process the game still goes on, and a fault in the question is raised here.
            return super().answer()

    def cancel(self) -> None:
        with self._lock:
            super().cancel()
            if self._working and not self._unwanted:
                self._unwanted = True
                if self._warm:
                    self._allow(_GRACE)

    def close(self) -> None:
        with self._lock:
            self._stop()
            super().close()

    def _send(self) -> None:
        """Hand the question over, if the process is free for it."""
        self._drop_unwanted()
        if not self._working:
            try:
                if self._process is None:
                    self._start(self._preparation)
                self._pipe.send(self._question)
                self._working = True
                self._allow(self._patience + (0 if self._warm else _STARTING))
            except OSError:
                self._stop()

    def _receive(self) -> object:
        answer = self._pipe.recv()
        self._warm = True
        self._free()
        return answer

    def _drop_unwanted(self) -> None:
        try:
            if self._unwanted and self._pipe.poll():
                self._receive()
        except (OSError, EOFError):
            self._stop()

    def _allow(self, seconds: float) -> None:
        self._allowed, self._renewed = seconds, True
        self._lock.notify_all()

    def _watch(self, process: "BaseProcess") -> None:
        """Ends a process that hangs or is not needed. The next call of `answer` starts a new one."""
        with self._lock, suppress(OSError):
            while self._process is process:
                self._renewed = False
                if self._lock.wait_for(lambda: self._renewed or self._process is not process, self._allowed):
                    continue
                if self._unwanted and self._pipe.poll():
                    self._drop_unwanted()
                elif self._working and self._pipe.poll():  # the answer is there, and has only to be fetched
                    self._allow(_UNNEEDED)
                else:
                    if self._working and not self._unwanted:
                        self._patience *= 2  # it may be the computer that is slow, and the next try must finish
                    self._stop()

    def _free(self) -> None:
        self._working = self._unwanted = False
        self._allow(_UNNEEDED)

    def _start(self, preparation: Question | None) -> None:
        self._process, self._pipe = start_process(preparation)
        self._free()
        threading.Thread(target=self._watch, args=(self._process,), daemon=True).start()

    def _stop(self) -> None:
        if self._process is not None:
            self._process.kill()
            self._pipe.close()
            self._process, self._warm = None, False
        self._free()


def keep_to_one_core() -> None:
    """Call before NumPy is imported. Its extra threads gain nothing on small networks and starve the window."""
    for variable in ("OPENBLAS_NUM_THREADS", "VECLIB_MAXIMUM_THREADS", "MKL_NUM_THREADS"):
        os.environ.setdefault(variable, "1")


def start_process(preparation: Question | None, *, unhurried: bool = False) -> tuple["BaseProcess", _Pipe]:
    """It answers each question that comes down the pipe, and ends if one fails."""
    import multiprocessing

    context = multiprocessing.get_context("spawn")
    pipe, far_end = context.Pipe()
    process = context.Process(target=_serve, args=(far_end, preparation, unhurried), daemon=True)
    process.start()
    far_end.close()
    if sys.platform != "win32" and process.pid:  # Windows favours the window in front by itself
        with suppress(OSError):  # on two cores, the window's frames come before our thoughts
            os.setpriority(os.PRIO_PROCESS, process.pid, os.nice(0) + (19 if unhurried else 5))
    return process, pipe


def _serve(pipe: _Pipe, preparation: Question | None, unhurried: bool) -> None:
    keep_to_one_core()
    if sys.platform == "win32" and unhurried:
        import ctypes

        ctypes.windll.kernel32.SetPriorityClass(ctypes.c_void_p(_THIS_PROCESS), _IDLE_PRIORITY)
    threading.Thread(target=_die_with_parent, daemon=True).start()
    with suppress(Exception, KeyboardInterrupt):
        if preparation:
            preparation()
        while callable(question := pipe.recv()):
            pipe.send(question())


def _die_with_parent() -> None:
    """However the window ended, and even in the middle of a thought."""
    import multiprocessing

    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
