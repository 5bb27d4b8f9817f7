"""Mines the Peppa puzzles that ship with the game."""
