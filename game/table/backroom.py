"""Somewhere to work out answers that nobody is waiting for."""

import threading
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue

from game.table.thinker import Question, Thinker, start_process

_PATIENCE = 600.0  # seconds; everything else on the computer comes first


class Unanswered(Exception):
    """The process would not start, hung or failed."""


class Backroom(Thinker):
    """Thinks in a process of the lowest priority. A thread starts it and talks to it, so the caller never waits.

    It calls `ring`, from that thread, when there is an answer.
    """

    def __init__(self, ring: Callable[[], None]) -> None:
        super().__init__()
        self._ring = ring
        self._questions: SimpleQueue[Question | None] | None = None  # while there is a thread
        self._answers: SimpleQueue[object] = SimpleQueue()

    def ask(self, question: Question) -> None:
        self.cancel()
        super().ask(question)
        if self._questions is None:
            self._questions, self._answers = SimpleQueue(), SimpleQueue()
            threading.Thread(target=self._consult, args=(self._questions, self._answers), daemon=True).start()
        self._questions.put(question)

    def answer(self) -> object:
        if not self.busy or self._answers.empty():
            return None
        self._question, answer = None, self._answers.get()
        if isinstance(answer, Unanswered):
            self.close()
            raise answer
        return answer

    def cancel(self) -> None:
        if self.busy:
            self.close()

    def close(self) -> None:
        """The process ends once it has answered, or else with the program."""
        if self._questions is not None:
            self._questions.put(None)
        self._question = self._questions = None

    def _consult(self, questions: SimpleQueue[Question | None], answers: SimpleQueue[object]) -> None:
        with suppress(OSError, EOFError):
            process, pipe = start_process(None, unhurried=True)
            try:
                while question := questions.get():
                    pipe.send(question)
                    if not pipe.poll(_PATIENCE):
                        break
                    answers.put(pipe.recv())
                    self._ring()
                else:
                    return
            finally:
                process.kill()
                process.join()
                pipe.close()
        answers.put(Unanswered())
        self._ring()
