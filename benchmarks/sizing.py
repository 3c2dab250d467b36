"""What a second of video costs each part of the platform, in CPU time, memory and storage.

Run `make programs`, and then `PYTHONPATH=. python benchmarks/sizing.py VIDEO`.
"""

import os
import tempfile
from collections import defaultdict
from pathlib import Path

import typer
from footage import repeat

import hoopsight
from tests.cluster import children, cluster

_STORED = """SELECT sum(pg_total_relation_size(relid))::float8 AS bytes,
    (SELECT count(*) FROM tracks) + (SELECT count(*) FROM poses) + (SELECT count(*) FROM objects)
    AS rows FROM pg_stat_user_tables"""


def usage(pid: int) -> tuple[float, float]:
    """CPU seconds and resident megabytes, with all its descendants."""
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    cpu_s = sum(map(int, fields[11:15])) / os.sysconf("SC_CLK_TCK")
    below = list(map(usage, children(pid)))
    megabytes = int(fields[21]) * os.sysconf("SC_PAGE_SIZE") / 1e6
    return cpu_s + sum(each[0] for each in below), megabytes + sum(each[1] for each in below)


def model_of(pid: int) -> str | None:
    """Each instance of a model is a process, whose arguments name its model.py."""
    arguments = Path(f"/proc/{pid}/cmdline").read_text().split("\0")
    paths = [Path(each) for each in arguments if each.endswith("model.py")]
    return paths[0].parts[-3].removesuffix("_int8") if paths else None


def main(video: Path, frames: int = 600) -> None:
    with (
        tempfile.TemporaryDirectory() as scratch,
        cluster(folder := Path(scratch), workers=1, threads=1) as platform,
        platform.gateway.client() as client,
    ):
        parts = platform.parts | {"worker": platform.workers[0]}
        pids = [(name, part.process.pid) for name, part in parts.items()]
        lock = folder / "postgres" / "cluster" / "postmaster.pid"
        pids.append(("postgres", int(lock.read_text().split()[0])))
        for server in children(parts["triton"].process.pid):
            pids += [(f"  {name}", pid) for pid in children(server) if (name := model_of(pid))]
        long = repeat(video, frames, folder / "long.mp4")
        client.wait(client.submit(video, annotate=False).id)

        before, [empty] = [usage(pid)[0] for _, pid in pids], platform.gateway.sql(_STORED)
        job = client.wait(client.submit(long, annotate=False).id)
        cpu_s, megabytes = defaultdict[str, float](float), defaultdict[str, float](float)
        for (name, pid), earlier in zip(pids, before, strict=True):
            now, resident = usage(pid)
            cpu_s[name] += now - earlier
            megabytes[name] += resident
        [full] = platform.gateway.sql(_STORED)
        seconds = hoopsight.Summary.read(client.download(job.id, folder / "out")).duration_s
    print(f"For each of {seconds:.0f} s of video. Triton's models are indented, and part of it")
    for name, spent in cpu_s.items():
        print(f"{name:12} {spent / seconds:6.3f} cores {megabytes[name]:6.0f} MB")
    rows, size = ((full[key] - empty[key]) / seconds for key in ("rows", "bytes"))
    print(f"Stored: {rows:.0f} rows and {size / 1e3:.0f} kB")


if __name__ == "__main__":
    typer.run(main)
