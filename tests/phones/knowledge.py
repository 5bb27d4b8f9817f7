"""The cards that a seat can see, worked out from the whole position and not from any view of it."""


def known_cards(game, state, seat):
    if game == "tivitti":
        seen = [*(pile[0] for pile in state.faceup if pile), *state.centre, *filter(None, [state.drawn])]
    elif game == "peppa":
        seen = [*state.hands[seat], *(card for trick in (*state.tricks, state.trick) for card in trick.cards)]
    else:
        seen = [*state.hands[seat], *sum(state.discards, ()), *(sum(state.hands, ()) if state.phase == "over" else ())]
    return set(map(str, seen))
