"""All that is read from the players' bodies in one passage."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from math import inf

import numpy as np
import pyarrow as pa

from hoopsight.analytics.body.angles import ANGLES, Angles
from hoopsight.analytics.body.bodies import Bodies
from hoopsight.analytics.body.correction import corrected, repaired
from hoopsight.analytics.body.form import forms
from hoopsight.analytics.body.strip import Strip
from hoopsight.results.events import FINDINGS, Shot
from hoopsight.results.form import Form
from hoopsight.results.tables import with_columns
from hoopsight_core.passage import Passage


@dataclass(frozen=True, eq=False)
class Study:
    """`passage` has the mended poses, and `forms` one entry for each shot."""

    passage: Passage
    strip: Strip
    angles: Angles
    forms: list[Form | None]

    def angle_rows(self, slow_motion: float, start_s: float = -inf, end_s: float = inf) -> pa.Table:
        """The `angles` table between two real times, in playback seconds and in order of frame."""
        strip, passage = self.strip, self.passage
        rows = np.argsort(strip.when, kind="stable")
        rows = rows[slice(*passage.time_s[strip.when[rows]].searchsorted([start_s, end_s]))]
        known = np.isfinite(np.fmax(self.angles.raw_deg, self.angles.angle_deg)[strip.place[rows]])
        pose, joint = np.nonzero(known)
        when, who, place = (column[rows[pose]] for column in (strip.when, strip.who, strip.place))
        columns = {
            "frame": passage.frame[when],
            "time_s": passage.time_s[when] * slow_motion,
            "track_id": passage.track_id[who],
            "joint": pa.array(ANGLES).take(joint),
        }
        for name, values in vars(self.angles).items():
            columns[name] = pa.array(values[place, joint], from_pandas=True)
        return pa.table(columns, FINDINGS["angles"])

    def mend(self, poses: pa.Table, start_s: float = -inf, end_s: float = inf) -> pa.Table:
        """Rows of `poses`, with the players' mended keypoints between two real times."""
        passage = self.passage
        frame, track_id = (poses[name].to_numpy() for name in ("frame", "track_id"))
        owned = passage.frame[slice(*passage.time_s.searchsorted([start_s, end_s]))]
        rows = np.flatnonzero(np.isin(frame, owned) & np.isin(track_id, passage.track_id))
        if not len(rows):
            return poses
        lists = poses["keypoints"].combine_chunks()
        flat = lists.flatten().to_numpy().reshape(len(poses), -1).copy()
        cells = (
            passage.frame.searchsorted(frame[rows]),
            passage.track_id.searchsorted(track_id[rows]),
        )
        mended = passage.keypoints[cells].reshape(len(rows), -1)
        flat[rows] = np.where(np.isnan(mended), flat[rows], mended)
        offsets = np.arange(len(poses) + 1, dtype=np.int32) * flat.shape[1]
        return with_columns(poses, keypoints=pa.ListArray.from_arrays(offsets, flat.ravel()))


def study(passage: Passage, shots: Sequence[Shot] = ()) -> Study:
    """`shots` are in real seconds, as the passage is."""
    sided = repaired(passage)
    mended = corrected(sided)
    bodies = Bodies.of(mended)
    angles = Angles.of(Bodies.of(sided), bodies, bodies.strip.lay(passage.posed))
    return Study(mended, bodies.strip, angles, forms(mended, bodies, angles, shots))


class PoseMender:
    """Rewrites `poses` as the stretches pass. Its row groups stay those of `tracks`."""

    def __init__(self, groups: Iterator[pa.Table], write: Callable[[pa.Table], object]) -> None:
        self._groups, self._write = groups, write
        self._group = next(groups, None)

    def add(self, found: Study, start_s: float, end_s: float) -> None:
        owned = found.passage.between(start_s, end_s).frame
        while self._group is not None and len(owned):
            self._group = found.mend(self._group, start_s, end_s)
            if self._group["frame"][-1].as_py() > owned[-1]:
                return
            self._advance()

    def finish(self) -> None:
        while self._group is not None:
            self._advance()

    def _advance(self) -> None:
        self._write(self._group)
        self._group = next(self._groups, None)
