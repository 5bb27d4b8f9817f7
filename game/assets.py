"""Where the pictures and sounds are: inside the package once installed or frozen, beside it in a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
_ROOT = _PACKAGE / "_assets" if (_PACKAGE / "_assets").is_dir() else _PACKAGE.parent

SPRITES = _ROOT / "sprites"
SOUNDS = _ROOT / "sounds"
LICENCES = _ROOT / "licences.txt"  # only in the executables, which hold other people's work too
PORTRAITS = 24  # in sprites/portraits, numbered from 1
