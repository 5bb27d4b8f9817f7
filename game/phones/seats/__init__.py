"""The loop's side: which phone holds which seat, what it is told and what it may do."""
