"""Sets sensors beside a video: the one entry point for reports and for fusion."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

import numpy as np

from hoopsight.analytics.passages import Stretch
from hoopsight.results.summary import Player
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
from hoopsight_core.types import Floats


@dataclass
class _Worn:
    recording: Recording
    clock: Clock | None = None
    binding: Binding = field(default_factory=Binding)
    named: bool = False
    usable: bool = True
    warnings: list[str] = field(default_factory=list)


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

    def report(self, duration_s: float, slow_motion: float = 1.0) -> list[Wearable]:
        """`duration_s` is the video's, in playback seconds as the jumps' times are."""
        return [_report(worn, duration_s, slow_motion) for worn in self._worn]

    def fused(
        self, track_id: int, time_s: Floats, probabilities: Floats, actions: Sequence[str]
    ) -> Floats:
        """A player's (W, actions), for windows with these middles, with their sensors' say."""
        sensed = []
        for worn in self._worn:
            if worn.clock and (spans := worn.binding.spans.get(track_id)):
                start_s, end_s = np.array(spans).T[:, :, None]
                wearing = ((time_s >= start_s) & (time_s < end_s)).any(0)
                at_s = np.where(wearing, worn.clock.sensor_s(time_s), -np.inf)
                sensed.append(sense(worn.recording.signal, at_s, actions))
        return fuse(probabilities, sensed) if sensed else probabilities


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
