"""Sources that FFmpeg reads: files, uploads and network streams."""

import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from itertools import chain, dropwhile
from pathlib import Path
from typing import Any

import av
import numpy as np
from av.container import InputContainer
from av.stream import Disposition

from hoopsight_core.errors import InputError
from hoopsight_core.types import Floats
from hoopsight_core.video.frame import DECODER_OPTIONS, MAX_PIXELS
from hoopsight_core.video.sources import Pictures, Source
from hoopsight_core.video.timing import CLOCK_RESET_S

# FFmpeg would draw any text file as a terminal session.
TEXT_FORMATS = {"tty", "bin", "xbin", "adf", "idf"}
# Formats that hold their own pictures. A playlist or a script would name other files.
SELF_CONTAINED_FORMATS = (
    "asf,avi,dv,flv,gif,h264,hevc,ivf,m4v,matroska,mjpeg,mov,mpeg,mpegts,mpegvideo,mxf,nut,obu,ogg,"
    "yuv4mpegpipe"
)
# Formats that stamp every picture. In others FFmpeg guesses, and guesses otherwise after a seek.
SEEKABLE_FORMATS = {"avi", "flv", "matroska", "mov", "mpegts"}
SEEK_LEADS_S = 0, 4, 32


class Recording(Source):
    """A file that FFmpeg reads, on disk or over HTTP."""

    def __init__(
        self, address: str, name: str, fps: float | None, timeout_s: float | None = None
    ) -> None:
        super().__init__(name, fps)
        self.repeatable = address.startswith("file:") and Path(address[5:]).is_file()
        self._address, self._timeout_s = address, timeout_s
        self._options = {"rtsp_transport": "tcp", "tls_verify": "1"}
        if fps:
            self._options["framerate"] = str(fps)  # read only by formats without timestamps
        self._promised_frames, self._promised_s = 0, 0.0

    def pictures(self) -> Pictures:
        count, first_s, last_s = 0, None, 0.0
        with self._open() as container:
            for picture in self._decode(self._packets(container)):
                count += 1
                if picture.time is not None:
                    first_s, last_s = picture.time if first_s is None else first_s, picture.time
                yield picture.time, picture
        self._check_length(count, None if first_s is None else last_s - first_s)

    def pictures_from(self, stamp: float) -> Pictures:
        # A format without an index lands near the target, and perhaps past its key frame.
        for lead_s in SEEK_LEADS_S:
            with self._open() as container:
                with suppress(av.FFmpegError):
                    container.seek(int((stamp - lead_s) * av.time_base))
                packets = dropwhile(lambda p: not p.is_keyframe, self._packets(container))
                if (key := next(packets, None)) is None or _stamp(key) > stamp:
                    continue
                pictures = self._decode(chain([key], packets))
                if (first := next(pictures, None)) and (first.time or 0) <= stamp:
                    yield from ((picture.time, picture) for picture in chain([first], pictures))
                    return
        yield from self.pictures()

    def stamps(self) -> Floats | None:
        if not self.repeatable:
            return None
        with self._open() as container:
            if container.format.name.partition(",")[0] not in SEEKABLE_FORMATS:
                return None
            stamps = np.fromiter((_stamp(p) for p in self._packets(container) if p.size), float)
        if np.isinf(stamps).any() or (np.diff(stamps) < -CLOCK_RESET_S).any():
            return None
        self._check_length(len(stamps), np.ptp(stamps))
        return stamps

    def container(self) -> InputContainer:
        return self._open()

    def stated_size(self) -> tuple[int, int]:
        """Width and height, as the header has them."""
        with self._open() as container:
            stream = _main_stream(container)
            return stream.width, stream.height

    def _check_length(self, count: int, length_s: float | None) -> None:
        if any(warning.startswith("The header promises") for warning in self.warnings):
            return
        if count < self._promised_frames:
            self.warn(f"The header promises {self._promised_frames} frames; {count} are there")
        elif length_s is not None and length_s < self._promised_s - 1:
            self.warn(f"The header promises {self._promised_s:.1f} s; {length_s:.1f} s are there")

    def _file(self) -> Any:
        return self._address

    def _open(self) -> InputContainer:
        started = time.monotonic()
        try:
            container = av.open(
                self._file(),
                "r",
                container_options=dict(self._options),
                timeout=self._timeout_s,
                metadata_errors="replace",
            )
        except av.FFmpegError as error:
            # RTSP reports a time-out as invalid data.
            if self._timeout_s and time.monotonic() - started >= self._timeout_s:
                raise InputError(f"{self.name} sent nothing for {self._timeout_s:g} s") from None
            raise InputError(f"{self.name} cannot be read as video: {error.strerror}") from None
        if container.format.name in TEXT_FORMATS or not _moving_streams(container):
            container.close()
            raise InputError(f"{self.name} holds no video")
        return container

    def _packets(self, container: InputContainer) -> Iterator[av.Packet]:
        stream = _main_stream(container)
        self.fps = float(stream.average_rate or stream.guessed_rate or self.fps)
        self.pixel_aspect = float(stream.sample_aspect_ratio or 1)
        self._promised_frames, self._promised_s = (
            stream.frames,
            (container.duration or 0) / av.time_base,
        )
        if not self.live:
            self.expected_frames = stream.frames or round(self._promised_s * self.fps) or None
        if stream.width * stream.height > MAX_PIXELS:
            raise InputError(f"{self.name} is larger than 8K")
        stream.thread_type, stream.codec_context.options = "AUTO", dict(DECODER_OPTIONS)
        try:
            yield from container.demux(stream)
        except av.FFmpegError as error:
            if not self.live:
                self.warn(f"Reading stopped early: {error.strerror}")

    def _decode(self, packets: Iterable[Any]) -> Iterator[av.VideoFrame]:
        for packet in packets:
            try:
                yield from packet.decode()
            except av.FFmpegError:
                self.warn("Damaged frames were skipped")


class Upload(Recording):
    """A stranger's file, which may lead FFmpeg to no other file or address."""

    def __init__(self, opener: Callable[[], Any], name: str, fps: float | None = None) -> None:
        super().__init__("", name, fps)
        self.repeatable, self._opener = True, opener
        self._options |= {"format_whitelist": SELF_CONTAINED_FORMATS, "protocol_whitelist": "none"}

    def _file(self) -> Any:
        return self._opener()


class LiveStream(Recording):
    """A camera. When it drops out it is called again, at growing intervals, for `patience_s`."""

    def __init__(self, address: str, name: str, timeout_s: float, patience_s: float) -> None:
        super().__init__(address, name, None, timeout_s)
        self.live, self._patience_s = True, patience_s

    def pictures(self) -> Pictures:
        container: InputContainer | None = self._open()
        latest_s, heard_at = 0.0, None
        while container:
            offset = None
            with container:
                for picture in self._decode(self._packets(container)):
                    now = time.monotonic()
                    stamp = now if picture.time is None else picture.time
                    if offset is None:  # the outage stays in the timeline as a gap
                        offset = latest_s + now - (heard_at or now) - stamp
                    latest_s, heard_at = stamp + offset, now
                    yield latest_s, picture
            container = self._reconnect(heard_at + self._patience_s) if heard_at else None

    def _reconnect(self, deadline: float) -> InputContainer | None:
        pause_s = 0.25
        while time.monotonic() + pause_s < deadline and not self.stopped.wait(pause_s):
            try:
                container = self._open()
            except InputError:
                pause_s = min(2 * pause_s, 4)
            else:
                self.warn("The stream dropped out and was reconnected")
                return container
        if not self.stopped.is_set():
            self.warn(f"The stream ended, and did not return within {self._patience_s:g} s")
        return None


def _stamp(packet: av.Packet) -> float:
    return np.inf if packet.pts is None else float(packet.pts * (packet.time_base or 0))


def _main_stream(container: InputContainer) -> av.VideoStream:
    return max(_moving_streams(container), key=lambda s: s.width * s.height)


def _moving_streams(container: InputContainer) -> list[av.VideoStream]:
    """Leaves out a music file's cover picture, and codecs that FFmpeg does not know."""
    videos = container.streams.video
    return [s for s in videos if s.codec_context and Disposition.attached_pic not in s.disposition]
