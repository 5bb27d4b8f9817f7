"""The lessons and the illustrated rules."""
