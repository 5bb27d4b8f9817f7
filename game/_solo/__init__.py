"""The three ways to play alone: the tour, the daily game and the drill. No pygame. See docs/solo.md."""
