"""A party's logo. It is kept as it was sent, in a field of the party's hash."""

import hashlib
import io
from typing import NamedTuple

import gevent
from msgspec.structs import replace
from PIL import Image, UnidentifiedImageError

from service.engine.refusals import InvalidInput
from service.party.party import LogoInfo
from service.party.transaction import Transaction

LOGO_FIELD = b"logo"
MAX_LOGO_BYTES = 2**20
MAX_LOGO_PIXELS = 10_000_000

# Pillow calls a camera's JPEG that holds a second picture MPO.
_MEDIA_TYPES = {"PNG": "image/png", "JPEG": "image/jpeg", "MPO": "image/jpeg", "WEBP": "image/webp"}
Image.MAX_IMAGE_PIXELS = None  # Our own limit is lower, and is checked before any pixel is read.


class Logo(NamedTuple):
    info: LogoInfo
    content: bytes


def read_logo(content: bytes) -> Logo:
    if len(content) > MAX_LOGO_BYTES:
        raise InvalidInput(
            f"A logo has at most {MAX_LOGO_BYTES // 2**20} MiB. Save a smaller copy.",
            f"标志图片最大 {MAX_LOGO_BYTES // 2**20} MiB。请另存一份小一些的。",
        )
    # Pillow decodes without the GIL, so in a real thread it holds up no other request.
    found = gevent.get_hub().threadpool.apply(_media_type, (content,))
    if isinstance(found, InvalidInput):
        raise found
    return Logo(LogoInfo(hashlib.sha256(content).hexdigest()[:16], found), content)


def set_logo(transaction: Transaction, logo: Logo | None) -> None:
    transaction.party = replace(transaction.party, logo=logo.info if logo else None)
    transaction.fields[LOGO_FIELD] = logo.content if logo else b""


def _media_type(content: bytes) -> str | InvalidInput:
    """It returns the error, since gevent would print one that a thread raises."""
    try:
        with Image.open(io.BytesIO(content), formats=["PNG", "JPEG", "WEBP"]) as image:
            if image.width * image.height > MAX_LOGO_PIXELS:
                return InvalidInput(
                    f"This picture is {image.width:,} by {image.height:,}, and a logo has at most "
                    f"{MAX_LOGO_PIXELS:,} pixels. Save a smaller copy.",
                    f"这张图片是 {image.width}×{image.height}，而标志最多 "
                    f"{MAX_LOGO_PIXELS // 10_000} 万像素。请另存一份小一些的。",
                )
            image.load()
            return _MEDIA_TYPES[image.format or ""]
    except UnidentifiedImageError:
        return InvalidInput(
            "This is not a PNG, JPEG or WebP picture. Save the logo as one of those.",
            "这不是 PNG、JPEG 或 WebP 图片。请把标志另存为其中一种。",
        )
    except (OSError, SyntaxError, ValueError):
        return InvalidInput(
            "This picture is damaged or cut short. Save it again.",
            "这张图片已损坏或不完整。请重新保存。",
        )
