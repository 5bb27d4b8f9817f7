"""The networks, and the search that plays many deals at once on them. Only this part needs NumPy."""
