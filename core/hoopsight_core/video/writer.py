"""Writes H.264 that plays in a browser."""

from contextlib import suppress
from fractions import Fraction
from pathlib import Path
from typing import Self

import av
import cv2
from av.video.reformatter import ColorRange, Colorspace

from hoopsight_core.types import Image

TIME_BASE = Fraction(1, 90_000)


class VideoWriter:
    """Each frame keeps its own time, so a variable frame rate survives."""

    def __init__(self, path: Path, width: int, height: int, fps: float) -> None:
        # 4:2:0 chroma needs even sides.
        self._padding = 0, height % 2, 0, width % 2
        self._container = av.open(f"file:{path}", "w", "mp4", options={"movflags": "+faststart"})
        options = {"preset": "superfast", "crf": "24", "bf": "0"}
        self._stream = self._container.add_stream(
            "libx264", Fraction(fps).limit_denominator(1001), options
        )
        self._stream.width, self._stream.height = width + width % 2, height + height % 2
        self._stream.time_base = self._stream.codec_context.time_base = TIME_BASE
        # OpenCV converts with BT.601, while players assume BT.709 for untagged HD video.
        self._stream.codec_context.colorspace = Colorspace.ITU601
        self._stream.codec_context.color_range = ColorRange.MPEG
        self._stream.thread_type = "FRAME"
        self._frame_ticks = round(1 / (fps * TIME_BASE))
        self._last_pts = -1

    def __enter__(self) -> Self:
        return self

    def __exit__(self, failure: type[BaseException] | None, *_: object) -> None:
        if failure:
            with suppress(OSError, av.FFmpegError):
                self._container.close()
            return
        with self._container:
            self._encode(None)

    def write(self, image: Image, time_s: float) -> None:
        if any(self._padding):
            image = cv2.copyMakeBorder(image, *self._padding, cv2.BORDER_REPLICATE)
        planes: Image = cv2.cvtColor(image, cv2.COLOR_RGB2YUV_I420)
        frame = av.VideoFrame.from_ndarray(planes, "yuv420p")
        self._last_pts = max(round(time_s / TIME_BASE), self._last_pts + 1)
        frame.pts, frame.time_base = self._last_pts, TIME_BASE
        self._encode(frame)

    def _encode(self, frame: av.VideoFrame | None) -> None:
        for packet in self._stream.encode(frame):
            packet.duration = self._frame_ticks  # or players drop the last frame
            self._container.mux(packet)
