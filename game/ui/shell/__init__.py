"""The window, its stack of scenes and dialogs, and the input that reaches them. It knows no game and no screen."""
