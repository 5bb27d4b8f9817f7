"""Trains the networks of the Peppa computer players. See docs/maintainers/training.md."""
