"""What outlasts a game: people, evenings, careers and the ways to play alone. No pygame."""
