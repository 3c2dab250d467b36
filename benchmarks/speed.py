"""Times `hoopsight analyze` beside Ultralytics, in turns, on one video.

Hoopsight is timed as a whole command, from start-up to the finished report.
"""

import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path
from statistics import median

import typer
from footage import repeat

from hoopsight import Settings, Summary

PEER_FRAMES = 300
FIRST_FRAME = "import sys, hoopsight; next(hoopsight.frames(sys.argv[1])); print(flush=True)"


def ours(video: Path, out: Path, *options: str) -> float:
    command = [sys.executable, "-m", "hoopsight", "analyze", str(video), "--out", str(out)]
    started = time.perf_counter()
    subprocess.run([*command, "--overwrite", *options], check=True, capture_output=True)
    return Summary.read(out).frames / (time.perf_counter() - started)


def peer(python: Path, video: Path, runtime: str) -> float:
    script = Path(__file__).with_name("peer.py")
    command = [str(python), str(script), str(video), runtime, str(Settings().threads)]
    return float(subprocess.check_output(command, text=True).split()[-1])


def first_frame_s(video: Path) -> float:
    started = time.perf_counter()
    with subprocess.Popen(
        [sys.executable, "-c", FIRST_FRAME, video], stdout=subprocess.PIPE
    ) as run:
        next(iter(run.stdout or ()))
        return time.perf_counter() - started


def main(video: Path, peer_python: Path, frames: int = 900, rounds: int = 3) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        long = repeat(video, frames, Path(scratch, "long.mp4"))
        short = repeat(video, PEER_FRAMES, Path(scratch, "short.mp4"))
        out = Path(scratch, "out")
        runs = {
            "Ultralytics YOLO26n-pose track": partial(peer, peer_python, short, "pytorch"),
            "The same, exported to OpenVINO": partial(peer, peer_python, short, "openvino"),
            "Hoopsight --no-video": partial(ours, long, out, "--no-video"),
            "Hoopsight with the annotated video": partial(ours, long, out),
        }
        rates = zip(*([run() for run in runs.values()] for _ in range(rounds)), strict=True)
        results = dict(zip(runs, rates, strict=True))
        baseline = median(next(iter(results.values())))
        for name, fps in results.items():
            spread = f"{min(fps):.1f} to {max(fps):.1f}"
            print(f"{name:36} {median(fps):5.1f} fps ({spread}) {median(fps) / baseline:5.2f}x")
        print(f"First frame after {median(first_frame_s(long) for _ in range(rounds)):.2f} s")


if __name__ == "__main__":
    typer.run(main)
