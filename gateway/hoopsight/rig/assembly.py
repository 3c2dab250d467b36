"""Joins the pieces of a rig's videos into one result folder."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp

import numpy as np
import pyarrow.parquet as pq

from hoopsight import wearables
from hoopsight.analytics.folder import understand
from hoopsight.identity.roster import Roster
from hoopsight.report import Picture
from hoopsight.results.players import line_up
from hoopsight.results.rig import CALIBRATION, SOLID, RigSummary, balls_of
from hoopsight.results.summary import Summary
from hoopsight.results.tables import table_path
from hoopsight.rig import world
from hoopsight.rig.arcs import find_arcs, with_true_angles
from hoopsight.rig.identities import Ballot, Identities
from hoopsight.rig.lifting import lift
from hoopsight.rig.merging import Merger
from hoopsight.rig.planning import calibrated_cameras
from hoopsight.rig.recording import Recording
from hoopsight.rig.solid import SolidWriter, rig_cameras
from hoopsight.segments.assembly import present
from hoopsight.settings import Settings
from hoopsight.stages import Stages
from hoopsight_core.court import COURTS, Court
from hoopsight_core.court.view import CourtView
from hoopsight_core.errors import InputError
from hoopsight_core.video.reader import Video
from hoopsight_fusion import Rig
from hoopsight_fusion.calibration import write_cameras
from hoopsight_fusion.offline.fitting import Fitted, fit_rig
from hoopsight_fusion.offline.footage import Footage
from hoopsight_fusion.offline.sound import start_hints
from hoopsight_fusion.offline.surveying import survey_rig


def assemble_rig(
    piece_folders: Sequence[Sequence[Path]],
    videos: Sequence[Video],
    stages: Stages,
    settings: Settings,
    roster: Roster | None,
    folder: Path,
    annotate: bool,
    on_drawn: Callable[[], object],
    worn: Sequence[wearables.Recording] = (),
    offsets_s: Sequence[float] | None = None,
) -> Summary:
    """`piece_folders` are by camera. The report and the annotated video show the first camera."""
    if len(videos) == 1:
        alone = Recording.of(piece_folders[0], videos[0], settings, roster, folder)
        summary = lift(alone, stages, understand(folder, alone.summary, stages, videos[0], worn))
        return present(folder, summary, videos[0], alone.joiner.pictures(), annotate, on_drawn)
    with TemporaryDirectory(dir=folder) as scratch:
        recordings = [
            Recording.of(pieces, video, settings, None, Path(mkdtemp(dir=scratch)))
            for pieces, video in zip(piece_folders, videos, strict=True)
        ]
        hints = start_hints([video.source.container for video in videos])
        footages = [each.footage(*hint) for each, hint in zip(recordings, hints, strict=True)]
        given_s = offsets_s and [each / settings.slow_motion for each in offsets_s]
        summary, identities = _fuse(recordings, footages, stages, settings, folder, given_s)
    teams, players = line_up(folder, identities.cast, roster, settings.slow_motion)
    summary = summary.model_copy(update={"teams": teams, "players": players})
    summary = _with_arcs(folder, understand(folder, summary, stages, videos[0], worn))
    pictures = _pictures(recordings[0], identities)
    return present(folder, summary, videos[0], pictures, annotate, on_drawn)


def _fuse(
    recordings: Sequence[Recording],
    footages: Sequence[Footage],
    stages: Stages,
    settings: Settings,
    folder: Path,
    offsets_s: Sequence[float] | None,
) -> tuple[Summary, Identities]:
    """Writes the tables and the calibration."""
    first, slow = recordings[0], settings.slow_motion
    court = next((each.joiner.court for each in recordings if each.joiner.court), None)
    views = [each.court_view(court) if court else None for each in recordings]
    fitted = _calibrate(settings, footages, views, offsets_s)
    write_cameras(folder / CALIBRATION, fitted.cameras)

    level = world.levelling(fitted.floor)
    placing = world.court_placing(fitted.cameras, views, level)
    to_court = level if placing is None else placing
    rims = world.find_rims(fitted.cameras, [each.rims() for each in recordings], to_court)
    if placing is None:
        court = _stated(world.court_of_rims(rims), settings)
    rig = RigSummary(
        cameras=rig_cameras(fitted, footages, slow),
        to_court=to_court.round(6).tolist(),
        rims_m=world.with_court_rims(rims, court).round(3).tolist(),
    )

    writer, ballot = SolidWriter(rig, first.times, slow, bool(court)), Ballot()
    with stages.new_fusion(Rig(tuple(fitted.cameras), footages[0].fps)) as fusion:
        writer.write(folder, ballot.watching(fitted.fuse(fusion, footages)))
        used = fusion.model_used()
    identities = Identities(ballot.votes(), [each.joiner.cast for each in recordings])
    Merger(folder, recordings, fitted.cameras, rig, court, identities).write()
    warnings = [f"{r.summary.source}: {text}" for r in recordings for text in r.summary.warnings]
    update = {
        "source": ", ".join(footage.name for footage in footages),
        "models": first.summary.models | {"fusion": used},
        "analyses": [*first.summary.analyses, *SOLID],
        "warnings": [*warnings, *fitted.notes],
        "court": court and court.kind,
        "rig": writer.summary(),
    }
    return first.summary.model_copy(update=update), identities


def _calibrate(
    settings: Settings,
    footages: Sequence[Footage],
    views: Sequence[CourtView | None],
    offsets_s: Sequence[float] | None,
) -> Fitted:
    if cameras := calibrated_cameras(settings):
        return fit_rig(cameras, footages, offsets_s)
    if lost := [each.name for each, view in zip(footages, views, strict=True) if not view]:
        raise InputError(
            f"The court was not found in {', '.join(lost)}: give --calibration, with the cameras' "
            "calibration or a folder of court points"
        )
    return survey_rig([view for view in views if view], footages, offsets_s)


def _stated(found: Court | None, settings: Settings) -> Court | None:
    return COURTS[settings.court] if found and settings.court else found


def _with_arcs(folder: Path, summary: Summary) -> Summary:
    assert summary.rig
    rig, ball, slow = summary.rig, pq.read_table(table_path(folder, "ball3d")), summary.slow_motion
    points, rims = rig.levelled(balls_of(ball).astype(float)), np.reshape(rig.rims_m, (-1, 3))
    arcs = find_arcs(ball["time_s"].to_numpy(), points, rims, slow)
    shots = with_true_angles(summary.shots, arcs, slow)
    return summary.model_copy(update={"shots": shots, "rig": rig.model_copy(update={"arcs": arcs})})


def _pictures(first: Recording, identities: Identities) -> Iterator[Picture]:
    for picture in first.joiner.pictures():
        if picture.track_id is None:
            yield picture
        elif picture.track_id >= 0:
            time_s = np.array([picture.time_s / first.summary.slow_motion])
            [person] = identities.person(0, np.array([picture.track_id]), time_s)
            yield replace(picture, track_id=int(person))
