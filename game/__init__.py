"""Tivitti: Italian family card games for the desktop."""

__version__ = "1.0.0"
