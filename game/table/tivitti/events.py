"""What a Tivitti table shows that its log does not hold."""

from dataclasses import dataclass

from game.rules.tivitti import Mistake, View


@dataclass(frozen=True)
class LateCall:
    """Someone was right about the play before the latest. It is shown, but is not logged and costs nothing."""

    seat: int
    accused: int
    mistake: Mistake
    view: View  # the table as that play left it
