"""Computer players. Each is a function of one seat's view, a level and a source of chance."""

LEVELS = ("easy", "medium", "hard", "expert")
