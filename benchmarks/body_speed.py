"""The CPU time of the body's analyses on ten players at 30 fps, made from one result folder."""

import time
from dataclasses import replace
from pathlib import Path

import numpy as np
import typer

from hoopsight.analytics.body.release import releases
from hoopsight.analytics.body.study import study
from hoopsight.analytics.passages import MARGIN_S, STRETCH_S, stretches
from hoopsight.results.events import Shot
from hoopsight.results.summary import Summary

FPS, PLAYERS = 30, 10


def main(folder: Path) -> None:
    """The folder's players are repeated in time, to fill a stretch with both its margins."""
    short = next(stretches(folder, Summary.read(folder))).passage
    frames = np.arange(round((STRETCH_S + 2 * MARGIN_S) * FPS))
    longest = np.resize(np.argsort(-np.isfinite(short.xyxy[..., 0]).sum(0)), PLAYERS)
    rows = frames % len(short)
    people = {n: getattr(short, n)[rows][:, longest] for n in ("xyxy", "keypoints", "posed")}
    things = {n: getattr(short, n)[rows] for n in ("balls", "ball_seen", "rims")}
    passage = replace(
        short, time_s=frames / FPS, frame=frames, track_id=np.arange(PLAYERS), **people, **things
    )
    started = time.process_time()
    shots = [
        Shot(
            release_s=found.time_s, rim_s=None, outcome="made", zone="two", track_id=found.track_id
        )
        for found in releases(passage)
    ]
    study(passage, shots).angle_rows(1, MARGIN_S, MARGIN_S + STRETCH_S)
    each_ms = 1000 * (time.process_time() - started) / (STRETCH_S * FPS)
    present = np.isfinite(passage.xyxy[..., 0]).sum(1).mean()
    print(f"{each_ms:.2f} ms a video frame, for {present:.1f} players and {len(shots)} shots")


if __name__ == "__main__":
    typer.run(main)
