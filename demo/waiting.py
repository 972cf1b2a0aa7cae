"""Wait for something to happen in another process."""

import asyncio
from collections.abc import Awaitable, Callable
from inspect import isawaitable
from typing import overload


@overload
async def until[T](
    look: Callable[[], Awaitable[T | None]], what: str, seconds: float = ...
) -> T: ...
@overload
async def until[T](
    look: Callable[[], T | None], what: str, seconds: float = ...
) -> T: ...
async def until(look: Callable[[], object], what: str, seconds: float = 30) -> object:
    """Return the first true value that `look` gives, or say what never happened."""
    try:
        async with asyncio.timeout(seconds):
            while True:
                seen = look()
                if found := await seen if isawaitable(seen) else seen:
                    return found
                await asyncio.sleep(0.05)
    except TimeoutError:
        message = f"Waited {seconds:g} s for {what}"
        raise TimeoutError(message) from None
