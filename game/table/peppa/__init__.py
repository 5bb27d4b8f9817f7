"""A live match of Peppa."""

from game.table.peppa.intents import AskHint, Claim, NextDeal, PassDue, Undo, WhyNot

__all__ = ["AskHint", "Claim", "NextDeal", "PassDue", "Undo", "WhyNot"]
