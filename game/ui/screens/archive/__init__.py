"""Looking back: saved games, replays and statistics."""
