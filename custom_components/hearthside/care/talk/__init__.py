"""Listening to the resident, asking after her and answering her."""
