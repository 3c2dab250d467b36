"""Follows the ball and its handler at full rate, in small windows between key frames."""

from dataclasses import replace

import numpy as np

from hoopsight.pipeline.leads import MIN_CANDIDATE_SCORE
from hoopsight.pipeline.work import FrameResult, Work
from hoopsight_core import boxes
from hoopsight_core.types import Detections, Floats, Image, Ints, Kind, Tracks
from hoopsight_detector import Detector
from hoopsight_detector.stage import WINDOW, frame_input

MIN_SCORE = 0.3
WINDOW_DIAMETERS = 14  # a lone, small ball is looked for closer up than the whole frame shows it


def credible(detections: Detections) -> Detections:
    """The best ball, and those nearly as sure: a practice gym has several."""
    balls = detections.of(Kind.BALL)
    return balls[balls.score >= _least_credible(balls)]


def likely_balls(result: FrameResult) -> FrameResult:
    """Without the faint candidates, which only hindsight can use."""
    objects = result.objects
    keep = (objects.kind != Kind.BALL) | (objects.score >= _least_credible(objects.of(Kind.BALL)))
    return replace(result, objects=objects[keep])


def _least_credible(balls: Detections) -> float:
    return max(MIN_SCORE, 0.75 * balls.score.max(initial=0))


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


def search(work: Work, image: Image, detector: Detector) -> None:
    """Replaces the expected balls, and their handlers' interpolated boxes, with what is seen."""
    if not len(work.expected_balls):
        return
    people = work.people[:0] if work.key else work.people  # a key frame has seen them already
    nearest = [handlers(expected[None], people) for expected in work.expected_balls]
    windows = [
        _window(expected, work.people.xyxy[rows], image)
        for expected, rows in zip(work.expected_balls, nearest, strict=True)
    ]
    found = detector.detect_windows(image, np.array(windows))
    for rows, seen in zip(nearest, found, strict=True):
        for row in rows:
            work.people = _observe(work.people, row, seen.people)
    seen = Detections.concat([work.balls, *found])
    balls = seen.of(Kind.BALL)
    balls = balls[balls.score >= MIN_CANDIDATE_SCORE]
    work.balls = balls[boxes.merge_overlaps(balls.xyxy, balls.score, 0.1)[0]] if balls else balls
    _add_rims(work, seen.of(Kind.RIM))


def _add_rims(work: Work, rims: Detections) -> None:
    """A window may show a rim that is too faint in the whole frame."""
    new = ~boxes.intersections(rims.xyxy, work.rims.xyxy).any(1) & (rims.score >= MIN_SCORE)
    if new.any():
        best = rims[new][np.argsort(-rims.score[new])[:1]]
        seen = Tracks(**vars(best), interpolated=np.zeros(1, bool), track_id=np.full(1, -1))
        work.rims = Tracks.concat([work.rims, seen])


def _window(ball: Floats, handler: Floats, image: Image) -> Floats:
    """A square around both, at about the scale at which the detector sees the whole frame."""
    region, width, _ = frame_input(image.shape[1], image.shape[0])
    wanted = np.vstack([boxes.grow(ball, 4), boxes.grow(handler, 1.3)])
    extent = np.concatenate([wanted[:, :2].min(0), wanted[:, 2:].max(0)])
    usual, close = WINDOW * region[2] / width, WINDOW_DIAMETERS * boxes.sizes(ball).mean()
    side = max(usual if len(handler) else min(usual, close), boxes.sizes(extent).max())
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
