"""Pictures of a shot's phases, with the skeleton and the wrist's path drawn on them."""

from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager
from math import inf
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np
import pyarrow.parquet as pq

from hoopsight.results.drawing import MIN_JOINT_SCORE, draw_skeleton
from hoopsight.results.events import Shot
from hoopsight.results.form import Form
from hoopsight.results.tables import from_table, table_path
from hoopsight_core.images import encode_jpeg, resample
from hoopsight_core.skeleton import JOINT
from hoopsight_core.types import Floats, Image
from hoopsight_core.video.frame import Frame
from hoopsight_core.video.reader import PEEK_SLACK_S, Video

Peek = Callable[[float], Frame | None]
WIDTH, HEIGHT = 270, 405
FINISH_S, MARGIN = 0.15, 1.3
READ_ON_S = 5.0  # nearer than this, decoding on is cheaper than going back to a key frame
BODY, ARM, TRAIL, GROUND = (238, 240, 243), (255, 145, 0), (255, 225, 90), (24, 28, 34)


class KeyFrame(NamedTuple):
    phase: str
    caption: str
    jpeg: bytes


@contextmanager
def reading_on(video: Video) -> Iterator[Peek | None]:
    """Like `video.peek`, but several times cheaper for rising times. None for a stream."""
    frames: Generator[Frame, None, None] | None = None
    frame: Frame | None = None

    def read_from(time_s: float) -> Generator[Frame, None, None]:
        with Video(video.source) as again:
            yield from again.between(time_s, inf)

    def peek(time_s: float) -> Frame | None:
        nonlocal frames, frame
        earliest_s = time_s - PEEK_SLACK_S
        if not (frames and frame and -2 * PEEK_SLACK_S < earliest_s - frame.time_s < READ_ON_S):
            frames, frame = read_from(earliest_s), None
        if not frame or frame.time_s < earliest_s:
            frame = next((later for later in frames if later.time_s >= earliest_s), None)
        return frame

    try:
        yield peek if video.source.repeatable else None
    finally:
        if frames:
            frames.close()


def key_frames(
    folder: Path, slow_motion: float, shot: Shot, form: Form, peek: Peek | None
) -> list[KeyFrame]:
    """Without `peek`, the skeleton is drawn on a plain ground."""
    phases = form.phases
    finish_s = min(phases.release_s + FINISH_S / (form.pace or 1), phases.follow_through_s or 9)
    moments = [
        (
            shot.release_s + after_s * slow_motion,
            phase,
            "" if deg is None else f"{joint} {deg:.0f}°",
        )
        for phase, after_s, joint, deg in (
            ("Dip", phases.dip_s, "knee", form.knee_at_dip_deg),
            ("Set", phases.set_s, "elbow", form.elbow_at_set_deg),
            ("Release", phases.release_s, "elbow", form.elbow_at_release_deg),
            ("Follow-through", finish_s, "elbow", form.elbow_at_finish_deg),
        )
        if after_s is not None
    ]
    first_s, last_s = min(moments)[0] - 0.05, max(moments)[0] + 0.05
    own = [("track_id", "=", shot.track_id), ("time_s", ">=", first_s), ("time_s", "<=", last_s)]
    rows = pq.read_table(table_path(folder, "poses"), filters=[("camera", "=", 0), *own])
    time_s, keypoints = rows["time_s"].to_numpy(), from_table("poses", rows).keypoints
    seen = keypoints[keypoints[..., 2] >= MIN_JOINT_SCORE][:, :2]
    if len(seen) < 2:
        return []
    # One region for all phases, so that the dip and the jump show.
    half = max(np.ptp(seen[:, 1]), np.ptp(seen[:, 0]) * HEIGHT / WIDTH, 1) * MARGIN / 2
    centre, reach = (
        (seen.min(0) + seen.max(0)) / 2 - (0, half * 0.13),
        (half * WIDTH / HEIGHT, half),
    )
    region = np.r_[centre - reach, centre + reach]
    zoom = HEIGHT / (2 * half)
    drawn = (keypoints - (*region[:2], 0)) * (zoom, zoom, 1)
    pictures = []
    for moment_s, phase, caption in sorted(moments):
        row = int(abs(time_s - moment_s).argmin())
        if frame := peek and peek(float(time_s[row])):
            image = resample(frame.image(), region, WIDTH, HEIGHT)
        else:
            image = np.full((HEIGHT, WIDTH, 3), GROUND, np.uint8)
        _draw(image, drawn[: row + 1], form.hand)
        pictures.append(KeyFrame(phase, caption, encode_jpeg(image, 80)))
    return pictures


def _draw(image: Image, keypoints: Floats, hand: str) -> None:
    """The last of these poses, and where the wrist has been in all of them."""
    arm = [JOINT[f"{hand}_{part}"] for part in ("shoulder", "elbow", "wrist", "index")]
    wrist = keypoints[:, arm[2]]
    trail = np.rint(wrist[wrist[:, 2] >= MIN_JOINT_SCORE, :2]).astype(np.int32)
    cv2.polylines(image, [trail], False, TRAIL, 1, cv2.LINE_AA)
    draw_skeleton(image, keypoints[-1], BODY, 1)
    shooting = np.zeros_like(keypoints[-1])
    shooting[arm] = keypoints[-1, arm]
    draw_skeleton(image, shooting, ARM, 2)
