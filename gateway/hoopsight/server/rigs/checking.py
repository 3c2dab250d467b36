"""Tests a rig's calibration and clocks on the people of its last seconds, as `analyze` does."""

from collections.abc import Sequence
from dataclasses import replace
from math import inf
from typing import Any

import numpy as np
from pydantic import BaseModel

from hoopsight.resources import NewRig, write_calibration
from hoopsight.server.options import scratch_folder
from hoopsight.server.rigs.feeds import Feed
from hoopsight.server.store.database import Connection, Database
from hoopsight_core.camera import Camera
from hoopsight_core.errors import InputError
from hoopsight_fusion import Rig, View
from hoopsight_fusion.calibration import read_cameras
from hoopsight_fusion.calibration.records import camera_of
from hoopsight_fusion.offline.fitting import check_offsets, fit_rig
from hoopsight_fusion.offline.footage import Excerpt, Footage
from hoopsight_fusion.offline.pairing import choose
from hoopsight_fusion.offline.synchrony import SEARCH_S

WINDOW_S, MAX_FRAMES = 8.0, 2000
MIN_SEEN_S, MIN_SEEN_FRAMES = 1.0, 8  # with someone in view, for a camera to be judged
FPS_RANGE, SAME_PLACE_M = (1, 120), 0.02


class Placing(BaseModel):
    """A stream's camera and clock. They hold only for the frames from `since_s` that vouched."""

    camera: dict[str, Any]
    offset_s: float | None = None
    since_s: float | None = None

    def holds(self, feed: Feed) -> bool:
        return bool(feed.frames) and self.since_s == feed.since_s


class Setup(BaseModel):
    placings: list[Placing]
    fps: float
    notes: list[str]

    def rig(self, patience_s: float) -> Rig:
        return Rig(tuple(camera_of(each.camera) for each in self.placings), self.fps, patience_s)

    def differs(self, other: "Setup") -> bool:
        """Whether a camera is in another place."""
        return not np.allclose(self.rig(1).origins, other.rig(1).origins, atol=SAME_PLACE_M)

    def distrusted(self) -> "Setup":
        placings = [each.model_copy(update={"since_s": None}) for each in self.placings]
        return self.model_copy(update={"placings": placings})


def calibration_of(request: NewRig, feeds: Sequence[Feed]) -> list[Camera]:
    """Refuses a rig that cannot work, whatever its streams show."""
    check_offsets(request.offsets_s, len(feeds))
    with scratch_folder() as scratch:
        cameras = read_cameras(write_calibration(request.calibration_files, scratch))
    choose(cameras, [_footage(feed, {}, 0) for feed in feeds])
    return cameras


def check(
    database: Database, request: NewRig, feeds: Sequence[Feed], old: Setup | None
) -> Setup | None:
    """None unless two streams show people. Raises `InputError` if their views do not meet."""
    try:
        return _fit(database, request, feeds, old)
    except InputError as error:
        # A stream that joins, or comes back changed, must not stop those that fit.
        held = [bool(old and old.placings[i].holds(feed)) for i, feed in enumerate(feeds)]
        new = tuple(f.name for f, fits in zip(feeds, held, strict=True) if f.frames and not fits)
        if not new or sum(held) < 2:
            raise
        known = [f if fits else Feed(f.id, f.name) for f, fits in zip(feeds, held, strict=True)]
        if setup := _fit(database, request, known, old):
            notes = [note for note in setup.notes if not note.startswith(new)]
            setup.notes = [*notes, f"{', '.join(new)} is left out. {error}"]
        return setup


def _fit(
    database: Database, request: NewRig, feeds: Sequence[Feed], old: Setup | None
) -> Setup | None:
    cameras = calibration_of(request, feeds)
    with database.connection() as connection:
        priors = request.offsets_s or _likely_offsets(connection, feeds, old)
        windows = [
            feed.views(connection, feed.frame_before(connection, WINDOW_S), MAX_FRAMES)
            for feed in feeds
        ]
    timed = list(zip(feeds, windows, priors, strict=True))
    ends = sorted(feed.time_s + prior for feed, views, prior in timed if views)
    if len(ends) < 2:
        return None
    start_s = ends[-2] - WINDOW_S  # a dead camera's last frames are older
    footages = [_footage(*each, start_s) for each in timed]
    if len(seen := [i for i, each in enumerate(footages) if _shows_people(each)]) < 2:
        return None
    footages = [each if i in seen else _footage(feeds[i], {}, 0) for i, each in enumerate(footages)]
    fitted = fit_rig(cameras, footages, [0.0] * len(request.offsets_s))

    vouched = [index for index in seen if index not in fitted.left_out]
    # The rig's clock must not jump, so a stream that is already on it stays where it is.
    anchor = next((i for i in vouched if old and old.placings[i].holds(feeds[i])), vouched[0])
    placings = []
    for index, (feed, camera) in enumerate(zip(feeds, fitted.cameras, strict=True)):
        placing = Placing(camera={k: np.asarray(v).tolist() for k, v in vars(camera).items()})
        if index in vouched:
            later_s = fitted.offsets[index].seconds - fitted.offsets[anchor].seconds
            placing.offset_s, placing.since_s = priors[index] + later_s, feed.since_s
        elif old and index not in seen and old.placings[index].holds(feed):
            placing = old.placings[index]
        placings.append(placing)
    fps = float(np.clip(footages[vouched[0]].fps, *FPS_RANGE))
    return Setup(placings=placings, fps=fps, notes=fitted.notes)


def _likely_offsets(
    connection: Connection, feeds: Sequence[Feed], old: Setup | None
) -> list[float]:
    """What was found before, or clients' own times, unless the frames' arrival rules that out."""
    epochs = [feed.epoch_s(connection) for feed in feeds]
    placings = old.placings if old else [Placing(camera={})] * len(feeds)
    held = [placing.holds(feed) for placing, feed in zip(placings, feeds, strict=True)]
    anchor = min(
        range(len(feeds)),
        key=lambda i: (epochs[i] is None, not held[i], placings[i].offset_s is None),
    )
    base_s, offsets = placings[anchor].offset_s or 0.0, []
    for index, feed in enumerate(feeds):
        arrived_s = base_s + (epochs[index] or 0) - (epochs[anchor] or 0)
        if (offset_s := placings[index].offset_s) is None:
            offset_s = arrived_s if feed.rtsp or feeds[anchor].rtsp else base_s
        likely = held[index] or abs(offset_s - arrived_s) < SEARCH_S
        offsets.append(offset_s if likely else arrived_s)
    return offsets


def _footage(feed: Feed, views: dict[int, View], offset_s: float, start_s: float = 0) -> Footage:
    """On the rig's clock, counted from `start_s`."""
    shifted = [replace(view, time_s=view.time_s + offset_s - start_s) for view in views.values()]
    steps_s = np.diff([view.time_s for view in views.values()]) / np.diff(list(views))

    def between(first_s: float, end_s: float) -> list[View]:
        return [view for view in shifted if max(0, first_s) <= view.time_s < end_s]

    fps = 1 / float(np.median(steps_s)) if len(steps_s) else 30
    return Footage(feed.name, feed.size, fps, between)


def _shows_people(footage: Footage) -> bool:
    seen_s = Excerpt.of(footage, [(0, inf)]).peopled_s
    return len(seen_s) >= MIN_SEEN_FRAMES and seen_s[-1] - seen_s[0] >= MIN_SEEN_S
