"""Regenerate sprites/: python -m art [napoletane] [francesi] [table] [tour] [places]."""

import argparse
import importlib
from collections.abc import Iterator
from pathlib import Path

PACKAGES = ("napoletane", "francesi", "table", "tour", "places")
SPRITES = Path(__file__).resolve().parents[2] / "sprites"


def drawings(package: str) -> Iterator[tuple[str, str | bytes]]:
    """Each file of a package, as (path relative to sprites/, content)."""
    yield from importlib.import_module(f"art.{package}").drawings()


def main(argv: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="art", description="Regenerate the artwork.")
    parser.add_argument("packages", nargs="*", help=f"any of {', '.join(PACKAGES)} (default: all)")
    parser.add_argument("--out", type=Path, default=SPRITES, help="folder to write to (default: sprites/)")
    args = parser.parse_args(argv)
    if unknown := [package for package in args.packages if package not in PACKAGES]:
        parser.error(f"no artwork called {unknown[0]!r}: choose from {', '.join(PACKAGES)}")
    for package in args.packages or PACKAGES:
        sizes = []
        for name, content in drawings(package):
            path = args.out / name
            path.parent.mkdir(parents=True, exist_ok=True)
            # Writing bytes keeps the newlines LF on Windows too.
            sizes.append(path.write_bytes(content.encode() if isinstance(content, str) else content))
        print(f"{package}: {len(sizes)} files, {sum(sizes) // 1000} kB")


if __name__ == "__main__":
    main()
