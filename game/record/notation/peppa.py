"""How Peppa is written in a record."""

from game.record.errors import RecordError
from game.record.fields import Fields, read_card, read_list, read_number, read_piles, read_seat, required
from game.rules.cards import codes
from game.rules.peppa import Deal, Move, Options, Pass, Play, State

DEAL_KEYS = ("dealer", "hands", "scores")


def read_deal(fields: Fields, options: Options) -> Deal:
    scores = fields.get("scores")
    return Deal(
        dealer=read_number(required(fields, "dealer"), "dealer"),
        hands=read_piles(fields, "hands", french=options.rules.peppa.french),
        scores=None if scores is None else tuple(read_number(score, "scores") for score in read_list(scores, "scores")),
    )


def read_move(words: list[str], options: Options) -> Move:
    french = options.rules.peppa.french
    match words:
        case [seat, "pass", *cards]:
            return Pass(read_seat(seat), tuple(read_card(card, french=french) for card in cards))
        case [seat, "play", card]:
            return Play(read_seat(seat), read_card(card, french=french))
    examples = '"0 pass QS AH KH", "0 play 2C"' if french else '"0 pass 8s 1c 10c", "0 play 2b"'
    raise RecordError("not_a_move", examples=examples)


def write(entry: Deal | Move) -> str | Fields:
    match entry:
        case Deal(dealer, hands, scores):
            fields: Fields = {"dealer": dealer, "hands": [codes(hand) for hand in hands]}
            return fields | ({"scores": list(scores)} if scores else {})
        case Pass(seat, cards):
            return f"{seat} pass {codes(cards)}"
        case Play(seat, card):
            return f"{seat} play {card}"


def describe(state: State) -> Fields:
    return {
        "hands": [codes(hand) for hand in state.hands],
        "trick": codes(state.trick.cards),
        "scores": state.scores,
        "passes": [codes(passed) for passed in state.passes],
    }
