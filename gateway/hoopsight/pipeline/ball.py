"""Follows the ball and its handler at full rate, in small windows between key frames."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

import numpy as np

from hoopsight.pipeline.work import Work
from hoopsight_core import boxes
from hoopsight_core.types import Detections, Floats, Image, Ints, Kind, Tracks
from hoopsight_detector import Detector
from hoopsight_detector.stage import WINDOW, frame_input

MIN_SCORE = 0.3
MAX_WINDOWS = 3
MAX_DIAMETERS_PER_S = 90  # a hard pass, and a pan on top of it


def credible(detections: Detections) -> Detections:
    """The best ball, and those nearly as sure: a practice gym has several."""
    balls = detections.of(Kind.BALL)
    return balls[balls.score >= max(MIN_SCORE, 0.75 * balls.score.max(initial=0))]


def handlers(balls: Floats, people: Tracks) -> Ints:
    """Rows of the players who are nearest to each ball, if it is within their reach."""
    if not len(balls) or not len(people):
        return np.empty(0, int)
    heights = boxes.sizes(people.xyxy)[:, 1:]
    offset = abs(boxes.centres(balls)[:, None] - boxes.centres(people.xyxy))
    in_reach = (offset < boxes.sizes(people.xyxy) / 2 + 0.2 * heights).all(2)
    distance = np.linalg.norm(offset / heights * (2, 1), axis=2)
    distance[~in_reach | (people.kind != Kind.PLAYER)] = np.inf
    return distance.argmin(1)[np.isfinite(distance.min(1))]


def expect_between_keys(stream: Iterable[Work]) -> Iterator[Work]:
    """Tells each frame between two key frames where its balls should be."""
    held: list[Work] = []
    previous: Work | None = None
    for work in stream:
        held.append(work)
        if not work.key:
            continue
        if previous and len(held) > 1:
            span_s = work.real_s - previous.real_s
            start, end = _paths(_leads(previous), _leads(work), span_s)
            for between in held[:-1]:
                share = (between.real_s - previous.real_s) / span_s
                between.expected_balls = start + (end - start) * share
        yield from held
        held, previous = [], work


def _leads(key: Work) -> Floats:
    """Its balls, or else its best guess: a ball that a hand hides now shows again in a moment."""
    guesses = key.detections.of(Kind.BALL)
    return key.balls.xyxy if len(key.balls) else guesses.xyxy[np.argsort(-guesses.score)[:1]]


def _paths(before: Floats, after: Floats, span_s: float) -> tuple[Floats, Floats]:
    """Pairs each ball with its next sighting. One seen only once is expected to stay put."""
    paths, unpaired = [], list(after)
    for start in before:
        reach = MAX_DIAMETERS_PER_S * span_s * boxes.sizes(start).max()
        gaps = [np.linalg.norm(boxes.centres(end - start)) for end in unpaired]
        paired = min(gaps, default=np.inf) < reach
        paths.append((start, unpaired.pop(int(np.argmin(gaps))) if paired else start))
    ends = np.reshape([*paths, *zip(unpaired, unpaired, strict=True)], (-1, 2, 4))[:MAX_WINDOWS]
    return ends[:, 0], ends[:, 1]


def search(work: Work, image: Image, detector: Detector) -> None:
    """Replaces the expected balls, and their handlers' interpolated boxes, with what is seen."""
    if not len(work.expected_balls):
        return
    nearest = [handlers(expected[None], work.people) for expected in work.expected_balls]
    windows = [
        _window(expected, work.people.xyxy[rows], image)
        for expected, rows in zip(work.expected_balls, nearest, strict=True)
    ]
    found = detector.detect_windows(image, np.array(windows))
    for rows, seen in zip(nearest, found, strict=True):
        for row in rows:
            work.people = _observe(work.people, row, seen.people)
    balls = Detections.concat(found).of(Kind.BALL)
    kept, _ = boxes.merge_overlaps(balls.xyxy, balls.score, 0.1)
    work.balls = credible(balls[kept])


def _window(ball: Floats, handler: Floats, image: Image) -> Floats:
    """A square around both, at the scale at which the detector sees the whole frame or smaller."""
    region, width, _ = frame_input(image.shape[1], image.shape[0])
    wanted = np.vstack([boxes.grow(ball, 4), boxes.grow(handler, 1.3)])
    extent = np.concatenate([wanted[:, :2].min(0), wanted[:, 2:].max(0)])
    side = max(WINDOW * region[2] / width, boxes.sizes(extent).max())
    return boxes.around(boxes.centres(extent), np.full(2, side))


def _observe(people: Tracks, row: int, seen: Detections) -> Tracks:
    overlap = boxes.iou(people.xyxy, seen.xyxy)
    # A box that fits a neighbour better is the neighbour's.
    overlap = overlap[row] * (overlap[row] >= overlap.max(0))
    if overlap.max(initial=0) < 0.6:
        return people
    xyxy, score, interpolated = people.xyxy.copy(), people.score.copy(), people.interpolated.copy()
    best = overlap.argmax()
    # The expected box holds what the neighbouring frames say, as in `steadying`.
    xyxy[row] = (xyxy[row] + seen.xyxy[best]) / 2
    score[row], interpolated[row] = seen.score[best], False
    return replace(people, xyxy=xyxy, score=score, interpolated=interpolated)
