"""The screens of the tour, the daily game and the drill."""
