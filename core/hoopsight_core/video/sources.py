"""Where pictures come from: a file, a folder of images or a network stream."""

import threading
import time
from collections.abc import Generator, Iterator
from pathlib import Path
from urllib.parse import urlsplit

import av
from av.container import InputContainer
from av.stream import Disposition

from hoopsight_core.errors import InputError
from hoopsight_core.images import list_images, read_image

DEFAULT_FPS = 30.0
LIVE_SCHEMES = {"rtsp", "rtsps", "rtmp", "rtmps", "srt", "udp", "tcp"}
# FFmpeg would draw any text file as a terminal session.
TEXT_FORMATS = {"tty", "bin", "xbin", "adf", "idf"}
Pictures = Generator[tuple[float | None, av.VideoFrame], None, None]


class Source:
    """Gives pictures with raw timestamps. Header values are known from the first picture on."""

    def __init__(self, name: str, fps: float | None) -> None:
        self.name = name
        self.live = False
        self.fps = fps or DEFAULT_FPS
        self.expected_frames: int | None = None
        self.pixel_aspect = 1.0
        self.warnings: list[str] = []
        self.stopped = threading.Event()

    def pictures(self) -> Pictures:
        raise NotImplementedError

    def warn(self, message: str) -> None:
        if message not in self.warnings:
            self.warnings.append(message)


class ImageFolder(Source):
    def __init__(self, folder: Path, fps: float | None) -> None:
        super().__init__(folder.resolve().name, fps)
        self._paths = list_images(folder)
        self.expected_frames = len(self._paths)
        if not self._paths:
            raise InputError(f"{folder} holds no images")
        if fps is None:
            self.warn(f"Images have no timestamps, so {DEFAULT_FPS:g} fps is assumed: set --fps")

    def pictures(self) -> Pictures:
        shape = None
        for index, path in enumerate(self._paths):
            image = read_image(path)
            if image.shape != (shape := shape or image.shape):
                raise InputError(f"{path} differs in size from {self._paths[0].name}")
            yield index / self.fps, av.VideoFrame.from_ndarray(image, "rgb24")


class Recording(Source):
    """A file that FFmpeg reads once, on disk or over HTTP."""

    def __init__(self, address: str, name: str, fps: float | None, timeout_s: float) -> None:
        super().__init__(name, fps)
        self._address, self._timeout_s, self._given_fps = address, timeout_s, fps
        self._promised_frames, self._promised_s = 0, 0.0

    def pictures(self) -> Pictures:
        count, first_s, last_s = 0, None, 0.0
        with self._open() as container:
            for picture in self._decode(container):
                count += 1
                if picture.time is not None:
                    first_s, last_s = picture.time if first_s is None else first_s, picture.time
                yield picture.time, picture
        if count < self._promised_frames:
            self.warn(f"The header promises {self._promised_frames} frames; {count} decode")
        elif first_s is not None and (length_s := last_s - first_s) < self._promised_s - 1:
            self.warn(f"The header promises {self._promised_s:.1f} s; {length_s:.1f} s decode")

    def _open(self) -> InputContainer:
        options = {"rtsp_transport": "tcp", "tls_verify": "1"}
        if self._given_fps:
            options["framerate"] = str(self._given_fps)  # read only by formats without timestamps
        local, started = self._address.startswith("file:"), time.monotonic()
        try:
            container = av.open(
                self._address,
                container_options=options,
                timeout=None if local else self._timeout_s,
                metadata_errors="replace",
            )
        except av.FFmpegError as error:
            # RTSP reports a time-out as invalid data.
            if not local and time.monotonic() - started >= self._timeout_s:
                raise InputError(f"{self.name} sent nothing for {self._timeout_s:g} s") from None
            raise InputError(f"{self.name} cannot be read as video: {error.strerror}") from None
        if container.format.name in TEXT_FORMATS or not _moving_streams(container):
            container.close()
            raise InputError(f"{self.name} holds no video")
        return container

    def _decode(self, container: InputContainer) -> Iterator[av.VideoFrame]:
        stream = max(_moving_streams(container), key=lambda s: s.width * s.height)
        self.fps = float(stream.average_rate or stream.guessed_rate or self.fps)
        self.pixel_aspect = float(stream.sample_aspect_ratio or 1)
        self._promised_frames, self._promised_s = (
            stream.frames,
            (container.duration or 0) / av.time_base,
        )
        if not self.live:
            self.expected_frames = stream.frames or round(self._promised_s * self.fps) or None
        stream.thread_type = "AUTO"
        try:
            for packet in container.demux(stream):
                try:
                    yield from packet.decode()
                except av.InvalidDataError:
                    self.warn("Damaged frames were skipped")
        except av.FFmpegError as error:
            if not self.live:
                self.warn(f"Reading stopped early: {error.strerror}")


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
                for picture in self._decode(container):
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


def _moving_streams(container: InputContainer) -> list[av.VideoStream]:
    """Leaves out a music file's cover picture, and codecs that FFmpeg does not know."""
    videos = container.streams.video
    return [s for s in videos if s.codec_context and Disposition.attached_pic not in s.disposition]


def choose_source(
    where: str | Path, fps: float | None, timeout_s: float, patience_s: float
) -> Source:
    if isinstance(where, str) and "://" in where:
        url = urlsplit(where)
        # Passwords and tokens stay out of messages and results.
        name = f"{url.scheme}://{url.netloc.rpartition('@')[2]}"
        if url.scheme in LIVE_SCHEMES:
            return LiveStream(where, name, timeout_s, patience_s)
        if url.scheme in ("http", "https"):
            return Recording(where, f"{name}/{Path(url.path).name}", fps, timeout_s)
        raise InputError(f"{url.scheme}:// addresses are not supported")
    path = Path(where)
    if not path.exists():
        raise InputError(f"{path} does not exist")
    if path.is_dir():
        return ImageFolder(path, fps)
    return Recording(f"file:{path}", path.name, fps, timeout_s)
