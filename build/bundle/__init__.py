"""Makes the program that people double-click. docs/maintainers/packaging.md explains the choices."""

from pathlib import Path

ROOT = Path(__file__).parents[2]
DIST = ROOT / "dist"
NAME = "Tivitti"
MOST_BYTES = 55_000_000  # of what people download


class BuildError(Exception):
    """Its message tells the person building what to do."""
