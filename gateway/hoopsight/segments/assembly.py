"""Joins a video's pieces into its result folder."""

from collections.abc import Callable, Iterable, Sequence
from itertools import islice
from pathlib import Path

from hoopsight.analytics.folder import settle_balls, understand
from hoopsight.identity.roster import Roster
from hoopsight.report import Picture, write_report
from hoopsight.report.key_frames import reading_on
from hoopsight.results.drawing import Look
from hoopsight.results.film import ANNOTATED, annotated_video
from hoopsight.results.players import line_up
from hoopsight.results.summary import Summary
from hoopsight.results.tables import SCHEMAS, Playback, interpolated_share
from hoopsight.segments.joining import Joiner
from hoopsight.segments.piece import Piece
from hoopsight.settings import Settings
from hoopsight.stages import Stages
from hoopsight.wearables import Recording
from hoopsight_core.video.reader import Video


def assemble(
    piece_folders: Sequence[Path],
    video: Video,
    stages: Stages,
    settings: Settings,
    roster: Roster | None,
    folder: Path,
    annotate: bool,
    on_drawn: Callable[[], object],
    worn: Sequence[Recording] = (),
) -> Summary:
    joiner, summary = join(piece_folders, video, settings, roster, folder)
    summary = understand(folder, summary, stages, video, worn)
    return present(folder, summary, video, joiner.pictures(), annotate, on_drawn)


def join(
    piece_folders: Sequence[Path],
    video: Video,
    settings: Settings,
    roster: Roster | None,
    folder: Path,
) -> tuple[Joiner, Summary]:
    """Writes what one camera observed."""
    pieces = list(map(Piece.read, piece_folders))
    joiner = Joiner(pieces, video.geometry, settings.slow_motion, not video.source.repeatable)
    joiner.write(folder)
    frames, last_s = sum(p.frames for p in pieces), max(p.last_s for p in pieces)
    frame_s = last_s / (frames - 1) if frames > 1 else 1 / video.source.fps
    replays_s = joiner.replays_s(last_s + frame_s)
    teams, players = line_up(folder, joiner.cast, roster, settings.slow_motion, replays_s)
    warnings = [*video.source.warnings, *(text for piece in pieces for text in piece.warnings)]
    if roster and not any(player.name for player in players):
        warnings.append("The roster named nobody: the numbers that were read do not fit it")
    summary = Summary(
        source=video.source.name,
        frames=frames,
        duration_s=round(last_s + frame_s, 6),
        width=video.geometry.width,
        height=video.geometry.height,
        slow_motion=settings.slow_motion,
        quality=settings.quality,
        models=pieces[0].models,
        analyses=["tracks", "objects", "poses", "teams", "numbers", "court"],
        interpolated_share={},
        warnings=sorted(set(warnings)),
        court=joiner.court.kind if joiner.court else None,
        cuts_s=joiner.cuts_s.round(6).tolist(),
        replays_s=replays_s,
        teams=teams,
        players=players,
    )
    settle_balls(folder, summary)
    summary.interpolated_share = {name: interpolated_share(folder, name) for name in SCHEMAS}
    return joiner, summary


def present(
    folder: Path,
    summary: Summary,
    video: Video,
    pictures: Iterable[Picture],
    annotate: bool,
    on_drawn: Callable[[], object],
) -> Summary:
    """`annotate` reads the video again, to draw the final ids on it."""
    if annotate:
        playback, look = Playback(folder), Look.of(summary)
        with annotated_video(folder, video) as draw:
            for frame in islice(video, summary.frames):
                draw(frame, playback.at(frame.index, frame.time_s), look)
                on_drawn()
    film = ANNOTATED if (folder / ANNOTATED).exists() else None
    with reading_on(video) as peek:
        write_report(folder, summary, pictures, film, peek)
    summary.write(folder)
    return summary
