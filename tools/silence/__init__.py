"""Measuring how soon silence is noticed, and how often it troubles anyone."""
