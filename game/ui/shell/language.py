"""Which language the program speaks."""

import os

import pygame

from game import locales


def speak(language: str) -> None:
    """Take up the language of the settings, where "system" stands for the computer's own."""
    locales.set_language(locales.best_language(_system_locales()) if language == "system" else language)


def _system_locales() -> list[str]:
    chosen = [os.environ.get(variable, "") for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")]
    first = next((value for value in chosen if value), "")
    return [*first.split(":"), *(str(locale["language"]) for locale in pygame.system.get_pref_locales())]
