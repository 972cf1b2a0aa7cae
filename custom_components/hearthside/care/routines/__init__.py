"""Guiding a routine one step at a time."""
