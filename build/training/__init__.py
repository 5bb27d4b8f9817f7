"""Trains the networks of the Peppa computer players. See docs/training.md."""
