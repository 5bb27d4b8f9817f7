"""What follows a game's last card."""
