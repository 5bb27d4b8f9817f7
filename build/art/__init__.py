"""The source of every picture in sprites/. See docs/artwork.md."""
