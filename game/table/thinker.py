"""Somewhere to work out one slow answer at a time."""

import os
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from multiprocessing.process import BaseProcess

Question = Callable[[], Any]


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

    def answer(self) -> Any:
        """The answer, once; None until it is known."""
        question, self._question = self._question, None
        return question() if question else None

    def cancel(self) -> None:
        self._question = None

    def close(self) -> None:
        self.cancel()


class ProcessThinker(Thinker):
    """Thinks in another process, because a thread would make the frames stutter. Questions must pickle."""

    def __init__(self) -> None:
        super().__init__()
        self._process: BaseProcess | None = None
        self._pipe: Any = None

    def warm_up(self, preparation: Question) -> None:
        if self._process is None:
            with suppress(OSError):
                self._start(preparation)

    def ask(self, question: Question) -> None:
        self.cancel()
        super().ask(question)
        try:
            if self._process is None:
                self._start(None)
            self._pipe.send(question)
        except OSError:
            self._stop()

    def answer(self) -> Any:
        if self.busy and self._process is not None:
            try:
                if not self._pipe.poll():
                    return None
                answer = self._pipe.recv()
            except (OSError, EOFError):
                self._stop()
            else:
                self._question = None
                return answer
        # With no second process the game still goes on, and a fault in the question is raised here.
        return super().answer()

    def cancel(self) -> None:
        if self.busy:
            self._stop()
        super().cancel()

    def close(self) -> None:
        self._stop()
        super().close()

    def _start(self, preparation: Question | None) -> None:
        import multiprocessing

        context = multiprocessing.get_context("spawn")
        self._pipe, far_end = context.Pipe()
        process = context.Process(target=_serve, args=(far_end, preparation), daemon=True)
        process.start()
        far_end.close()
        self._process = process

    def _stop(self) -> None:
        if self._process is not None:
            self._process.kill()
            self._pipe.close()
            self._process = None


def keep_to_one_core() -> None:
    """Call before NumPy is imported. Its extra threads gain nothing on small networks and starve the window."""
    for variable in ("OPENBLAS_NUM_THREADS", "VECLIB_MAXIMUM_THREADS", "MKL_NUM_THREADS"):
        os.environ.setdefault(variable, "1")


def _serve(pipe: Any, preparation: Question | None) -> None:
    keep_to_one_core()
    threading.Thread(target=_die_with_parent, daemon=True).start()
    with suppress(Exception, KeyboardInterrupt):
        if preparation:
            preparation()
        while True:
            pipe.send(pipe.recv()())


def _die_with_parent() -> None:
    """However the window ended, and even in the middle of a thought."""
    import multiprocessing

    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
