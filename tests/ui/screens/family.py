"""Seating a family through the new-game screen."""

FAMILY = ["Mamma", "Papà", "Nonna Ada", "Luca", "Irene", "Giulia", "Zio"]


def type_names(sitting, names):
    for each in names:
        sitting.type(each)
        sitting.key("return")


def seated_names(sitting):
    return [seat.name for seat in sitting.scene.seating.seats]
