"""Chooses the report's pictures from the album, and draws the final results on them."""

from collections.abc import Iterable
from pathlib import Path

import numpy as np

from hoopsight.pipeline import FrameRows
from hoopsight.report.album import MOMENTS, Picture
from hoopsight.results.drawing import Look, draw_rows, draw_skeleton, zoomed
from hoopsight.results.summary import Summary
from hoopsight.results.tables import Playback
from hoopsight_core.images import decode_image, encode_jpeg


class Gallery:
    """JPEGs of evenly spaced `moments`, with their times, and `portraits` of the given tracks."""

    def __init__(
        self, folder: Path, summary: Summary, pictures: Iterable[Picture], track_ids: set[int]
    ) -> None:
        self.moments: list[tuple[float, bytes]] = []
        self.portraits: dict[int, bytes] = {}
        playback, look = Playback(folder), Look.of(summary)
        for picture in _choose(pictures, summary.duration_s, track_ids):
            jpeg = _draw(picture, playback.at(0, picture.time_s), look)
            if picture.track_id is None:
                self.moments.append((picture.time_s, jpeg))
            else:
                self.portraits[picture.track_id] = jpeg


def _choose(pictures: Iterable[Picture], duration_s: float, track_ids: set[int]) -> list[Picture]:
    """The first moment of each part of the video, and each track's clearest portrait, by time."""
    moments: dict[int, Picture] = {}
    portraits: dict[int, Picture] = {}
    for picture in pictures:
        if picture.track_id is None:
            moments.setdefault(int(picture.time_s / duration_s * MOMENTS), picture)
        elif picture.track_id in track_ids:
            rivals = portraits.get(picture.track_id, picture), picture
            portraits[picture.track_id] = max(rivals, key=lambda rival: rival.clarity)
    return sorted([*moments.values(), *portraits.values()], key=lambda picture: picture.time_s)


def _draw(picture: Picture, rows: FrameRows, look: Look) -> bytes:
    image, (left, top, right, _) = decode_image(picture.jpeg), picture.region
    zoom = image.shape[1] / (right - left)
    if picture.track_id is None:
        draw_rows(image, zoomed(rows, zoom), look)
    for row in np.flatnonzero(rows.tracks.track_id == picture.track_id):
        keypoints = (rows.poses.keypoints[row] - (left, top, 0)) * (zoom, zoom, 1)
        draw_skeleton(image, keypoints, look.colours(rows.tracks)[row], 1)
    return encode_jpeg(image, 82)
