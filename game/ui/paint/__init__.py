"""Turning shapes, words and SVG files into cached pixels."""
