"""Resident memory while one clip, repeated, is analysed to a result folder. Linux only."""

import os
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
            resident = int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf(
                "SC_PAGESIZE"
            )
            elapsed_s = time.monotonic() - started
            print(
                f"{result.time_s / 60:5.1f} min of video: {resident / 1e6:.0f} MB after {elapsed_s:.0f} s",
                flush=True,
            )

    with tempfile.TemporaryDirectory() as scratch:
        long = repeat(video, frames, Path(scratch, "long.mp4"))
        hoopsight.analyze(long, Path(scratch, "out"), video=annotate, on_frame=sample)
    print(
        f"Peak, report included: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024 / 1e6:.0f} MB"
    )


if __name__ == "__main__":
    typer.run(main)
