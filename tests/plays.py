"""Scripted plays as the analyses and the result folder have them."""

import pyarrow as pa
import pyarrow.parquet as pq

from hoopsight.analytics.tactics import game_events
from hoopsight.results.events import FINDINGS, Shot
from hoopsight.results.summary import Player, Summary, Team
from hoopsight.results.tables import SCHEMAS
from hoopsight_training.simulator import Script, following, observe


def shots_of(play):
    return [
        Shot(**vars(shot), outcome="made" if shot.made else "missed", track_id=shot.shooter)
        for shot in play.shots
    ]


def seen(play, fps=15, noise=None):
    return observe(play, following(play), fps, noise)


def write_game(folder, name="Ada Lane"):
    """0 passes to 1, who misses. 8 rebounds and starts a break, which ends in an assisted layup."""
    script = Script(seed=4).dribble(5).pass_to(1).hold(0.6).shoot(finish="rim").rebound(8)
    play = script.fast_break().play()
    shots, fps = shots_of(play), 10
    events = game_events(seen(play), shots)
    summary = Summary(
        source="game.mp4",
        frames=round(play.duration_s * fps),
        duration_s=round(play.duration_s * fps) / fps,
        width=96,
        height=64,
        slow_motion=1,
        quality="fast",
        models={},
        interpolated_share={},
        warnings=[],
        court="fiba",
        teams=[
            Team(team=0, colour=(255, 235, 130), name=None),
            Team(team=1, colour=(70, 150, 255), name="Blues & Co"),
        ],
        players=[
            Player(
                track_id=n,
                team=n // 5,
                number=str(20 + n % 5),
                name=name if n == 1 else None,
                movement=None,
            )
            for n in range(10)
        ],
        shots=shots,
    )
    folder.mkdir(exist_ok=True)
    summary.write(folder)
    when = {"frame": 3, "time_s": 0.3, "track_id": 0}
    rows = {
        "events": [{"frame": round(e.time_s * fps)} | vars(e) for e in events],
        "actions": [when | {"end_s": 2.0, "action": action} for action in ("dribble", "walk")],
        "angles": [when | {"joint": "left_knee", "raw_deg": float("nan"), "angle_deg": 151.5}],
    }
    for table, schema in (SCHEMAS | FINDINGS).items():
        with pq.ParquetWriter(folder / f"{table}.parquet", schema) as writer:
            if table in rows:
                writer.write_table(pa.Table.from_pylist(rows[table], schema))
    return summary, events
