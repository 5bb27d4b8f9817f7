"""The characters round the table."""
