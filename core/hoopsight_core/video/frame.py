"""A decoded frame, which becomes upright RGB only when its pixels are needed."""

import threading
from dataclasses import dataclass, field

import av
import cv2
from av.video.reformatter import VideoReformatter

from hoopsight_core.errors import InputError, TooLargeError
from hoopsight_core.types import Image

MAX_PIXELS = 8192 * 4608
# Decoders count their padding too. They refuse a larger picture before they make room for it.
DECODER_OPTIONS = {"max_pixels": str(MAX_PIXELS * 5 // 4)}
_TURNS = {90: cv2.ROTATE_90_COUNTERCLOCKWISE, 180: cv2.ROTATE_180, 270: cv2.ROTATE_90_CLOCKWISE}
_converters = threading.local()


@dataclass(frozen=True)
class Geometry:
    """The size at which a video is shown, and the counter-clockwise turn that makes it upright."""

    width: int
    height: int
    rotation_deg: int = 0

    @classmethod
    def of(cls, picture: av.VideoFrame, pixel_aspect: float = 1.0) -> "Geometry":
        rotation_deg = round(picture.rotation / 90) % 4 * 90
        size = round(picture.width * pixel_aspect), picture.height
        return cls(*(size[::-1] if rotation_deg % 180 else size), rotation_deg)


@dataclass(frozen=True)
class Frame:
    """`time_s` counts from the first frame. Pixels stay in the decoder's compact format."""

    index: int
    time_s: float
    geometry: Geometry
    picture: av.VideoFrame = field(repr=False)

    def image(self) -> Image:
        """A new (height, width, 3) array of upright RGB with square pixels."""
        if not hasattr(_converters, "to_rgb"):
            _converters.to_rgb = VideoReformatter()
        rgb = _converters.to_rgb.reformat(self.picture, format="rgb24", threads=1)
        image = rgb.to_ndarray().copy() if rgb is self.picture else rgb.to_ndarray()
        if self.picture.interlaced_frame:
            image = image[::2]  # one field is one instant; two leave combs on a moving player
        if self.geometry.rotation_deg:
            image = cv2.rotate(image, _TURNS[self.geometry.rotation_deg])
        size = self.geometry.width, self.geometry.height
        return image if image.shape[1::-1] == size else cv2.resize(image, size)


def check_size(name: str, width: int, height: int, max_pixels: int) -> None:
    if width * height > max_pixels:
        raise TooLargeError(f"{name} is {width}x{height}, over the limit of {max_pixels:,} pixels")


def decode_jpeg(data: bytes, max_pixels: int) -> tuple[Geometry, av.VideoFrame]:
    decoder = av.CodecContext.create("mjpeg", "r")
    decoder.options = dict(DECODER_OPTIONS)
    try:
        [picture] = decoder.decode(av.Packet(data))
    except (av.FFmpegError, ValueError):
        raise InputError("A frame is not a JPEG of up to 8K") from None
    check_size("A frame", picture.width, picture.height, max_pixels)
    return Geometry.of(picture), picture
