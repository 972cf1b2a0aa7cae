"""A suite of things that a resident might say, for comparing models."""
