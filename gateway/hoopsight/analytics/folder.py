"""Reads the game from a result folder's tables, and adds what it finds to the folder."""

from collections.abc import Sequence
from contextlib import ExitStack
from functools import partial
from pathlib import Path

import pyarrow as pa

from hoopsight.analytics.ball import settled_objects
from hoopsight.analytics.body.study import PoseMender
from hoopsight.analytics.findings import Analyst, Row
from hoopsight.analytics.passages import Stretch, stretch_tables, stretches
from hoopsight.analytics.shots.unseen import halves
from hoopsight.results.events import FINDINGS, Shot
from hoopsight.results.summary import Summary
from hoopsight.results.tables import between, rewriter, row_groups, table_writer
from hoopsight.stages import Stages
from hoopsight.wearables import Recording, Wearers
from hoopsight_action import footage_of
from hoopsight_core.video.reader import Video

UNSEEN = {
    "hoop": "No hoop was seen, so no shot has an outcome",
    "ball": "No ball was seen, so there are no passes or possessions",
    "court": "The court was not found, so there are no positions, distances or tactics",
}


def settle_balls(folder: Path, summary: Summary) -> None:
    """Replaces the candidates in `objects` with the balls' paths."""
    size = summary.width, summary.height
    with rewriter(folder, "objects") as write:
        for tables, *owned in stretch_tables(folder, summary):
            write(between(settled_objects(tables, size, summary.slow_motion), *owned))


def understand(
    folder: Path, summary: Summary, stages: Stages, video: Video, worn: Sequence[Recording] = ()
) -> Summary:
    """Writes the tables of findings, and returns the summary with its shots and sensors."""
    wearers = Wearers.of(worn, folder, summary)
    analyst = Analyst(stages, footage_of(video, summary.slow_motion), wearers.fused)
    shots, events, actions, slow = list[Shot](), list[Row](), list[Row](), summary.slow_motion
    seen = {"hoop": False, "ball": False, "court": bool(summary.court)}
    with ExitStack() as files:
        writers = {name: files.enter_context(table_writer(folder, name)) for name in FINDINGS}
        poses = PoseMender(
            row_groups(folder, "poses"), files.enter_context(rewriter(folder, "poses"))
        )
        for stretch in stretches(folder, summary):
            seen["hoop"] |= stretch.passage.rims.size > 0
            seen["ball"] |= bool(stretch.passage.ball_seen.any())
            found, bodies = analyst.read(stretch.passage, slow)
            poses.add(bodies, stretch.start_s, stretch.end_s)
            writers["angles"].write_table(bodies.angle_rows(slow, stretch.start_s, stretch.end_s))
            counts = partial(_counts, stretch, summary)
            shots += [shot for shot in found.shots if counts(shot.release_s)]
            for kept, rows in ((events, found.events), (actions, found.actions)):
                _carry_on(kept, rows, stretch.start_s * slow)
                kept += [row for row in rows if counts(row["time_s"])]
            del bodies, counts  # their dense poses would double the next stretch's memory
        poses.finish()
        _join_halves(shots, events, slow)
        for name, rows in (("events", events), ("actions", actions)):
            if rows:
                writers[name].write_table(pa.Table.from_pylist(rows, FINDINGS[name]))
    return wearers.reported(summary).model_copy(
        update={
            "shots": shots,
            "analyses": [*summary.analyses, "shots", *FINDINGS, *["wearables"] * bool(worn)],
            "unseen": [text for what, text in UNSEEN.items() if not seen[what]],
        }
    )


def _counts(stretch: Stretch, summary: Summary, time_s: float) -> bool:
    replayed = any(start_s <= time_s < end_s for start_s, end_s in summary.replays_s)
    return stretch.owns(time_s / summary.slow_motion) and not replayed


def _carry_on(earlier: list[Row], later: list[Row], border_s: float) -> None:
    """A span may outlast its own stretch's context. It ends where the next stretch sees it end."""

    def crossing(rows: list[Row]) -> dict[tuple[object, ...], Row]:
        return {
            tuple(map(row.get, ("kind", "action", "track_id", "team"))): row
            for row in rows
            if row["time_s"] < border_s < (row["end_s"] or 0) and row.get("kind") != "shot"
        }

    if going_on := crossing(later):
        for key, row in crossing(earlier).items():
            row["end_s"] = going_on.get(key, row)["end_s"]


def _join_halves(shots: list[Shot], events: list[Row], slow_motion: float) -> None:
    rows = {row["time_s"]: row for row in events if row["kind"] == "shot"}
    for first, second in halves(shots, slow_motion):
        first.rim_s, first.outcome, first.score = second.rim_s, second.outcome, second.score
        rows[first.release_s] |= {"end_s": first.rim_s, "detail": first.outcome}
        shots.remove(second)
        events.remove(rows[second.release_s])
