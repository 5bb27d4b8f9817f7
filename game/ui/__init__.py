"""The window. Scenes are laid out in units of a 1366×768 stage, and only `paint` deals in pixels."""

from game.ui import _route_table as _route_table  # names every screen, and loads none of them
