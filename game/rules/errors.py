"""What the rules raise when they refuse something."""


class IllegalMove(ValueError):
    """A move, deal or table that the rules do not allow.

    `reason` names a sentence in the `illegal` section of the catalogues, and `facts` fill its placeholders.
    """

    def __init__(self, reason: str, **facts: object) -> None:
        super().__init__(reason)
        self.reason = reason
        self.facts = facts


class TooLate(IllegalMove):
    """An answer to a question that has closed, such as a repeated click. It costs nothing."""
