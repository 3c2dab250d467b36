"""Scores Hoopsight's trackers, and Roboflow's if asked, on the same detections.

TRUTH and each of DETECTIONS are folders of MOTChallenge files with the same names and frame
numbers. With several folders of detections, as from several seeds, each figure is their mean.
"""

import subprocess
import tempfile
from collections import defaultdict
from pathlib import Path
from typing import Annotated

import numpy as np
import typer

from hoopsight_tracker import SHIPPED_MODEL, MotionTracker, load_model
from hoopsight_tracker.mot import find_sequences, read_detections, write_mot
from hoopsight_tracker.sequences import follow, track_offline, track_online
from hoopsight_training.tracker.scoring import FIELDS, score_files


def main(
    truth: Path,
    detections: list[Path],
    fps: Annotated[float, typer.Option()],
    peer: Annotated[Path | None, typer.Option(help="The Python that has `trackers`.")] = None,
    model: Path = SHIPPED_MODEL,
) -> None:
    weights = load_model(model)
    ours = {
        "MotionTracker": lambda rows: follow(MotionTracker(), rows, fps),
        "Hoopsight, online": lambda rows: track_online(rows, fps, weights),
        "Hoopsight, offline": lambda rows: track_offline(rows, fps, weights),
    }
    scores = defaultdict(list)
    for folder in detections:
        with tempfile.TemporaryDirectory() as scratch:
            if peer:
                script = Path(__file__).with_name("tracking_peer.py")
                subprocess.run([peer, script, folder, str(fps), scratch], check=True)
            for name, run in ours.items():
                (out := Path(scratch, name)).mkdir()
                for sequence, path in find_sequences(folder).items():
                    write_mot(out / f"{sequence}.txt", run(read_detections(path)))
            for out in sorted(Path(scratch).iterdir()):
                scores[out.name].append(list(score_files(truth, out).values()))
    print("Tracker", *FIELDS, "Id switches", "HOTA by folder", sep=" | ")
    for name, table in scores.items():
        each = ", ".join(f"{row[0]:.1f}" for row in table)
        print(name, *(f"{mean:.1f}" for mean in np.mean(table, 0)), each, sep=" | ")


if __name__ == "__main__":
    typer.run(main)
