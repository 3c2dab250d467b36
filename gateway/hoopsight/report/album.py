"""Collects pictures for the report while frames pass, in bounded memory.

Nothing is drawn on them yet, because track ids are final only when the whole video has been seen.
"""

from collections import Counter
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq

from hoopsight.pipeline import FrameResult
from hoopsight_core import boxes
from hoopsight_core.images import encode_jpeg, resample
from hoopsight_core.types import Floats, Image
from hoopsight_pose.crops import crop_regions

ALBUM = "album.parquet"
MOMENTS = 6
MOMENT_PIXELS = 960
PORTRAIT_SIZE = 144, 192
MAX_PORTRAITS = 600
PORTRAIT_INTERVAL_S, SPELL_S = 0.5, 3.0


@dataclass(frozen=True)
class Picture:
    """The `region` of a frame: all of it, or the portrait of one track."""

    time_s: float
    region: list[float]
    jpeg: bytes
    track_id: int | None = None
    clarity: float = 0.0


class Album:
    """Evenly spaced frames, and the clearest picture of each long track.

    A track has one for every few seconds, as the offline pass may find it to be several people.
    """

    def __init__(self) -> None:
        self._moments: list[Picture] = []
        self._spacing_s = 0.4
        self._portraits: dict[tuple[int, int], Picture] = {}
        self._frames = Counter[int]()
        self._portraits_due_s = 0.0

    def add(self, result: FrameResult) -> None:
        if not self._moments or result.time_s >= self._moments[-1].time_s + self._spacing_s:
            self._add_moment(result)
        ids = result.tracks.track_id.tolist()
        if result.time_s >= self._portraits_due_s or not self._frames.keys() >= set(ids):
            self._portraits_due_s = result.time_s + PORTRAIT_INTERVAL_S
            self._improve_portraits(result)
        self._frames.update(ids)
        if len(self._portraits) > MAX_PORTRAITS:
            self._thin_out()

    def write(self, folder: Path) -> None:
        pictures = [*self._moments, *self._portraits.values()]
        pq.write_table(pa.Table.from_pylist(list(map(vars, pictures))), folder / ALBUM)

    def _add_moment(self, result: FrameResult) -> None:
        self._moments.append(moment(result.time_s, result.image()))
        # The length is not known in advance, so the spacing doubles whenever the album is full.
        if len(self._moments) > 2 * MOMENTS:
            self._moments, self._spacing_s = self._moments[::2], self._spacing_s * 2

    def _improve_portraits(self, result: FrameResult) -> None:
        tracks, image = result.tracks, None
        alone = 1 / boxes.coverage(tracks.xyxy, tracks.xyxy).sum(1).clip(1)
        clarities = tracks.score * alone * result.poses.keypoints[..., 2].mean(1)
        for track_id, clarity, xyxy in zip(
            tracks.track_id.tolist(), clarities.tolist(), tracks.xyxy, strict=True
        ):
            key = track_id, int(result.time_s / SPELL_S)
            if key not in self._portraits or clarity > 1.1 * self._portraits[key].clarity:
                image = result.image() if image is None else image
                self._portraits[key] = portrait(result.time_s, image, xyxy, track_id, clarity)

    def _thin_out(self) -> None:
        """Keeps one portrait of each of the longest tracks."""
        self._frames = Counter(dict(self._frames.most_common(MAX_PORTRAITS // 4)))
        rising = sorted(self._portraits, key=lambda key: self._portraits[key].clarity)
        clearest = {key[0]: key for key in rising if key[0] in self._frames}
        self._portraits = {key: self._portraits[key] for key in clearest.values()}


def moment(time_s: float, image: Image) -> Picture:
    size = np.array(image.shape[1::-1])
    width, height = np.ceil(size * min(1, MOMENT_PIXELS / size.max())).astype(int)
    return Picture(time_s, *_cut(image, np.array([0, 0, *size], float), width, height))


def portrait(time_s: float, image: Image, xyxy: Floats, track_id: int, clarity: float) -> Picture:
    [region] = crop_regions(xyxy[None], *PORTRAIT_SIZE)
    return Picture(time_s, *_cut(image, region, *PORTRAIT_SIZE), track_id, clarity)


def read_album(folder: Path) -> list[Picture]:
    with pq.ParquetFile(folder / ALBUM) as file:
        return [Picture(**row) for row in file.read().to_pylist()]


def _cut(image: Image, region: Floats, width: int, height: int) -> tuple[list[float], bytes]:
    return region.tolist(), encode_jpeg(resample(image, region, width, height), 94)
