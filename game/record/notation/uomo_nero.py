"""How Uomo nero is written in a record."""

from game.record.errors import RecordError
from game.record.fields import Fields, read_card, read_number, read_piles, read_seat, required
from game.rules.cards import codes
from game.rules.uomo_nero import Deal, Options, State, Take

DEAL_KEYS = ("dealer", "hands")


def read_deal(fields: Fields, options: Options) -> Deal:
    dealer = read_number(required(fields, "dealer"), "dealer")
    return Deal(dealer, read_piles(fields, "hands", french=options.odd_card.french))


def read_move(words: list[str], options: Options) -> Take:
    match words:
        case [seat, "take", card]:
            return Take(read_seat(seat), read_card(card, french=options.odd_card.french))
    raise RecordError("not_a_move", examples=f'"0 take {options.odd_card}"')


def write(entry: Deal | Take) -> str | Fields:
    if isinstance(entry, Deal):
        return {"dealer": entry.dealer, "hands": [codes(hand) for hand in entry.hands]}
    return f"{entry.seat} take {entry.card}"


def describe(state: State) -> Fields:
    return {
        "hands": [codes(hand) for hand in state.hands],
        "discards": [codes(pairs) for pairs in state.discards],
        "giver": state.giver,
        "loser": state.loser,
    }
