"""The window. Scenes are laid out in units of a 1366×768 stage, and only `paint` deals in pixels."""
