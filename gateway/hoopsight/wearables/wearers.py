"""Sets sensors beside a video: the one entry point for reports and for fusion."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Self

import numpy as np

from hoopsight.analytics.passages import Stretch, stretches
from hoopsight.results.summary import Player, Summary
from hoopsight.results.wearables import Jump, Wearable
from hoopsight.wearables import effort, motion
from hoopsight.wearables.binding import Binding, bind
from hoopsight.wearables.clock import Clock, find_clock
from hoopsight.wearables.motion import Scene
from hoopsight.wearables.recording import Recording
from hoopsight.wearables.units import acceleration_unit
from hoopsight_action.inertial import fuse, sense
from hoopsight_core.court import GRAVITY_M_S2
from hoopsight_core.errors import InputError
from hoopsight_core.inertial import RATE_HZ
from hoopsight_core.sheets import word
from hoopsight_core.types import Floats, Ints


@dataclass
class _Worn:
    recording: Recording
    clock: Clock | None = None
    binding: Binding = field(default_factory=Binding)
    named: bool = False
    usable: bool = True
    warnings: list[str] = field(default_factory=list)

    def sense(self, track_id: int, time_s: Floats) -> Floats | None:
        """Its opinion of these moments of the video, wherever this track moves with it."""
        if not self.clock or not (spans := self.binding.spans.get(track_id)):
            return None
        start_s, end_s = np.array(spans).T[:, :, None]
        wearing = ((time_s >= start_s) & (time_s < end_s)).any(0)
        return sense(self.recording.signal, np.where(wearing, self.clock.sensor_s(time_s), -np.inf))


class Wearers:
    """Who wears each sensor, and by what clock. With no sensors it reads no stretch."""

    def __init__(
        self,
        recordings: Sequence[Recording],
        stretches: Iterable[Stretch],
        players: Sequence[Player],
    ) -> None:
        scenes = [s for stretch in stretches for s in motion.scenes(stretch)] if recordings else []
        self._worn = [_place(recording, scenes, players) for recording in recordings]

    @classmethod
    def of(cls, recordings: Sequence[Recording], folder: Path, summary: Summary) -> Self:
        """In a result folder's video."""
        return cls(recordings, stretches(folder, summary), summary.players)

    def report(self, duration_s: float, slow_motion: float = 1.0) -> list[Wearable]:
        """`duration_s` is the video's, in playback seconds as the jumps' times are."""
        return [_report(worn, duration_s, slow_motion) for worn in self._worn]

    def fused(self, time_s: Floats, track_id: Ints, chances: Floats) -> Floats:
        """The video's (W, P, actions), for windows with these middles, with the sensors' say."""
        fused = chances.copy()
        for player, track in enumerate(track_id.tolist()):
            if sensed := [s for worn in self._worn if (s := worn.sense(track, time_s)) is not None]:
                fused[:, player] = fuse(chances[:, player], sensed)
        return fused

    def reported(self, summary: Summary) -> Summary:
        """The summary, with the sensors' reports and their warnings."""
        found = self.report(summary.duration_s, summary.slow_motion)
        warnings = [f"Sensor {w.sensor!r}: {text}" for w in found for text in w.warnings]
        return summary.model_copy(
            update={"wearables": found, "warnings": summary.warnings + warnings}
        )


def _place(recording: Recording, scenes: Sequence[Scene], players: Sequence[Player]) -> _Worn:
    if fault := _fault(recording):
        return _Worn(recording, usable=False, warnings=[fault])
    felt, player = motion.felt(recording.signal), recording.player
    worn = _Worn(recording, *_match(scenes, felt))
    named = _tracks_named(player, players)
    if player and not named:
        worn.warnings.append(f"Nobody in the video is known as {player!r}")
    elif named and not worn.binding.spans.keys() & set(named):
        if worn.binding.spans:
            other = next(iter(worn.binding.spans))
            worn.warnings.append(f"It moves with track {other}, and not with {player!r}")
        theirs = [only for scene in scenes if len((only := scene.only(named)).track_id)]
        clock, worn.binding = _match(theirs, felt)
        worn.clock = clock or worn.clock
    if len(named) == 1 and not worn.binding.spans:
        worn.binding = Binding({named[0]: []})
    worn.named = bool(worn.binding.spans.keys() & set(named))
    if not worn.clock:
        worn.warnings.append("Its clock is unknown: no time in the video clearly fits its motion")
    elif not worn.binding.spans:
        worn.warnings.append("Its wearer is unknown: no one player clearly moves with it")
    return worn


def _fault(recording: Recording) -> str | None:
    """A file with such a fault is refused. Samples that came one batch at a time are not."""
    if not np.isfinite(recording.signal.acceleration_g).any():
        return "Its samples are too few or too far apart: is their time in seconds?"
    try:
        acceleration_unit(recording.signal, "g")
    except InputError as error:
        return f"Its unit is not as stated: {error}"
    return None


def _match(scenes: Sequence[Scene], felt: Floats) -> tuple[Clock | None, Binding]:
    clock = find_clock(scenes, felt)
    return clock, bind(scenes, felt, clock) if clock else Binding()


def _tracks_named(player: str, players: Sequence[Player]) -> list[int]:
    """By a shirt number, a name from the roster, or `track 7`."""
    name = word(player)
    if track := re.fullmatch(r"track_?(\d{1,18})", name):
        return [p.track_id for p in players if p.track_id == int(track[1])]
    return [p.track_id for p in players if name and name in (p.number, word(p.name or ""))]


def _report(worn: _Worn, duration_s: float, slow_motion: float) -> Wearable:
    signal, clock, site = worn.recording.signal, worn.clock, worn.binding.site
    measured = int(np.isfinite(signal.acceleration_g[:, 0]).sum())
    load, tracks, jumps = effort.load(signal), list(worn.binding.spans), []
    for since_s, flight_s in effort.jumps(signal) if worn.usable else ():
        time_s = clock.video_s(since_s) * slow_motion if clock else -1
        height_m = round(GRAVITY_M_S2 * flight_s**2 / 8, 2)
        jumps.append(
            Jump(
                sensor_time_s=round(signal.start_s + since_s, 3),
                time_s=round(time_s, 3) if 0 <= time_s <= duration_s else None,
                flight_s=flight_s,
                height_m=height_m if site in (None, "trunk") else None,
            )
        )
    return Wearable(
        sensor=worn.recording.sensor,
        samples=worn.recording.samples,
        duration_s=measured / RATE_HZ,
        missing_s=(len(signal) - measured) / RATE_HZ,
        offset_s=round(signal.start_s + clock.offset_s, 3) if clock else None,
        drift_ppm=clock.drift * 1e6 if clock and clock.drift is not None else None,
        track_id=tracks[0] if tracks else None,
        track_ids=tracks,
        bound_by=("name" if worn.named else "motion") if tracks else None,
        worn_on=site,
        load=round(load, 3) if worn.usable else None,
        load_per_min=round(load / measured * RATE_HZ * 60, 3) if worn.usable else None,
        jump_count=len(jumps) if worn.usable else None,
        jumps=jumps,
        warnings=worn.warnings,
    )
