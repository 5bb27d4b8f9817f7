"""A live game: shuffling, computer turns, pacing and calls. It knows the time only through `tick`."""
