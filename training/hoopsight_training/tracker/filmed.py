"""Footage from pixels, as the shipped models see it. The simulator or hindsight says who is who."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.random import Generator

from hoopsight_core import boxes
from hoopsight_core.assignment import best_pairs
from hoopsight_core.court.motion import Thumbnail, as_affine, camera_motion
from hoopsight_core.looks import looks
from hoopsight_core.skeleton import JOINTS
from hoopsight_core.types import Detections, Floats, Image, Ints, Tracks
from hoopsight_detector import Detector
from hoopsight_pose import PoseEstimator
from hoopsight_tracker import BptnTracker, appearance, relink
from hoopsight_tracker.bptn.tracker import MIN_SCORE
from hoopsight_training.simulator import Renderer
from hoopsight_training.tracker.faults import Footage, Sighted

POSED_SCORE = 0.22
# Hindsight takes a track for a person if it lasts so long and scores so high.
REAL_S, REAL_SCORE = 0.4, 0.4
Describe = Callable[[Image, Floats], Floats]


@dataclass(frozen=True, eq=False)
class Still:
    """One frame. `looks` holds each kind of appearance vector, and `motion` (3, 3) leads to it."""

    people: Detections
    looks: dict[str, Floats]
    keypoints: Floats
    motion: Floats


@dataclass(frozen=True, eq=False)
class Film:
    """With the `person` of each still's boxes, or -1, and the `truth` (T, P, 4), NaN if unseen."""

    fps: float
    stills: Sequence[Still]
    person: Sequence[Ints]
    truth: Floats

    def footage(self, look: str, step: int = 1, first: int = 0) -> Footage:
        """Every `step`th still; a negative one runs backwards."""
        chosen = np.arange(first, len(self.stills), abs(step))[:: np.sign(step)]
        from_first = [np.eye(3)]
        for still in self.stills[1:]:
            from_first.append(still.motion @ from_first[-1])
        views = np.array(from_first)[np.append(chosen[0], chosen)]
        frames = []
        for index in chosen:
            seen = self.stills[index]
            vectors = appearance.looks(seen.looks[look], len(seen.people))
            frames.append(
                Sighted(**vars(seen.people), person=self.person[index], appearance=vectors)
            )
        motion = (views[1:] @ np.linalg.inv(views[:-1]))[:, :2]
        keypoints = [self.stills[index].keypoints for index in chosen]
        return Footage(self.fps / abs(step), frames, self.truth[chosen], True, motion, keypoints)

    def retold(self, look: str, posed: bool, rng: Generator) -> Footage:
        """Skipped frames make play harder to follow than it was when it was labelled."""
        step = int(rng.choice([1, 2, 2, 3]))
        footage = self.footage(look, step * int(rng.choice([-1, 1])), int(rng.integers(step)))
        return footage if posed else replace(footage, keypoints=None)


@dataclass(frozen=True)
class Watcher:
    """`describers` give kinds of appearance vector besides the "colours" that `analyze` uses."""

    detector: Detector
    pose: PoseEstimator
    describers: tuple[tuple[str, Describe], ...] = ()

    def watch(self, images: Iterable[Image]) -> list[Still]:
        stills, before = [], None
        for image in images:
            people = self.detector.detect(image).people
            people = people[people.score >= MIN_SCORE]
            posed = people.score >= POSED_SCORE
            keypoints = np.full((len(people), len(JOINTS), 3), np.nan)
            keypoints[posed] = self.pose.estimate(image, people.xyxy[posed])
            now = Thumbnail.of(image, people.xyxy[posed])
            motion: Floats | None = camera_motion(before, now) if before else None
            affine = np.eye(2, 3) if motion is None else as_affine(motion, *image.shape[1::-1])
            vectors = {
                n: of(image, people.xyxy) for n, of in (("colours", looks), *self.describers)
            }
            stills.append(Still(people, vectors, keypoints, np.vstack([affine, (0, 0, 1)])))
            before = now
        return stills

    def simulated(self, renderer: Renderer, times: Floats) -> Film:
        views = [renderer.view(time_s) for time_s in times]
        truth = np.full((len(times), len(views[0].keypoints), 4), np.nan)
        for row, view in zip(truth, views, strict=True):
            row[view.truth.people.track_id] = view.truth.people.xyxy
        return labelled(self.watch(view.image for view in views), 1 / (times[1] - times[0]), truth)


def labelled(stills: Sequence[Still], fps: float, truth: Floats) -> Film:
    persons = []
    for still, xyxy in zip(stills, truth, strict=True):
        rows, who = best_pairs(np.nan_to_num(boxes.iou(still.people.xyxy, xyxy)) - 0.45)
        persons.append(np.full(len(still.people), -1))
        persons[-1][rows] = who
    return Film(fps, stills, persons, truth)


def self_labelled(stills: Sequence[Still], fps: float) -> Film:
    """The shipped tracker and the offline pass say who is who."""
    tracker, found, vectors = BptnTracker(refine=False), [], []
    for index, still in enumerate(stills):
        colours = still.looks["colours"]
        found.append(tracker.update(still.people, index / fps, colours, still.motion[:2]))
        vectors.append(colours[tracker.detection_rows])
    rows, frame = Tracks.concat(found), np.repeat(np.arange(len(found)), list(map(len, found)))
    columns = frame / fps, rows.track_id, rows.xyxy, rows.score, rows.kind
    person = relink(*columns, appearance=np.concatenate(vectors))
    truth = np.full((len(stills), person.max(initial=0) + 1, 4), np.nan)
    for each in np.unique(person):
        own = np.flatnonzero(person == each)
        if len(own) >= REAL_S * fps and rows.score[own].mean() >= REAL_SCORE:
            span = np.arange(frame[own[0]], frame[own[-1]] + 1)
            edges = [np.interp(span, frame[own], edge) for edge in rows.xyxy[own].T]
            truth[span, each] = np.transpose(edges)
    return labelled(stills, fps, truth)
