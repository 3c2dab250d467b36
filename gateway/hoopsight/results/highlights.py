"""A reel of chosen events."""

import re
from collections.abc import Callable, Collection, Iterable
from contextlib import closing
from pathlib import Path

import cv2

from hoopsight.results.drawing import shown_size
from hoopsight.results.events import Event
from hoopsight.results.film import ANNOTATED
from hoopsight.results.story import Names, clip, read_events
from hoopsight.results.summary import Summary
from hoopsight.results.tables import table_path
from hoopsight_core.errors import InputError, OutputError
from hoopsight_core.files import new_file
from hoopsight_core.video.reader import Video
from hoopsight_core.video.writer import VideoWriter

USUAL = ("shot", "rebound", "turnover")
CHOICES = (
    *USUAL,
    *("pass", "screen", "possession", "made", "missed", "two", "mid_range", "three", "free_throw"),
    *("offensive", "defensive", "fast_break", "half_court", "man", "zone"),
)
SAME_LENGTH_S, SAME_LENGTH_SHARE = 2.0, 0.05


def highlights(
    folder: Path,
    out: Path,
    video: Path | None = None,
    players: Collection[str] = (),
    events: Collection[str] = (),
    overwrite: bool = False,
) -> list[tuple[float, float]]:
    """Films any of these events by any of these players, and returns the clips' times."""
    summary = Summary.read(folder)
    if not table_path(folder, "events").exists():
        raise InputError(f"{folder} has no events: analyse the video again with this version")
    clips = choose_clips(str(folder), read_events(folder), summary, players, events)
    if video is None and not (folder / ANNOTATED).exists():
        raise InputError(f"{folder} has no {ANNOTATED}: name the analysed video with --video")
    with Video(path := video or folder / ANNOTATED) as source:
        if out.exists() and out.samefile(path):
            raise OutputError(f"{out} is the video that the reel is cut from: choose another --out")
        if out.exists() and not overwrite:
            raise OutputError(f"{out} exists: choose another --out, or --overwrite")
        slack_s = max(SAME_LENGTH_S, SAME_LENGTH_SHARE * summary.duration_s)
        times = source.times()
        if times is not None and abs(times.max() - summary.duration_s) > slack_s:
            lengths = f"{times.max():.0f} s, not {summary.duration_s:.0f} s"
            raise InputError(f"{path} is not the video that was analysed: it lasts {lengths}")
        cut(source, clips, out, summary)
    return clips


def choose_clips(
    name: str,
    events: list[Event],
    summary: Summary,
    players: Collection[str],
    kinds: Collection[str],
) -> list[tuple[float, float]]:
    """`name` is the game's, for the message if there are none."""
    chosen = _chosen(events, summary, players, kinds or USUAL)
    if not (clips := _merged(clip(event, summary) for event in chosen)):
        raise InputError(f"{name} has no such event")
    return clips


def _chosen(
    events: list[Event], summary: Summary, players: Collection[str], kinds: Collection[str]
) -> list[Event]:
    wanted = {re.sub(r"[ -]", "_", kind.strip().lower()) for kind in kinds}
    if unknown := sorted(wanted - set(CHOICES)):
        raise InputError(f"Unknown event {unknown[0]!r}: choose from {', '.join(CHOICES)}")
    ids = {track_id for player in players for track_id in _tracks(player, summary)}

    def took_part(event: Event) -> bool:
        together = event.kind in ("pass", "turnover", "screen")
        return not players or event.track_id in ids or (together and event.other_track_id in ids)

    return [e for e in events if wanted & {e.kind, e.detail, e.zone} and took_part(e)]


def _tracks(player: str, summary: Summary) -> list[int]:
    """By shirt number, name, or the report's label."""
    names, typed = Names(summary), " ".join(player.casefold().split())
    found = [
        p
        for p in summary.players
        for name in (f"P{p.track_id}", p.number, f"#{p.number}", p.name, names.player(p.track_id))
        if name and name.casefold() == typed
    ]
    if not found:
        raise InputError(
            f"No player is called {player!r}: give a number, a name, or a label like P3"
        )
    if len({p.team for p in found} - {None}) > 1:
        sides = {f"P{p.track_id}": names.teams.get(p.team, "") for p in found if p.team is not None}
        options = " or ".join(f"{label} ({team})" for label, team in sides.items())
        raise InputError(f"Both teams have a player {player!r}: choose {options}")
    return [p.track_id for p in found]


def _merged(clips: Iterable[tuple[float, float]]) -> list[tuple[float, float]]:
    merged: list[tuple[float, float]] = []
    for start_s, end_s in sorted(clips):
        if merged and start_s <= merged[-1][1]:
            start_s, end_s = merged[-1][0], max(end_s, merged.pop()[1])
        merged.append((start_s, end_s))
    return merged


def cut(
    source: Video,
    clips: list[tuple[float, float]],
    out: Path,
    summary: Summary,
    on_time: Callable[[float], object] = float,
) -> None:
    size, fps, reel_s = shown_size(source.geometry), summary.frames / summary.duration_s, 0.0
    with new_file(out) as path, VideoWriter(path, *size, fps) as reel:
        for start_s, end_s in clips:
            offset_s = None
            with closing(source.between(start_s, end_s)) as frames:
                for frame in frames:
                    offset_s = reel_s - frame.time_s if offset_s is None else offset_s
                    image = cv2.resize(frame.image(), size, interpolation=cv2.INTER_AREA)
                    reel.write(image, frame.time_s + offset_s)
                    reel_s = frame.time_s + offset_s + 1 / fps
                    on_time(frame.time_s)
        if not reel_s:
            raise InputError(f"{source.source.name} ends before the first event")
