"""Going over a deal with the coach, and trying one's own mistakes again."""
