"""Keeps the levels above `easy` from plain blunders, without NumPy."""
