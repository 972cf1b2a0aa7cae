"""Steps' pictures and the family's photos, made small enough for an old tablet."""

from base64 import b64encode
from collections.abc import Mapping
from io import BytesIO
from pathlib import Path

from homeassistant.components import media_source
from homeassistant.core import HomeAssistant
from homeassistant.exceptions import HomeAssistantError
from PIL import Image, ImageOps

from ..const import LOGGER

LONGEST_SIDE = 1280
MOST_FOLDERS = 200
_PHOTOS = frozenset({".jpg", ".jpeg", ".png", ".webp"})


def folders(media_dirs: Mapping[str, str]) -> list[str]:
    """Return the media folders and those up to two levels inside. This blocks."""
    return [
        str(name / folder.relative_to(root))
        for name, root in ((Path(k), Path(v)) for k, v in media_dirs.items())
        for folder in sorted((root, *root.glob("[!.]*/"), *root.glob("[!.]*/[!.]*/")))
    ][:MOST_FOLDERS]


async def async_photo(hass: HomeAssistant, folder: str, turn: int) -> str | None:
    """Return one of a folder's photos. Counting on goes round them all."""
    name, _, inside = folder.partition("/")
    if (root := hass.config.media_dirs.get(name)) is None:
        return None

    def load() -> str | None:
        found = Path(root, inside).glob("[!.]*")
        photos = sorted(path for path in found if path.suffix.lower() in _PHOTOS)
        return _as_jpeg(photos[turn % len(photos)]) if photos else None

    return await hass.async_add_executor_job(load)


async def async_picture(hass: HomeAssistant, media_id: str) -> str | None:
    """Return a picture that is kept in Home Assistant. No other host is asked."""
    try:
        media = await media_source.async_resolve_media(hass, media_id, None)
    except HomeAssistantError as error:
        _warn(error)
        return None
    if media.path is None:
        return None
    return await hass.async_add_executor_job(_as_jpeg, media.path)


def _as_jpeg(path: Path) -> str | None:
    """Return it in base 64, upright, and without the place where it was taken."""
    jpeg = BytesIO()
    try:
        with Image.open(path) as image:
            image.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
            upright = ImageOps.exif_transpose(image).convert("RGBA")
    except (OSError, ValueError, Image.DecompressionBombError) as error:
        _warn(error)
        return None
    paper = Image.new("RGB", upright.size, "white")
    paper.paste(upright, mask=upright)
    paper.save(jpeg, "JPEG", quality=85)
    return b64encode(jpeg.getvalue()).decode()


def _warn(error: Exception) -> None:
    # The error itself names the file, and the file may name a medicine.
    LOGGER.warning("Could not load a kiosk's picture: %s", type(error).__name__)
