"""How Tivitti is written in a record."""

from game.record.errors import RecordError
from game.record.fields import Fields, read_number, read_pile, read_piles, read_seat, required
from game.rules.cards import codes
from game.rules.tivitti import CENTRE, Call, Confirm, Deal, Draw, Move, MoveFaceup, Options, PlaceDrawn, State, Target

DEAL_KEYS = ("first", "stocks", "faceup", "centre")


def read_deal(fields: Fields, options: Options) -> Deal:
    return Deal(
        first=read_number(required(fields, "first"), "first"),
        stocks=read_piles(fields, "stocks", french=False),
        faceup=None if fields.get("faceup") is None else read_piles(fields, "faceup", french=False),
        centre=() if fields.get("centre") is None else read_pile(fields["centre"], "centre", french=False),
    )


def read_move(words: list[str], options: Options) -> Move:
    match words:
        case [seat, "draw"]:
            return Draw(read_seat(seat))
        case [seat, "drawn", target]:
            return PlaceDrawn(read_seat(seat), _read_target(target))
        case [seat, "faceup", target]:
            return MoveFaceup(read_seat(seat), _read_target(target))
        case [seat, "call"]:
            return Call(read_seat(seat))
        case ["confirm"]:
            return Confirm()
    raise RecordError("not_a_move", examples='"0 draw", "0 drawn centre", "0 faceup 1", "1 call", "confirm"')


def _read_target(word: str) -> Target:
    return CENTRE if word == CENTRE else read_seat(word)


def write(entry: Deal | Move) -> str | Fields:
    match entry:
        case Deal(first, stocks, faceup, centre):
            fields: Fields = {"first": first, "stocks": [codes(stock) for stock in stocks]}
            if faceup is not None:
                fields["faceup"] = [codes(pile) for pile in faceup]
            return fields | ({"centre": codes(centre)} if centre else {})
        case Draw(seat):
            return f"{seat} draw"
        case PlaceDrawn(seat, target):
            return f"{seat} drawn {target}"
        case MoveFaceup(seat, target):
            return f"{seat} faceup {target}"
        case Call(seat):
            return f"{seat} call"
        case Confirm():
            return "confirm"


def describe(state: State) -> Fields:
    verdict = state.verdict
    return {
        "stocks": [codes(stock) for stock in state.stocks],
        "faceup": [codes(pile) for pile in state.faceup],
        "centre": codes(state.centre),
        "drawn": state.drawn and str(state.drawn),
        "verdict": verdict and (verdict.mistake.fault if verdict.mistake else "false_call"),
        "lost_turns": state.lost_turns,
    }
