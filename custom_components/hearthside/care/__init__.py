"""The care core: state, an event and the time go in; effects come out.

Nothing here does I/O, reads a clock or knows about Home Assistant, so the same
code runs in a home, in `scripts/replay` and under the property tests.
"""
