"""How fast the web app opens, seeks and corrects a two-hour game: one result, repeated.

Run `PYTHONPATH=. python benchmarks/web.py VIDEO RESULT_FOLDER FOLDER_WITH_A_SHOT`.
"""

import shutil
import tempfile
import time
from fractions import Fraction
from pathlib import Path
from typing import Any

import av
import numpy as np
import pyarrow.compute as pc
import pyarrow.parquet as pq
import typer
from playwright.sync_api import sync_playwright

from hoopsight import Summary
from hoopsight.results.tables import STORED, table_path, table_writer, with_columns
from hoopsight.server.store.database import Database
from hoopsight.server.store.rows import copy_folder
from hoopsight_training.simulator import CAMERAS
from tests.helpers import calibration_text
from tests.servers import KEY, Gateway, postgres

SHOTS, SEEKS = 200, 20
SHOWN = "document.querySelector('.stage')?.dataset.frame"
SEEK = """time => new Promise((done) => {
    const stage = document.querySelector(".stage"), started = performance.now();
    const slider = Object.assign(document.querySelector("[type=range]"), { value: time });
    new MutationObserver(() => Math.abs(stage.dataset.time - time) < 0.1
        && done(performance.now() - started)).observe(stage, { attributes: true });
    slider.dispatchEvent(new Event("input"));
})"""


def write_film(video: Path, out: Path, laps: int, lap_s: float) -> None:
    """With a key frame every second, as a phone has, and few bits, to fit on any disk."""
    lap = out.with_name("lap.mp4")
    with av.open(video) as source, av.open(lap, "w") as target:
        rate = source.streams.video[0].average_rate
        stream = target.add_stream("libx264", rate, {"crf": "40", "g": "30", "preset": "veryfast"})
        stream.width, stream.height = source.streams.video[0].width, source.streams.video[0].height
        for frame in source.decode(video=0):
            frame.pict_type = av.video.frame.PictureType.NONE
            target.mux(stream.encode(frame))
        target.mux(stream.encode())
    with av.open(lap) as source, av.open(out, "w", "mp4") as target:
        old = source.streams.video[0]
        new, ticks = (
            target.add_stream_from_template(old),
            round(lap_s / Fraction(old.time_base or 1)),
        )
        packets = [
            (bytes(p), p.pts or 0, p.dts or 0, p.is_keyframe) for p in source.demux(old) if p.size
        ]
        for shift in range(0, laps * ticks, ticks):
            for data, pts, dts, key in packets:
                packet = av.Packet(data)
                packet.stream, packet.time_base = new, old.time_base or Fraction(1)
                packet.pts, packet.dts, packet.is_keyframe = pts + shift, dts + shift, key
                target.mux(packet)


def write_tables(folder: Path, shots: Path, out: Path, laps: int) -> Summary:
    """Poses are left out: the app reads those from the database."""
    one, shot = Summary.read(folder), Summary.read(shots).shots[0]
    for name in ("tracks", "objects", "events"):
        table = pq.read_table(table_path(folder, name))
        steps = {"frame": one.frames, "time_s": one.duration_s, "end_s": one.duration_s}
        with table_writer(out, name) as writer:
            for lap in range(laps):
                shifted = {
                    column: pc.add(table[column], lap * steps[column])
                    for column in steps.keys() & table.column_names
                }
                writer.write_table(with_columns(table, **shifted))
    times = np.linspace(5, laps * one.duration_s - 5, SHOTS).round(3).tolist()
    game = {
        "frames": laps * one.frames,
        "duration_s": laps * one.duration_s,
        "shots": [shot.model_copy(update={"release_s": at, "rim_s": at + 1}) for at in times],
    }
    (summary := one.model_copy(update=game)).write(out)
    return summary


def load_rows(database: Database, job: Any, folder: Path, laps: int) -> None:
    one = Summary.read(folder)
    with database.transaction() as connection:
        copy_folder(connection, job, folder)
        for name, schema in STORED.items():
            steps = {"frame": one.frames, "time_s": one.duration_s, "end_s": one.duration_s}
            values = (f"{c} + lap * {steps[c]}" if c in steps else c for c in schema.names)
            connection.execute(f"ALTER TABLE {name} SET UNLOGGED")
            connection.execute(
                f"""WITH one AS MATERIALIZED (SELECT * FROM {name})
                INSERT INTO {name} (source, {", ".join(schema.names)}) SELECT source,
                {", ".join(values)} FROM generate_series(1, {laps - 1}) AS lap,
                LATERAL (SELECT * FROM one WHERE lap > 0 OFFSET 0) AS rows"""
            )
    database.run("ANALYZE")


def browse(gateway: Gateway, job: Any, duration_s: float) -> None:
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        home = f"http://127.0.0.1:{gateway.port}"
        page.request.post(f"{home}/v1/session", headers={"Authorization": f"Bearer {KEY}"})
        page.goto(home)
        page.wait_for_selector(".drop")
        for attempt in ("cold", "again"):
            page.goto("about:blank")
            page.goto(f"{home}/#/jobs/{job}/film")
            page.wait_for_function(f"() => {SHOWN}")
            print(f"Open, {attempt}: {page.evaluate('() => performance.now()'):.0f} ms")
        times = np.random.default_rng(0).uniform(1, duration_s - 1, SEEKS).tolist()
        taken = [page.evaluate(SEEK, time_s) for time_s in times]
        print(f"Seek to overlays: median {np.median(taken):.0f} ms, most {max(taken):.0f} ms")


def correct(gateway: Gateway, job: Any, summary: Summary) -> None:
    who = max(summary.players, key=lambda p: p.movement.observed_s if p.movement else 0).track_id
    points = calibration_text(CAMERAS["broadcast"])
    with gateway.rest() as rest:

        def timed(**edit: Any) -> Any:
            started, used = time.perf_counter(), cpu_s(gateway)
            rest.post(f"/v1/jobs/{job}/corrections", json=edit).raise_for_status()
            game = rest.get(f"/v1/jobs/{job}/views/game").raise_for_status().json()
            spent = time.perf_counter() - started, cpu_s(gateway) - used
            print("{}: {:.2f} s, of which the gateway's CPU {:.2f} s".format(*edit, *spent))
            return game

        timed(change_shot={"release_s": summary.shots[7].release_s, "outcome": "made"})
        timed(set_player={"track_id": who, "name": "Ada", "team": 1})
        game = timed(split={"track_id": who, "time_s": summary.duration_s / 2})
        timed(merge={"track_id": max(map(int, game["players"])), "into_track_id": who})
        timed(undo=4)
        timed(calibrate={"points": points, "start_s": 0, "end_s": summary.duration_s})
        started = time.perf_counter()
        rest.get(f"/v1/jobs/{job}/views/movement").raise_for_status()
        print(f"Then everyone's movement: {time.perf_counter() - started:.2f} s")
        timed(delete_shot={"release_s": summary.shots[8].release_s})


def cpu_s(gateway: Gateway) -> float:
    return sum(map(int, Path(f"/proc/{gateway.process.pid}/stat").read_text().split()[13:15])) / 100


def main(video: Path, folder: Path, shots: Path, hours: float = 2) -> None:
    lap_s = Summary.read(folder).duration_s
    laps = round(3600 * hours / lap_s)
    with tempfile.TemporaryDirectory() as scratch, postgres(Path(scratch, "pg")) as url:
        with Database(url) as database:
            [job] = database.run(
                """INSERT INTO jobs (team, name, options, video_sha256, state, results)
                VALUES ('default', 'game', '{}', '', 'done', 'results') RETURNING id"""
            )
            load_rows(database, job["id"], folder, laps)
        files = Path(scratch, "files")
        for part in (home := files / "jobs" / str(job["id"]), files / "results"):
            part.mkdir(parents=True)
        write_film(video, home / "video", laps, lap_s)
        summary = write_tables(folder, shots, files / "results", laps)
        with Gateway("gateway", Path(scratch), database_url=url, storage_url=files) as gateway:
            browse(gateway.ready(), job["id"], summary.duration_s)
            correct(gateway, job["id"], summary)


if __name__ == "__main__":
    typer.run(main)
