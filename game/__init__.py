"""Tivitti: Italian family card games for the desktop. docs/library.md is a tour for programmers."""

from game import catalogue as catalogue  # names the games to every layer, and loads none of them

__version__ = "1.0.0"
