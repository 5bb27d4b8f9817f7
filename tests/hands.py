"""Peppa deals written out, shared by the tests of the rules and of the table."""

ONE_SUIT_EACH = " | ".join(" ".join(rank + suit for rank in "23456789TJQKA") for suit in "CDHS")
ONE_NEAPOLITAN_SUIT_EACH = " | ".join(" ".join(f"{rank}{suit}" for rank in range(1, 11)) for suit in "bdcs")

MIXED = (
    "2C 4C 5C 6C 7C 8C 9C TC JC QC KC AC 4D | "
    "3C 2D 6D 7D 8D 9D TD JD QD KD AD 2S 3S | "
    "2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH AH | "
    "3D 5D 4S 5S 6S 7S 8S 9S TS JS QS KS AS"
)

# Seat 1 takes one trick, with QS and AH. Seat 0 takes the other twelve, with a heart in each.
MIXED_PLAY = (
    "2C 3C AH QS | 2D KH 3D 4D | 4C 6D 2H 5D | 5C 7D 3H 4S | 6C 8D 4H 5S | 7C 9D 5H 6S | 8C TD 6H 7S | "
    "9C JD 7H 8S | TC QD 8H 9S | JC KD 9H TS | QC AD TH JS | KC 2S JH KS | AC 3S QH AS"
)

NEAPOLITAN_MIXED = (
    "2b 4b 5b 6b 7b 8b 9b 10b 1b 1d | 3b 2d 4d 5d 6d 7d 8d 9d 10d 2s | "
    "1c 2c 3c 4c 5c 6c 7c 8c 9c 10c | 3d 1s 3s 4s 5s 6s 7s 8s 9s 10s"
)

# Seat 1 takes one trick, with the donna di spade and a coppa. Seat 0 takes the other nine, as the ace beats the king.
NEAPOLITAN_MIXED_PLAY = (
    "2b 3b 1c 8s | 10d 2c 3d 1d | 4b 2d 3c 1s | 5b 4d 4c 3s | 6b 5d 5c 4s | "
    "7b 6d 6c 5s | 8b 7d 7c 6s | 9b 8d 8c 7s | 10b 9d 9c 9s | 1b 2s 10c 10s"
)

# Every penalty card is gone after five tricks. Seat 0 takes the queen and three hearts, and seat 1 ten hearts.
EARLY = (
    "2C AC KC 2H 3H 3C 4C 5C 6C 7C 8C 9C TC | JC QC AH KH 2D 3D 4D 5D 6D 7D 8D 9D TD | "
    "4H 5H 6H 7H 8H JD QD KD AD 2S 3S 4S 5S | 9H TH JH QH QS 6S 7S 8S 9S TS JS KS AS"
)
EARLY_PLAY = "2C JC 4H 9H | AH 5H TH 2H | KH 6H JH 3H | QC 7H QS AC | KC 2D 8H QH"

# Seat 0 has 23 points with four tricks left, and seat 1 must discard.
LAST_STAND = (
    "QC 5D AD 7H TH KH AH 8S 9S JS QS KS AS",
    "2C 7C AC 6D TD 3H 4H 6H 9H JH 5S 6S TS",
    "3C 6C 9C 2D 3D 4D 7D KD 2H 8H QH 2S 7S",
    "4C 5C 8C TC JC KC 8D 9D JD QD 5H 3S 4S",
)
LAST_STAND_PLAY = (
    "2C 6C 4C QC  AD 6D 2D 8D  AS 6S 7S 3S  KS TS 2S 4S  QS 5S QH 9D"
    "  AH 3H 8H 5H  KH JH 2H TC  JS TD KD JD  TH 9H 9C QD  9S"
)
