"""The source of every picture in sprites/. See docs/maintainers/artwork.md."""
