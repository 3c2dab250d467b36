"""The report's numbers, as functions of the result tables."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from hoopsight.results.summary import Summary
from hoopsight.results.tables import row_groups
from hoopsight_core.types import Kind

TIMELINE_BINS = 240


@dataclass
class Presence:
    """When something was in view. `bins` are its parts of the timeline."""

    frames: int = 0
    first_s: float = np.inf
    bins: set[int] = field(default_factory=set)
    roles: Counter[str] = field(default_factory=Counter)

    @property
    def kind(self) -> Kind:
        return Kind[self.roles.most_common(1)[0][0].upper()]

    @property
    def spans(self) -> list[tuple[int, int]]:
        """Runs of bins, as start and length."""
        starts = sorted(b for b in self.bins if b - 1 not in self.bins)
        ends = sorted(b for b in self.bins if b + 1 not in self.bins)
        return [(start, end - start + 1) for start, end in zip(starts, ends, strict=True)]


@dataclass(frozen=True)
class Figures:
    bins: int
    tracks: dict[int, Presence]
    objects: dict[str, Presence]
    usual_players: int


def measure(folder: Path, summary: Summary) -> Figures:
    bins = max(1, min(TIMELINE_BINS, summary.frames // 2))
    players = Counter[int]()
    for table in row_groups(folder, "tracks"):
        frames = table["frame"].to_numpy()[table["role"].to_numpy() == Kind.PLAYER.label]
        players.update(np.unique(frames, return_counts=True)[1].tolist())
    return Figures(
        bins,
        _presence(folder, "tracks", "track_id", "role", bins / summary.duration_s),
        _presence(folder, "objects", "kind", "kind", bins / summary.duration_s),
        players.most_common(1)[0][0] if players else 0,
    )


def _presence(folder: Path, name: str, key: str, label: str, bins_per_s: float) -> dict:
    found: defaultdict[object, Presence] = defaultdict(Presence)
    for table in row_groups(folder, name):
        keys, labels, times = (table[column].to_numpy() for column in (key, label, "time_s"))
        for value in dict.fromkeys(keys.tolist()):
            presence, rows = found[value], keys == value
            presence.frames += len(np.unique(times[rows]))
            presence.first_s = min(presence.first_s, times[rows].min())
            presence.bins.update((times[rows] * bins_per_s).astype(int).tolist())
            presence.roles.update(labels[rows])
    return dict(found)
