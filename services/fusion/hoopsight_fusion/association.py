"""Follows people through time in 3D, and says whose each view is."""

from dataclasses import dataclass, field

import numpy as np

from hoopsight_core.assignment import best_pairs
from hoopsight_core.types import Floats, Ints, Table, column
from hoopsight_fusion.body import MAIN, OTHER_SIDE, apparent_range, mean, norm, size_of
from hoopsight_fusion.grouping import ABSENT, Groups, group
from hoopsight_fusion.triangulation import offsets
from hoopsight_fusion.types import MAX_CAMERAS, UNTRACKED, Rays

NEAR_M, SPREAD_M_S, FAR_M = 0.45, 2.0, 1.5  # how far from where they were expected people are found
COAST_S, REMEMBERED_S = 0.3, 2.0
SETTLE_S = 0.15  # of the velocity
TWIN_M = 0.2


@dataclass(frozen=True, eq=False)
class Followed(Table):
    """`placed` counts the moments in which they were triangulated, and `sources` is by camera."""

    track_id: Ints = column(np.int64)
    joints: Floats = column(np.float64, len(MAIN), 3)
    velocity: Floats = column(np.float64, 3)
    seen_s: Floats = column(np.float64)
    size: Floats = column(np.float64)
    placed: Ints = column(np.int64)
    sources: Ints = column(np.int64, MAX_CAMERAS)


@dataclass
class Associator:
    """People are grouped afresh at each moment, so that a wrong pairing does not last.

    It takes two cameras to start a track, unless the rig has only one.
    """

    origins: Floats
    people: Followed = field(default_factory=Followed.empty)
    next_id: int = 0

    def update(self, rays: Rays, time_s: float) -> Ints:
        """(N,) whose each row is, or ABSENT."""
        self.people = people = self.people[time_s - self.people.seen_s <= REMEMBERED_S]
        owner = np.full(len(rays), ABSENT)
        if not len(rays):
            return owner
        since_s = time_s - people.seen_s
        expected = (
            people.joints + (people.velocity * np.minimum(since_s, COAST_S)[:, None])[:, None]
        )
        merit = self._merit(expected, since_s, rays)
        groups = group(self.origins, rays, _leaning(merit, rays))
        present, sound = groups.members != ABSENT, groups.sound
        kept = ~_twins(groups)

        merits = np.where(present, merit[:, groups.members], np.nan)
        overall = (np.nanmax(merits, 2, initial=-1) + mean(merits, present, 2)) / 2
        # Someone whom several cameras see has the first claim on a track.
        known, found = best_pairs(overall * (1 + 0.5 * sound) * kept)
        joints = self._placed(groups, rays)
        self._follow(known, expected[known], groups, found, rays, time_s)

        fresh = kept & (sound | (len(self.origins) == 1))
        fresh[found] = False
        new = np.flatnonzero(fresh)
        self._start(joints[new], sound[new], time_s)
        rows = np.concatenate([known, np.arange(len(people), len(self.people))])
        members = groups.members[np.concatenate([found, new])]
        who, camera = np.nonzero(members != ABSENT)
        owner[members[who, camera]] = self.people.track_id[rows[who]]
        sources, source = self.people.sources, rays.source[members[who, camera]]
        earlier, taken = np.nonzero(sources[:, camera] == source)
        sources[earlier, camera[taken]] = UNTRACKED
        sources[rows[who], camera] = source
        return owner

    def _merit(self, expected: Floats, since_s: Floats, rays: Rays) -> Floats:
        """(P, N), positive where the view may be of that person."""
        directions, start = rays.directions[:, MAIN].swapaxes(0, 1), self.origins[rays.camera]
        joints = expected.swapaxes(0, 1)
        reach = (joints**2).sum(2)[..., None] - 2 * joints @ start.T + (start**2).sum(1)
        base = (directions * start).sum(2)[:, None]
        misses = [
            reach[order] - np.maximum(joints[order] @ directions.swapaxes(1, 2) - base, 0) ** 2
            for order in (slice(None), OTHER_SIDE)
        ]
        miss = np.sqrt(abs(np.fmin(*misses))).clip(max=2 * FAR_M)
        miss = np.nan_to_num(mean(miss, rays.scores[:, MAIN].T[:, None], 0), nan=2 * FAR_M)
        allowed = np.minimum(NEAR_M + SPREAD_M_S * since_s, FAR_M)[:, None]
        same = (self.people.sources[:, rays.camera] == rays.source) & (rays.source != UNTRACKED)
        return np.maximum(1 - miss / allowed, -1) * NEAR_M / allowed + 0.4 * same

    def _placed(self, groups: Groups, rays: Rays) -> Floats:
        """The groups' joints. A lone camera puts them as far away as the people look."""
        if len(self.origins) > 1:
            return groups.joints
        directions, scores = (
            x[groups.members[:, 0]][:, MAIN] for x in (rays.directions, rays.scores)
        )
        ranges = np.nan_to_num(apparent_range(directions, scores, ()), nan=10)
        return np.where(
            scores[..., None] > 0, self.origins + directions * ranges[:, None, None], np.nan
        )

    def _follow(
        self, rows: Ints, expected: Floats, groups: Groups, found: Ints, rays: Rays, time_s: float
    ) -> None:
        people, sound = self.people, groups.sound[found]
        measured = np.where(sound[:, None, None], groups.joints[found], np.nan)
        # Without a second view, a person moves across the one that there is.
        best = groups.members[found].max(1)
        across = offsets(
            expected, self.origins[rays.camera[best], None], rays.directions[best][:, MAIN]
        )
        shown = (rays.scores[best][:, MAIN] > 0) & ~sound[:, None]
        measured = np.where(shown[..., None], expected + across, measured)
        surprise = np.nan_to_num(mean(measured - expected, np.ones(1), 1))
        since_s = np.maximum(time_s - people.seen_s[rows], 1e-3)[:, None]
        people.joints[rows] = np.where(np.isnan(measured), expected + surprise[:, None], measured)
        kept = np.where(sound[:, None], 1, np.exp(-since_s))
        velocity = people.velocity[rows] * kept + surprise / (since_s + SETTLE_S)
        people.velocity[rows] = velocity.clip(-9, 9)
        people.seen_s[rows] = time_s
        people.placed[rows] += sound
        change = np.nan_to_num(size_of(groups.joints[found]) - people.size[rows]) * sound
        people.size[rows] += change / people.placed[rows].clip(1, 100)

    def _start(self, joints: Floats, sound: np.ndarray, time_s: float) -> None:
        if count := len(joints):
            born = Followed(
                track_id=self.next_id + np.arange(count),
                joints=joints,
                velocity=np.zeros((count, 3)),
                seen_s=np.full(count, time_s),
                size=np.where(sound, np.nan_to_num(size_of(joints), nan=1), 1),
                placed=sound.astype(int),
                sources=np.full((count, MAX_CAMERAS), UNTRACKED),
            )
            self.people, self.next_id = Followed.concat([self.people, born]), self.next_id + count


def _leaning(merit: Floats, rays: Rays) -> Floats:
    """(N, N) for two views that continue one track, and against two that continue two."""
    track, sure = np.full(len(rays), ABSENT), np.zeros(len(rays))
    for camera in np.unique(rays.camera):
        rows = np.flatnonzero(rays.camera == camera)
        known, found = best_pairs(merit[:, rows])
        track[rows[found]], sure[rows[found]] = known, merit[known, rows[found]].clip(max=1)
    return np.where(track[:, None] == track, 0.5, -0.3) * np.minimum(sure[:, None], sure)


def _twins(groups: Groups) -> np.ndarray:
    """(G,) those that stand where a group of more views does."""
    apart = mean(norm(groups.joints[:, None] - groups.joints), np.ones(1), 2)
    return np.tril(apart < TWIN_M, -1).sum(1) > 0
