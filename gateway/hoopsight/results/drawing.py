"""Draws results on frames."""

from bisect import bisect
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

import cv2
import numpy as np

from hoopsight.pipeline import FrameRows
from hoopsight.results.events import Shot
from hoopsight.results.summary import Summary
from hoopsight_core import boxes
from hoopsight_core.court import COURTS, Court
from hoopsight_core.court.drawing import mini_map
from hoopsight_core.skeleton import BONES
from hoopsight_core.types import NO_TEAM, Floats, Image, Kind, People
from hoopsight_core.video.frame import Frame, Geometry

Colour = tuple[int, int, int]

PALETTE: tuple[Colour, ...] = (
    *((86, 180, 233), (170, 240, 200), (240, 228, 66), (255, 121, 198), (150, 130, 255)),
    *((0, 229, 255), (178, 255, 89), (255, 171, 145), (224, 100, 251), (128, 203, 196)),
)
REFEREE, BALL, RIM, INK = (0, 205, 175), (255, 145, 0), (255, 70, 70), (15, 15, 15)
MIN_JOINT_SCORE = 0.3
TRAIL_S = 0.6
MADE, MISSED, CAPTION_S = (110, 230, 140), (235, 235, 235), (0.3, 1.8)
OUTCOME_NAMES = {"made": "Made", "missed": "Missed", "unknown": "Attempted"}
ZONE_NAMES = {
    "two": "two",
    "mid_range": "mid-range two",
    "three": "three",
    "free_throw": "free throw",
    "unknown": "shot",
}
MAP_SHARE = 0.2
MAX_SHOWN_PIXELS = 1920
_BONES = np.array(BONES)


@dataclass(frozen=True)
class Look:
    """How one video is drawn. A stream's kits are not known in advance, so it gets stock ones."""

    teams: Sequence[Colour] = ((255, 235, 130), (70, 150, 255))
    court: Court | None = None
    shots: Sequence[Shot] = ()

    @classmethod
    def of(cls, summary: Summary) -> Self:
        return cls(
            [team.colour for team in summary.teams],
            COURTS[summary.court] if summary.court else None,
            summary.shots,
        )

    def colour(self, track_id: int, kind: int, team: int | None) -> Colour:
        if kind == Kind.REFEREE:
            return REFEREE
        return (
            PALETTE[track_id % len(PALETTE)] if team in (None, NO_TEAM) else self.teams[team or 0]
        )

    def colours(self, people: People) -> list[Colour]:
        return list(map(self.colour, people.track_id, people.kind, people.team))


def label(track_id: int, kind: int, number: str | None) -> str:
    return f"Ref {track_id}" if kind == Kind.REFEREE else f"#{number}" if number else f"P{track_id}"


def draw_skeleton(image: Image, keypoints: Floats, colour: Colour, thickness: int) -> None:
    """Leaves out bones with a hidden end."""
    bones = keypoints[_BONES]
    seen = bones[(bones[..., 2] >= MIN_JOINT_SCORE).all(1), :, :2]
    lines = list(np.rint(seen * 4).astype(np.int32))
    # The dark edge keeps a skeleton visible on a kit of its own colour.
    cv2.polylines(image, lines, False, INK, thickness + 2, cv2.LINE_8, 2)
    cv2.polylines(image, lines, False, colour, thickness, cv2.LINE_AA, 2)


def zoomed(rows: FrameRows, zoom: float) -> FrameRows:
    return replace(
        rows,
        tracks=replace(rows.tracks, xyxy=rows.tracks.xyxy * zoom),
        objects=replace(rows.objects, xyxy=rows.objects.xyxy * zoom),
        poses=replace(rows.poses, keypoints=rows.poses.keypoints * (zoom, zoom, 1)),
    )


def draw_rows(image: Image, result: FrameRows, look: Look) -> Image:
    unit = max(image.shape[:2]) / 1280
    line, tracks = max(1, round(1.6 * unit)), result.tracks
    labels = map(label, tracks.track_id, tracks.kind, tracks.number)
    for xyxy, keypoints, colour, text in zip(
        tracks.xyxy, result.poses.keypoints, look.colours(tracks), labels, strict=True
    ):
        _box(image, xyxy, colour, max(1, round(unit)))
        draw_skeleton(image, keypoints, colour, line)
        _tag(image, text, xyxy, colour, unit)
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
    """Draws consecutive frames, adding the ball's trail and a mini-map."""

    def __init__(self) -> None:
        self._trail: deque[tuple[float, Floats]] = deque()

    def draw(self, frame: Frame, result: FrameRows, look: Look) -> Image:
        image, size = frame.image(), shown_size(frame.geometry)
        if size != image.shape[1::-1]:
            image, result = cv2.resize(image, size), zoomed(result, size[0] / image.shape[1])
        draw_rows(image, result, look)
        if look.court and np.isfinite(result.tracks.court_m).any():
            _inset_map(image, look.court, result.tracks.court_m, look.colours(result.tracks))
        if taken := bisect(look.shots, result.time_s, key=lambda shot: shot.release_s):
            _caption(image, look.shots[taken - 1], result.time_s)
        while self._trail and result.time_s - self._trail[0][0] > TRAIL_S:
            self._trail.popleft()
        for time_s, xyxy in self._trail:
            freshness = 1 - (result.time_s - time_s) / TRAIL_S
            radius = max(1, round(boxes.sizes(xyxy).mean() * 0.16 * freshness))
            cv2.circle(image, _pixel(boxes.centres(xyxy)), radius, BALL, cv2.FILLED, cv2.LINE_AA)
        self._trail.extend((result.time_s, xyxy) for xyxy in result.objects.of(Kind.BALL).xyxy)
        return image


def _inset_map(image: Image, court: Court, metres: Floats, colours: list[Colour]) -> None:
    """In the top left corner, which is usually the stands."""
    inset = mini_map(court, metres, colours, round(MAP_SHARE * max(image.shape)))
    corner = image[8 : 8 + inset.shape[0], 8 : 8 + inset.shape[1]]
    if corner.shape == inset.shape:
        corner[:] = cv2.addWeighted(inset, 0.85, corner, 0.15, 0)


def _caption(image: Image, shot: Shot, time_s: float) -> None:
    """Beside the mini-map, once the ball has arrived."""
    if shot.rim_s is not None and CAPTION_S[0] < time_s - shot.rim_s < CAPTION_S[1]:
        text = f"{OUTCOME_NAMES[shot.outcome]} {ZONE_NAMES[shot.zone]}"
        unit, colour = max(image.shape[:2]) / 700, MADE if shot.outcome == "made" else MISSED
        _tag(
            image, text, np.array([MAP_SHARE * max(image.shape) + 20, 8 + 16 * unit]), colour, unit
        )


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
