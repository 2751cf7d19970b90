"""PNG, JPEG and WebP as a table stores them: upright, no larger than a screen needs, and bare."""

import base64
import io
from contextlib import suppress

from PIL import Image, ImageFile, ImageOps
from PIL.JpegImagePlugin import JpegImageFile
from PIL.PngImagePlugin import PngImageFile
from PIL.WebPImagePlugin import WebPImageFile

from tabletime.games.adventure.model.svg import ArtError

MAX_MEGAPIXELS = 64
MAX_JPEG_MEGAPIXELS = 256
"""A baseline JPEG, as cameras make, can be decoded at an eighth of its size."""

_KEPT_BYTES = 400 * 1024
_QUALITY = 80
# All else may say where a photo was taken, or which way is up.
_HARMLESS = ("jfif", "adobe", "progress", "dpi", "icc", "transparency", "gamma", "srgb", "chroma")
_ANIMATION = ("loop", "background", "duration", "timestamp")


def fitted(data: bytes, side: int) -> str:
    """A data URL of the picture, at most `side` pixels each way. Fitting it again keeps it."""
    try:
        with _opened(data) as image:
            format = image.format or ""
            fits = max(image.size) <= side and len(data) <= _KEPT_BYTES
            image.draft(None, (side, side))
            image.load()
            if not (
                fits and all(str(key).startswith(_HARMLESS + _ANIMATION) for key in image.info)
            ):
                format, data = _encoded(_shrunk(image, side), format)
    except (OSError, SyntaxError, ValueError, EOFError) as error:
        raise ArtError(f"it is damaged ({error})", "Export it again.") from None
    return f"data:image/{format.lower()};base64,{base64.b64encode(data).decode()}"


def _opened(data: bytes) -> ImageFile.ImageFile:
    """By content, as names often lie. `Image.open` would refuse the largest phones' photos."""
    for kind in (JpegImageFile, PngImageFile, *([WebPImageFile] if data[8:12] == b"WEBP" else [])):
        with suppress(SyntaxError):
            image = kind(io.BytesIO(data))
            is_baseline = kind is JpegImageFile and "progressive" not in image.info
            limit = MAX_JPEG_MEGAPIXELS if is_baseline else MAX_MEGAPIXELS
            if image.width * image.height > limit * 1_000_000:
                raise ArtError(f"it has more than {limit} megapixels", "Scale it down.")
            return image
    fix = "Export it as one of those. An iPhone's HEIC needs converting, not just renaming."
    raise ArtError("it is not a PNG, JPEG or WebP picture", fix)


def _shrunk(image: Image.Image, side: int) -> Image.Image:
    profile = image.info.get("icc_profile") if image.mode in ("RGB", "RGBA") else None
    if image.mode.startswith("I"):
        # Converting 16-bit grey would clip it to white.
        image = image.point(lambda value: value / 256)
    image = image.convert("RGBA" if image.has_transparency_data else "RGB")
    image.thumbnail((side, side), Image.Resampling.LANCZOS)
    ImageOps.exif_transpose(image, in_place=True)
    image.info = {"icc_profile": profile}
    return image


def _encoded(image: Image.Image, format: str) -> tuple[str, bytes]:
    """In its own format, but for a PNG that is really a photo or a painting."""
    file = io.BytesIO()
    image.save(file, format, quality=_QUALITY, icc_profile=image.info["icc_profile"])
    if format == "PNG" and file.tell() > _KEPT_BYTES:
        return _encoded(image, "WEBP")
    return format, file.getvalue()
