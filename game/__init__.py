"""Tivitti: Italian family card games for the desktop. docs/programmers/library.md is a tour for programmers."""

__version__ = "1.0.0"
