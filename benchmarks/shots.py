"""Scores shots: on labelled clips through `analyze`, or on simulated plays without rendering.

LABELS maps each clip's path, from the file's own folder, to its `shots`, each with `release_s`,
`rim_s`, `outcome`, `zone` and `sure`. One that is not sure counts neither way.
"""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
import typer

import hoopsight
from hoopsight.analytics.shots import find_shots
from hoopsight.results.events import Shot
from hoopsight.results.summary import Summary
from hoopsight_training.simulator import CAMERAS, Noise, observe, random_shot

RELEASE_S, RIM_S = 0.75, 0.5  # a call matches a label that is this near by either time
Label = dict[str, Any]
Clip = tuple[str, list[Label], list[Shot]]
app = typer.Typer(add_completion=False)


@app.command()
def clips(labels: Path, results: Path) -> None:
    """Result folders are kept in RESULTS, and those that are there are not made again."""

    def analysed() -> Iterator[Clip]:
        for name, clip in json.loads(labels.read_text()).items():
            if not (folder := results / Path(name).stem).exists():
                hoopsight.analyze(labels.parent / name, folder, video=False)
            yield name, clip["shots"], Summary.read(folder).shots

    _report(analysed(), each=True)


@app.command()
def simulated(first_seed: int = 1000, count: int = 200) -> None:
    def played() -> Iterator[Clip]:
        for seed in range(first_seed, first_seed + count):
            play, camera = random_shot(seed), CAMERAS[("broadcast", "corner")[seed % 2]]
            truth = [
                vars(shot) | {"outcome": "made" if shot.made else "missed", "sure": True}
                for shot in play.shots
            ]
            yield str(seed), truth, find_shots(observe(play, camera, noise=Noise()))

    _report(played(), each=False)


def _report(played: Iterator[Clip], each: bool) -> None:
    pairs, false = list[tuple[Label, Shot | None]](), 0
    for name, labels, calls in played:
        for label in labels:
            call = min(calls, key=lambda call: _apart(label, call), default=None)
            if call := call if call and _apart(label, call) < 1 else None:
                calls.remove(call)
            if label["sure"]:
                pairs.append((label, call))
            if each:
                said = f"{call.outcome}, {call.zone}" if call else "not found"
                print(f"{name} {label['release_s']} s: {label['outcome']}, {label['zone']}: {said}")
        false += len(calls)
        for call in calls if each else ():
            print(f"{name} {call.release_s} s: no shot: {call.outcome}, {call.zone}")
    found = [(label, call) for label, call in pairs if call]
    print(f"Found {len(found)} of {len(pairs)}, with {false} false")
    shares = []
    for outcome in ("made", "missed"):
        right = [call.outcome == outcome for label, call in found if label["outcome"] == outcome]
        shares.append(np.mean(right))
        print(f"{outcome.title()}: {sum(right)} of {len(right)} right")
    print(f"Outcomes, weighted equally: {np.mean(shares):.1%}")
    zones = [(label["zone"], call.zone) for label, call in found if label["zone"] != "unknown"]
    right_zones, unknown = sum(a == b for a, b in zones), sum(b == "unknown" for _, b in zones)
    print(f"Zones: {right_zones} of {len(zones)} right, {unknown} unknown")
    late_s = np.array([call.release_s - label["release_s"] for label, call in found])
    print(f"Release within 0.2 s: {(abs(late_s) <= 0.2).sum()} of {len(found)}")
    if errors := [
        abs(call.entry_angle_deg - label["entry_angle_deg"])
        for label, call in found
        if call.entry_angle_deg and label.get("entry_angle_deg")
    ]:
        print(f"Entry angle for {len(errors)}: {np.median(errors):.1f} degrees off at the median")


def _apart(label: Label, call: Shot) -> float:
    at_rim = label["rim_s"] is not None and call.rim_s is not None
    by_rim = abs(label["rim_s"] - call.rim_s) / RIM_S if at_rim else np.inf
    return min(abs(label["release_s"] - call.release_s) / RELEASE_S, by_rim)


if __name__ == "__main__":
    app()
