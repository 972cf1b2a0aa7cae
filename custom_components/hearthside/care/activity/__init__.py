"""Noticing silence, named worries and slow change from ordinary sensors.

`signs` and `diary` observe, `limits` learns, `deadlines` says when to be worried,
`asking` asks her, and `watch` ties them to the clock.
"""
