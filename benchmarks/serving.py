"""What the distributed path costs beside `analyze`, on the same cores.

Run `make programs`, and then `PYTHONPATH=. python benchmarks/serving.py VIDEO`.
"""

import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial
from pathlib import Path
from statistics import median

import numpy as np
import typer
from footage import repeat

import hoopsight
from hoopsight.client import Client
from hoopsight.pipeline import Pipeline
from hoopsight.pipeline.work import Work
from hoopsight.server.settings import ServerSettings
from hoopsight.server.stages import served_stages
from hoopsight.settings import Quality, Settings
from hoopsight.stages import Stages, local_stages
from hoopsight_tracker import Tracker
from tests.cameras import jpegs, paced
from tests.cluster import cluster


def timed(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    return time.perf_counter() - started


def throughput(client: Client, video: Path, out: Path, rounds: int) -> None:
    """Whole jobs, from the upload to the stored rows, in turns with `analyze`."""
    runs = {
        "analyze": lambda: hoopsight.analyze(video, out, video=False, overwrite=True),
        "Through the gateway": lambda: client.wait(client.submit(video, annotate=False).id),
    }
    seconds = np.array([[timed(run) for run in runs.values()] for _ in range(rounds + 1)])[1:]
    fps = hoopsight.Summary.read(out).frames / seconds
    for name, rates in zip(runs, fps.T, strict=True):
        print(f"{name:20} {median(rates):5.1f} fps ({min(rates):.1f} to {max(rates):.1f})")
    print(f"Throughput kept: {median(fps[:, 1] / fps[:, 0]):.0%}")


def added_time(local: Stages, remote: Stages, video: Path) -> None:
    """Does each frame's work both ways, one call at a time, so that no overlap hides a delay."""
    planned: list[Work] = []

    class Recording(Pipeline):
        def _look_closer(self, work: Work) -> None:
            planned.append(replace(work))
            super()._look_closer(work)

    def one_frame(stages: Stages, tracker: Tracker, work: Work) -> None:
        pipeline = Pipeline(stages, Settings())
        pipeline._detect(work)
        if work.key:
            tracker.update(work.detections.people, work.real_s, work.looks)
        pipeline._look_closer(work)

    with hoopsight.Video(video) as frames:
        list(Recording(local, Settings(threads=1)).run(frames))
    with local.new_tracker() as here, remote.new_tracker() as there:
        both = (local, here), (remote, there)
        ms = 1000 * np.array(
            [[timed(partial(one_frame, *way, replace(w))) for way in both] for w in planned]
        )
    added = np.percentile(ms[:, 1] - ms[:, 0], [50, 95])
    print(f"A frame takes {median(ms[:, 0]):.1f} ms embedded")
    print(f"The services add {added[0]:.1f} ms at the median, and {added[1]:.1f} ms at p95")


def live(client: Client, video: Path, streams: int) -> None:
    frames = jpegs(video)
    with ThreadPoolExecutor(streams) as pool:
        runs = list(pool.map(lambda _: list(client.live(paced(frames))), range(streams)))
    dropped = sum(run[-1].dropped_frames for run in runs) / (streams * len(frames))
    thirds = [
        median(r.latency_s for run in runs for r in run if 3 * r.index // len(frames) == n)
        for n in range(3)
    ]
    print(f"{streams} live: {dropped:.0%} dropped; latency by thirds {np.round(thirds, 2)} s")


def main(video: Path, frames: int = 900, rounds: int = 3) -> None:
    with (
        tempfile.TemporaryDirectory() as scratch,
        cluster(Path(scratch), workers=1) as platform,
        platform.gateway.client() as client,
    ):
        long = repeat(video, frames, Path(scratch, "long.mp4"))
        if rounds:
            throughput(client, long, Path(scratch, "out"), rounds)
        remote = served_stages(ServerSettings(**platform.workers[0].settings), Quality.FAST, False)
        added_time(local_stages(Settings()), remote, video)
        for streams in (1, 4) if rounds else ():
            live(client, long, streams)


if __name__ == "__main__":
    typer.run(main)
