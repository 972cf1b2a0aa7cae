"""One file for each benchmark, which takes the file's name.

Each has `async def measure(hass) -> Timings`, and leaves the home as it found it.
"""
