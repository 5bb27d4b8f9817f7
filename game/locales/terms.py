"""The words that a preset has for itself in one language. Each replaces the usual one, in this order."""

TERMS: dict[tuple[str, str], dict[str, str]] = {
    ("en", "hearts"): {
        "making a cappotto": "shooting the moon",
        "makes a cappotto": "shoots the moon",
        "make a cappotto": "shoot the moon",
        "there is a cappotto": "someone shoots the moon",
        "a cappotto": "shooting the moon",
        "Cappotto!": "Shot the moon!",
        "Cappotto": "Shoot the moon",
        "{count} cappotto": "{count} moon shot",
        "cappotto": "shot the moon",
        "Cappotti": "Moons shot",
        "cappotti": "moons shot",
        "Maker −26": "Shooter −26",
        "Peppas taken": "Queens of spades",
        ": the Peppa.": ".",
        "The Peppa’s": "The queen’s",
        "he Peppa": "he queen of spades",
        "Peppa": "queen of spades",
    },
}
