"""Noticing and reporting our own failures."""
