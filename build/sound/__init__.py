"""Synthesises every sound effect of the game from shaped noise and resonances."""
