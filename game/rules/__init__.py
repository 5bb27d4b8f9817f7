"""The rules of each game, as pure functions on immutable values: no screen, clock, randomness or files.

Every game's module offers the same few names:

- `Options`, `CHOICES` and `choose_options`: the house rules and the values that each may take.
- `start(options, seats)`: the position before the deal.
- `apply(state, entry)`: the position after a deal or a move, or `IllegalMove`.
- `moves(state)`: every move that `apply` would accept.
- `view(state, seat)`: what one seat can see.
- `State.phase`, `State.turn` and `State.winners`: how the game stands.
"""

# Each name is also a module in `rules`, `record` and `table`, and a package in `ui`.
GAMES = ("tivitti", "peppa", "uomo_nero")
