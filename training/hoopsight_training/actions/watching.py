"""Finds the player and the ball in a clip that is already cropped to that player."""

from pathlib import Path

import numpy as np

from hoopsight_core import boxes
from hoopsight_core.passage import Passage
from hoopsight_core.types import NO_TEAM, Detections, Floats, Kind
from hoopsight_core.video.reader import Video
from hoopsight_detector import Detector
from hoopsight_pose import PoseEstimator

MIN_BALL_SCORE = 0.3  # as in the pipeline
LOOKS = 1.0, 1.5  # the sides of the squares that the detector sees, in sides of the picture


def watch_crop(path: Path, detector: Detector, pose: PoseEstimator) -> Passage:
    """The player is the one who best fills the middle, and keeps doing so."""
    with Video(path) as video:
        times, images = zip(*((frame.time_s, frame.image()) for frame in video), strict=True)
    count, size = len(images), np.array(images[0].shape[1::-1])
    squares = boxes.around(size / 2, size.max() * np.array(LOOKS)[:, None])
    found = [Detections.concat(detector.detect_windows(image, squares)) for image in images]
    xyxy = _follow([seen.people for seen in found], boxes.around(size / 2, size * (0.6, 0.75)))
    balls = np.full((count, 1, 4), np.nan, np.float32)
    for row, ball in enumerate(seen.of(Kind.BALL) for seen in found):
        if ball.score.max(initial=0) >= MIN_BALL_SCORE:
            balls[row] = ball.xyxy[ball.score.argmax()]
    return Passage(
        size=(size[0], size[1]),
        court=None,
        time_s=np.array(times),
        frame=np.arange(count),
        track_id=np.zeros(1, int),
        team=np.full(1, NO_TEAM),
        xyxy=xyxy,
        keypoints=np.array(list(map(pose.estimate, images, xyxy))),
        posed=np.ones((count, 1), bool),
        court_m=np.full((count, 1, 2), np.nan, np.float32),
        balls=balls,
        ball_seen=np.isfinite(balls[..., 0]),
        rims=np.empty((count, 0, 4), np.float32),
    )


def _follow(people: list[Detections], expected: Floats) -> Floats:
    """(T, 1, 4) from the frame in which the player is clearest, forwards and backwards."""

    def merit(seen: Detections, box: Floats) -> Floats:
        return boxes.iou(seen.xyxy, box[None])[:, 0] * seen.score**0.5

    start = int(np.argmax([merit(seen, expected).max(initial=0) for seen in people]))
    xyxy = np.empty((len(people), 1, 4), np.float32)
    for rows in (range(start, len(people)), range(start, -1, -1)):
        box = expected
        for row in rows:
            if (fit := merit(people[row], box)).max(initial=0) > 0.1:
                box = people[row].xyxy[fit.argmax()]
            xyxy[row] = box
    return xyxy
