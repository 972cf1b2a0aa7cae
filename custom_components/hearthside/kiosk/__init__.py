"""What the add-on's kiosk pages may ask of the integration."""

from .commands import async_setup_kiosks

__all__ = ["async_setup_kiosks"]
