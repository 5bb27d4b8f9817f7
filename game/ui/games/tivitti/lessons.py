"""Tivitti in five short lessons. The pupil is seat 0."""

from game.ui.play.lesson import Beat, Lesson

LESSONS = [
    Lesson(
        "where_cards_go",
        "4s+5c",
        [{"first": 0, "stocks": ["1d 5c 9b 3s", "7c 2b 6d", "10s 8d 3c"], "faceup": ["", "4s", "7b"]}],
        [
            Beat(["0 draw"]),
            Beat(["0 drawn centre"]),
            Beat(["0 draw"]),
            Beat(["0 drawn 1"]),
            Beat(["0 draw"]),
            Beat(["0 drawn 0"]),
            Beat(),
        ],
        seats=3,
    ),
    Lesson(
        "centre_first",
        "3c+4c",
        [{"first": 0, "stocks": ["4c 9b 6s", "7c 2b 6d", "10s 8d 5s"], "faceup": ["", "3d", "7b"], "centre": "3c"}],
        [Beat(["0 draw"]), Beat(["0 drawn centre"], caught="1 call", pointed=False), Beat()],
        seats=3,
    ),
    Lesson(
        "faceup_first",
        "6d* #",
        [{"first": 0, "stocks": ["9b 4c", "7c 2b 3d", "10s 8d 3c"], "faceup": ["6d 2s", "9c", "5b"], "centre": "1d"}],
        [Beat(["0 faceup 2"], caught="2 call", pointed=False), Beat()],
        seats=3,
    ),
    Lesson(
        "kept_playable",
        "7s+8c",
        [{"first": 0, "stocks": ["8c 4c 2d", "7c 2b 3d", "10s 8d 3c"], "faceup": ["5d", "2s", "7s"], "centre": "1b"}],
        [Beat(["0 draw"]), Beat(["0 drawn 2"], caught="1 call", pointed=False), Beat()],
        seats=3,
    ),
    Lesson(
        "catching",
        "!",
        [{"first": 1, "stocks": ["8c 4c 2d", "9c 2b 3d", "3s 8d 3c"], "faceup": ["5d", "4b", "7b"], "centre": "2s"}],
        [Beat(), Beat(before=["1 draw", "1 drawn 1"]), Beat(["0 call"], before=["2 draw", "2 drawn 2"]), Beat()],
        seats=3,
    ),
]
