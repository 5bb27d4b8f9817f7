"""What is kept between launches, in versioned files that are replaced atomically. See docs/programmers/storage.md."""

from game.storage.home import Home
from game.storage.saves import Save

__all__ = ["Home", "Save"]
