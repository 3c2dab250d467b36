"""Looks again at the play, closer, where a wide and sharp picture shows people very small.

At the detector's own scale it gives two such players one box, and their ids then change hands.
"""

import numpy as np

from hoopsight_core import boxes
from hoopsight_core.types import Bools, Detections, Floats, Image, Kind
from hoopsight_detector import Detector
from hoopsight_detector.stage import frame_input

SURE_SCORE, MIN_PEOPLE = 0.3, 4
SMALL, COMFORTABLE = 42, 85  # a person's height, in the detector's pixels
MIN_ZOOM = 2.0
ROOM_HEIGHTS, EDGE_HEIGHTS = 2.0, 0.1
SAME_PERSON = 0.5


def detect(detector: Detector, image: Image) -> Detections:
    found = detector.detect(image)
    window = play_window(found.people, image.shape[1], image.shape[0])
    if window is None:
        return found
    left, top, right, bottom = window.astype(int)
    close = detector.detect(image[top:bottom, left:right]).people
    close = Detections(close.xyxy + np.array([left, top] * 2), close.score, close.kind)
    # A side of the window cuts people off, unless it is the picture's own.
    outer = (window <= 0) | (window >= (np.inf, np.inf, *image.shape[1::-1]))
    bounds = np.where(outer, (-np.inf, -np.inf, np.inf, np.inf), window)
    close = close[_within(close.xyxy, bounds)]
    again = (boxes.iou(found.xyxy, close.xyxy) > SAME_PERSON).any(1) | _within(found.xyxy, bounds)
    return Detections.concat([close, found[~again | (found.kind > Kind.REFEREE)]])


def play_window(people: Detections, width: int, height: int) -> Floats | None:
    """The part of the picture, of its own shape, with most of them. None if that gains little."""
    xyxy, size = people.xyxy[people.score >= SURE_SCORE], np.array([width, height])
    if len(xyxy) < MIN_PEOPLE:
        return None
    region, input_width, _ = frame_input(width, height)
    shrunk, tall = region[2] / input_width, np.median(boxes.sizes(xyxy)[:, 1])
    if shrunk < MIN_ZOOM or tall / shrunk > SMALL:
        return None
    span = np.ptp(xyxy.reshape(-1, 2), axis=0) + 2 * ROOM_HEIGHTS * tall
    zoom = np.clip((size / span).min(), MIN_ZOOM, min(shrunk, COMFORTABLE * shrunk / tall))
    centres, reach = boxes.centres(xyxy), size / zoom / 2
    # Of the windows that have somebody at their left side, the one that holds the most.
    ahead = centres[:, 0] - centres[:, :1]
    held = (ahead >= 0) & (ahead <= 2 * (reach[0] - tall))
    group = centres[held[held.sum(1).argmax()]]
    centre = np.clip((group.min(0) + group.max(0)) / 2, reach, size - reach)
    return np.rint(boxes.around(centre, 2 * reach))


def _within(xyxy: Floats, bounds: Floats) -> Bools:
    margin = EDGE_HEIGHTS * boxes.sizes(xyxy)[:, 1]
    return np.hstack([xyxy[:, :2] - bounds[:2], bounds[2:] - xyxy[:, 2:]]).min(1) > margin
