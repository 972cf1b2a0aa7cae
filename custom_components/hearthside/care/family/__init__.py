"""Getting news to the family, and getting one of them to respond."""
