"""Draws results on frames."""

from collections import deque
from dataclasses import replace

import cv2
import numpy as np

from hoopsight.pipeline import FrameRows
from hoopsight_core import boxes
from hoopsight_core.skeleton import BONES
from hoopsight_core.types import Floats, Image, Kind
from hoopsight_core.video.frame import Frame, Geometry

Colour = tuple[int, int, int]

PALETTE: tuple[Colour, ...] = (
    *((86, 180, 233), (64, 224, 160), (240, 228, 66), (255, 121, 198), (150, 130, 255)),
    *((0, 229, 255), (178, 255, 89), (255, 171, 145), (224, 100, 251), (128, 203, 196)),
)
REFEREE, BALL, RIM, INK = (225, 225, 225), (255, 145, 0), (255, 70, 70), (15, 15, 15)
MIN_JOINT_SCORE = 0.3
TRAIL_S = 0.6
MAX_SHOWN_PIXELS = 1920
_BONES = np.array(BONES)


def track_colour(track_id: int, kind: int) -> Colour:
    return REFEREE if kind == Kind.REFEREE else PALETTE[track_id % len(PALETTE)]


def draw_skeleton(image: Image, keypoints: Floats, colour: Colour, thickness: int) -> None:
    """Leaves out bones with a hidden end."""
    bones = keypoints[_BONES]
    seen = bones[(bones[..., 2] >= MIN_JOINT_SCORE).all(1), :, :2]
    cv2.polylines(
        image, list(np.rint(seen * 4).astype(np.int32)), False, colour, thickness, cv2.LINE_AA, 2
    )


def zoomed(rows: FrameRows, zoom: float) -> FrameRows:
    return replace(
        rows,
        tracks=replace(rows.tracks, xyxy=rows.tracks.xyxy * zoom),
        objects=replace(rows.objects, xyxy=rows.objects.xyxy * zoom),
        poses=replace(rows.poses, keypoints=rows.poses.keypoints * (zoom, zoom, 1)),
    )


def draw_rows(image: Image, result: FrameRows) -> Image:
    unit = max(image.shape[:2]) / 1280
    line, tracks = max(1, round(1.6 * unit)), result.tracks
    for xyxy, track_id, kind, keypoints in zip(
        tracks.xyxy, tracks.track_id, tracks.kind, result.poses.keypoints, strict=True
    ):
        colour = track_colour(track_id, kind)
        _box(image, xyxy, colour, max(1, round(unit)))
        draw_skeleton(image, keypoints, colour, line)
        _tag(
            image, f"Ref {track_id}" if kind == Kind.REFEREE else f"P{track_id}", xyxy, colour, unit
        )
    for xyxy in result.objects.of(Kind.RIM).xyxy:
        _box(image, xyxy, RIM, line)
    for xyxy in result.objects.of(Kind.BALL).xyxy:
        radius = round(boxes.sizes(xyxy).mean() / 2 + 3 * unit)
        cv2.circle(image, _pixel(boxes.centres(xyxy)), radius, BALL, line, cv2.LINE_AA)
    return image


def shown_size(geometry: Geometry) -> tuple[int, int]:
    """The annotated video's size. Encoding 4K would cost more memory than the analysis."""
    zoom = min(1, MAX_SHOWN_PIXELS / max(geometry.width, geometry.height))
    return max(1, round(geometry.width * zoom)), max(1, round(geometry.height * zoom))


class Annotator:
    """Draws consecutive frames, adding the ball's trail."""

    def __init__(self) -> None:
        self._trail: deque[tuple[float, Floats]] = deque()

    def draw(self, frame: Frame, result: FrameRows) -> Image:
        image, size = frame.image(), shown_size(frame.geometry)
        if size != image.shape[1::-1]:
            image, result = cv2.resize(image, size), zoomed(result, size[0] / image.shape[1])
        draw_rows(image, result)
        while self._trail and result.time_s - self._trail[0][0] > TRAIL_S:
            self._trail.popleft()
        for time_s, xyxy in self._trail:
            freshness = 1 - (result.time_s - time_s) / TRAIL_S
            radius = max(1, round(boxes.sizes(xyxy).mean() * 0.16 * freshness))
            cv2.circle(image, _pixel(boxes.centres(xyxy)), radius, BALL, cv2.FILLED, cv2.LINE_AA)
        self._trail.extend((result.time_s, xyxy) for xyxy in result.objects.of(Kind.BALL).xyxy)
        return image


def _pixel(point: Floats) -> tuple[int, int]:
    return round(float(point[0])), round(float(point[1]))


def _box(image: Image, xyxy: Floats, colour: Colour, thickness: int) -> None:
    cv2.rectangle(image, _pixel(xyxy[:2]), _pixel(xyxy[2:]), colour, thickness)


def _tag(image: Image, text: str, xyxy: Floats, colour: Colour, unit: float) -> None:
    size, weight = max(0.33, 0.48 * unit), max(1, round(unit))
    (width, height), _ = cv2.getTextSize(text, cv2.FONT_HERSHEY_SIMPLEX, size, weight)
    left, bottom = _pixel(xyxy[:2])
    bottom = max(bottom, height + 4)
    cv2.rectangle(
        image, (left, bottom - height - 4), (left + width + 5, bottom), colour, cv2.FILLED
    )
    cv2.putText(
        image,
        text,
        (left + 3, bottom - 3),
        cv2.FONT_HERSHEY_SIMPLEX,
        size,
        INK,
        weight,
        cv2.LINE_AA,
    )
