"""What the tables of all games share on screen."""
