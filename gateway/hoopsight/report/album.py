"""Collects the report's pictures while frames pass, in bounded memory."""

from dataclasses import dataclass

import numpy as np

from hoopsight.pipeline import FrameResult
from hoopsight.results.drawing import draw_result, draw_skeleton, track_colour
from hoopsight_core import boxes
from hoopsight_core.images import encode_jpeg, resample
from hoopsight_pose.crops import crop_regions

MOMENTS = 6
MOMENT_PIXELS = 960
PORTRAIT_SIZE = 144, 192
MAX_PORTRAITS = 300
PORTRAIT_INTERVAL_S = 0.5


@dataclass
class _Portrait:
    jpeg: bytes = b""
    clarity: float = 0.0
    frames: int = 0


class Album:
    """Evenly spaced annotated frames, and the clearest picture of each long track."""

    def __init__(self) -> None:
        self._moments: list[tuple[float, bytes]] = []
        self._spacing_s = 0.4
        self._portraits: dict[int, _Portrait] = {}
        self._portraits_due_s = 0.0

    @property
    def moments(self) -> list[tuple[float, bytes]]:
        chosen = np.linspace(0, len(self._moments) - 1, min(MOMENTS, len(self._moments)))
        return [self._moments[round(index)] for index in chosen]

    def portrait(self, track_id: int) -> bytes:
        return self._portraits.get(track_id, _Portrait()).jpeg

    def add(self, result: FrameResult) -> None:
        if not self._moments or result.time_s >= self._moments[-1][0] + self._spacing_s:
            self._add_moment(result)
        ids = result.tracks.track_id.tolist()
        for track_id in ids:
            self._portraits.setdefault(track_id, _Portrait()).frames += 1
        if result.time_s >= self._portraits_due_s or not all(map(self.portrait, ids)):
            self._portraits_due_s = result.time_s + PORTRAIT_INTERVAL_S
            self._improve_portraits(result)
        if len(self._portraits) > MAX_PORTRAITS:
            longest = sorted(self._portraits, key=lambda i: -self._portraits[i].frames)
            self._portraits = {
                i: self._portraits[i] for i in {*longest[: MAX_PORTRAITS // 2], *ids}
            }

    def _add_moment(self, result: FrameResult) -> None:
        image = draw_result(result)
        size = np.array(image.shape[1::-1])
        width, height = np.ceil(size * min(1, MOMENT_PIXELS / size.max())).astype(int)
        small = resample(image, np.array([0, 0, *size], float), width, height)
        self._moments.append((result.time_s, encode_jpeg(small, 80)))
        # The length is not known in advance, so the spacing doubles whenever the album is full.
        if len(self._moments) > 2 * MOMENTS:
            self._moments, self._spacing_s = self._moments[::2], self._spacing_s * 2

    def _improve_portraits(self, result: FrameResult) -> None:
        tracks, image = result.tracks, None
        alone = 1 / boxes.coverage(tracks.xyxy, tracks.xyxy).sum(1)
        clarity = tracks.score * alone * result.poses.keypoints[..., 2].mean(1) + 1e-6
        for row, region in enumerate(crop_regions(tracks.xyxy, *PORTRAIT_SIZE)):
            portrait = self._portraits[int(tracks.track_id[row])]
            if clarity[row] <= 1.1 * portrait.clarity:
                continue
            image = result.image() if image is None else image
            crop = resample(image, region, *PORTRAIT_SIZE)
            keypoints = result.poses.keypoints[row].copy()
            keypoints[:, :2] = (keypoints[:, :2] - region[:2]) * PORTRAIT_SIZE / boxes.sizes(region)
            draw_skeleton(crop, keypoints, track_colour(tracks.track_id[row], tracks.kind[row]), 1)
            portrait.jpeg, portrait.clarity = encode_jpeg(crop, 82), clarity[row]
