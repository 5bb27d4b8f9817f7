"""A live game of Tivitti."""
