"""What the coach says, and why. It needs no NumPy, so the window can import it."""

from game.bots.peppa.advice.answers import Grade, Hint, Judgement, Lapse, Loss, Why, grade_of

__all__ = ["Grade", "Hint", "Judgement", "Lapse", "Loss", "Why", "grade_of"]
