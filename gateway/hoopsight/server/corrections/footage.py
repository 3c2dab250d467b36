"""An upload as MP4 in which a frame's time is its `time_s` in the tables."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing
from heapq import merge
from itertools import islice, pairwise
from pathlib import Path
from typing import Any, NamedTuple

import av
import cv2

from hoopsight.results.drawing import shown_size
from hoopsight_core.errors import InputError
from hoopsight_core.video.reader import Video
from hoopsight_core.video.recordings import Recording, Upload
from hoopsight_core.video.writer import VideoWriter

BROWSER_CODECS, BROWSER_SOUND = {"h264", "hevc", "vp9", "av1"}, {"aac", "mp3"}
PROBED_FRAMES, SAME_TIME_S = 8, 0.002
OnTime = Callable[[float], None]


class Probe(NamedTuple):
    playable: bool  # its pictures are, in some browsers, and their stamps are in order
    as_it_is: bool  # and so is the file
    origin_s: float


class Footage(Upload):
    def probe(self) -> Probe:
        """From the header and the first frames, so that a long file takes no longer."""
        with closing(self.pictures()) as pictures:
            stamps, first = zip(*islice(pictures, PROBED_FRAMES), strict=True)
        with self._open() as container:
            codecs = list(map(_codec, container.streams.video))
            is_mp4 = container.format.name.startswith("mov")
        playable = (
            len(codecs) == 1
            and codecs[0] in BROWSER_CODECS
            and None not in stamps
            and all(before < after for before, after in pairwise(stamps))
            and not first[0].interlaced_frame
        )
        origin_s = min(stamp or 0.0 for stamp in stamps)
        return Probe(playable, playable and is_mp4 and abs(origin_s) < SAME_TIME_S, origin_s)

    def repack(self, out: Path, on_time: OnTime) -> None:
        """The same pictures, starting at 0."""
        if not (probe := self.probe()).playable or self.stamps() is None:
            raise InputError("Browsers cannot play these pictures as they are: use encoded.mp4")
        self._pack(self, probe.origin_s, out, on_time)

    def encode(self, out: Path, on_time: OnTime) -> None:
        """H.264 of the upright frames that were analysed."""
        silent = out.with_suffix(".silent")
        with Video(self) as video:
            size = shown_size(video.geometry)
            with VideoWriter(silent, *size, self.fps) as writer:
                for frame in video:
                    image = cv2.resize(frame.image(), size, interpolation=cv2.INTER_AREA)
                    writer.write(image, frame.time_s)
                    on_time(frame.time_s)
        try:
            self._pack(Recording(f"file:{silent}", self.name, None), 0, out, on_time)
        except av.FFmpegError:  # sound whose clock jumps
            silent.replace(out)

    def _pack(self, pictures: Recording, origin_s: float, out: Path, on_time: OnTime) -> None:
        """With this file's sound, if MP4 takes that as it is."""
        with ExitStack() as files:
            video, sound = (files.enter_context(source._open()) for source in (pictures, self))
            target = files.enter_context(
                av.open(f"file:{out}", "w", "mp4", options={"movflags": "+faststart"})
            )
            tracks: list[tuple[Any, Any, float]] = [(video, video.streams.video[0], origin_s)]
            for stream in sound.streams.audio[:1]:
                if _codec(stream) in BROWSER_SOUND:
                    tracks.append((sound, stream, self.probe().origin_s))
            copies = [
                _shifted(*track, target.add_stream_from_template(track[1], opaque=True))
                for track in tracks
            ]
            for time_s, packet in merge(*copies, key=lambda pair: pair[0]):
                target.mux(packet)
                on_time(time_s)


def _codec(stream: Any) -> str | None:
    return stream.codec_context.codec.canonical_name if stream.codec_context else None


def _shifted(container: Any, stream: Any, origin_s: float, to: Any) -> Iterator[tuple[float, Any]]:
    ticks = round(origin_s / stream.time_base)
    for packet in container.demux(stream):
        if packet.size and packet.pts is not None:
            packet.pts -= ticks
            packet.dts = None if packet.dts is None else packet.dts - ticks
            time_s, packet.stream = float(packet.pts * stream.time_base), to
            yield time_s, packet
