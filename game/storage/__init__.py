"""What the program keeps between launches. Every file is versioned and replaced atomically. See docs/storage.md."""

from game.storage.home import Home
from game.storage.saves import Save

__all__ = ["Home", "Save"]
