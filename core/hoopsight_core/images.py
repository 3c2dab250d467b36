"""Still images: finding, reading and resampling them."""

import re
from pathlib import Path

import cv2
import numpy as np

from hoopsight_core.errors import InputError
from hoopsight_core.types import Floats, Image

SUFFIXES = {".jpg", ".jpeg", ".png", ".bmp", ".tif", ".tiff", ".webp"}
GREY = (114, 114, 114)


def list_images(folder: Path) -> list[Path]:
    """The folder's images in counting order, so that `2.jpg` comes before `10.jpg`."""

    def counting_order(path: Path) -> list[int | str]:
        return [int(p) if p.isdecimal() else p.lower() for p in re.split(r"(\d+)", path.name)]

    found = (p for p in folder.iterdir() if p.suffix.lower() in SUFFIXES and p.name[0] != ".")
    return sorted(found, key=counting_order)


def read_image(path: Path) -> Image:
    """Upright RGB pixels."""
    try:
        data = path.read_bytes()
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}") from None
    return decode_image(data, str(path))


def decode_image(data: bytes, name: str = "The picture") -> Image:
    image = cv2.imdecode(np.frombuffer(data, np.uint8), cv2.IMREAD_COLOR_RGB) if data else None
    if image is None:
        raise InputError(f"{name} is not a readable image")
    return image


def encode_jpeg(image: Image, quality: int = 90) -> bytes:
    bgr = cv2.cvtColor(image, cv2.COLOR_RGB2BGR)
    return cv2.imencode(".jpg", bgr, [cv2.IMWRITE_JPEG_QUALITY, quality])[1].tobytes()


def resample(image: Image, region: Floats, width: int, height: int) -> Image:
    """The `region` (x1, y1, x2, y2) at the given size, grey where it leaves the image."""
    left, top = np.floor(region[:2]).astype(int).clip(0)
    right, bottom = np.ceil(region[2:]).astype(int).clip(0)
    source = image[top:bottom, left:right]
    if source.size == 0:
        return np.full((height, width, 3), GREY, np.uint8)
    step = (region[2:] - region[:2]) / (width, height)
    origin = region[:2] - (left, top)
    # Bilinear sampling skips pixels beyond a factor of two, which would lose a small ball.
    while step.min() >= 2 and min(source.shape[:2]) >= 2:
        source = source[: source.shape[0] // 2 * 2, : source.shape[1] // 2 * 2]
        source = cv2.resize(source, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
        step, origin = step / 2, origin / 2
    offset = origin + step / 2 - 0.5
    to_source = np.array([[step[0], 0, offset[0]], [0, step[1], offset[1]]])
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    return cv2.warpAffine(source, to_source, (width, height), flags=flags, borderValue=GREY)
