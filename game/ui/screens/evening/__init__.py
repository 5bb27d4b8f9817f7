"""An evening of games, from the invitation to the podium."""
