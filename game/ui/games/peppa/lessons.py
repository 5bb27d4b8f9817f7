"""Peppa in four short lessons. The pupil is seat 0."""

from game.ui.play.lesson import Beat, Lesson

_NO_PASSING = {"passing": "none"}


def _deal(*hands: str) -> dict[str, object]:
    return {"dealer": 3, "hands": list(hands)}


def _trick(leader: int, cards: str) -> list[str]:
    return [f"{(leader + place) % 4} play {card}" for place, card in enumerate(cards.split())]


_ORDINARY = _deal(
    "4C 9C 3D 8D KD 2H 5H 9H AH 3S 7S QS AS",
    "2C 6C JC 2D 6D TD 3H 7H QH 2S 6S TS KS",
    "3C 7C QC AC 4D 9D JD 4H 8H JH 4S 8S JS",
    "5C 8C TC KC 5D 7D QD AD 6H TH KH 5S 9S",
)
_STRONG = _deal(
    "AC KC QC AD KD AH KH QH JH TH AS KS QS",
    "2C 3C 4C 5C 2D 3D 4D 5D 2H 3H 2S 3S 4S",
    "6C 7C 8C 6D 7D 8D 9D 4H 5H 6H 5S 6S 7S",
    "9C TC JC TD JD QD 7H 8H 9H 8S 9S TS JS",
)
_SWEEP = [
    *_trick(1, "2C 6C 9C AC"),
    *(
        move
        for cards in (
            *("KC 3C 7C TC", "QC 4C 8C JC", "AD 2D 6D TD", "KD 3D 7D JD", "AS 2S 5S 8S", "KS 3S 6S 9S"),
            *("QS 4S 7S TS", "TH 2H 4H 7H", "JH 3H 5H 8H", "QH 5C 6H 9H"),
        )
        for move in _trick(0, cards)
    ),
]

LESSONS = [
    Lesson(
        "passing",
        "QS* AS* 4C",
        [_ORDINARY],
        [
            Beat(),
            Beat(["0 pass QS AS AH"]),
            Beat(before=["1 pass KS QH JC", "2 pass AC QC JH", "3 pass KH AD KC"]),
        ],
    ),
    Lesson(
        "following_suit",
        "9D 4D KD*",
        [_ORDINARY],
        [
            Beat(["0 play 9C", "0 play 4C"], before=_trick(1, "2C AC KC")),
            Beat(["0 play KD"], before=_trick(2, "4D 7D")),
            Beat(before=["1 play TD"]),
        ],
        options=_NO_PASSING,
    ),
    Lesson(
        "penalties",
        "QS _ 5H",
        [_ORDINARY, *_trick(1, "2C AC KC 9C"), *_trick(2, "QC TC 4C JC")],
        [Beat(), Beat(["0 play QS"], before=_trick(2, "7C 8C")), Beat(before=["1 play 6C"])],
        options=_NO_PASSING,
    ),
    Lesson(
        "cappotto",
        "props/trophy",
        [_STRONG, *_SWEEP],
        [
            Beat(["0 play AH", "0 play KH"]),
            Beat(["0 play KH", "0 play AH"], before=["1 play 4D", "2 play 8D", "3 play QD"]),
            Beat(before=["1 play 5D", "2 play 9D", "3 play JS"]),
        ],
        options=_NO_PASSING,
    ),
]
