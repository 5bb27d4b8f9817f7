"""The pictures in docs/screenshots, remade from seeded games."""
