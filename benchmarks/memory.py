"""Resident memory while one clip, repeated, is analysed to a result folder. Linux only."""

import resource
import tempfile
import time
from pathlib import Path

import typer
from footage import repeat

import hoopsight


def main(video: Path, frames: int = 108_000, annotate: bool = False) -> None:
    started = time.monotonic()

    def sample(result: hoopsight.FrameResult) -> None:
        if (result.index + 1) % (frames // 10) == 0:
            pages = int(Path("/proc/self/statm").read_text().split()[1])
            megabytes = pages * resource.getpagesize() / 1e6
            progress = (
                f"{result.time_s / 60:4.1f} min of video in {time.monotonic() - started:.0f} s"
            )
            print(f"{progress}: {megabytes:.0f} MB", flush=True)

    with tempfile.TemporaryDirectory() as scratch:
        long = repeat(video, frames, Path(scratch, "long.mp4"))
        hoopsight.analyze(long, Path(scratch, "out"), video=annotate, on_frame=sample)
    peak_kib = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    print(f"Peak, report included: {peak_kib * 1024 / 1e6:.0f} MB")


if __name__ == "__main__":
    typer.run(main)
