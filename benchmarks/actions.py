"""The action stage and BPAN on analysed clips: `python benchmarks/actions.py RESULTS LABELS.json`.

RESULTS holds a result folder for each clip, named as the clip is. LABELS.json gives each clip's
`shots`, with `release_s` and `outcome`.
"""

import json
import time
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import numpy as np
import typer

from hoopsight import Settings
from hoopsight.analytics.passages import stretches
from hoopsight.analytics.shots import find_shots
from hoopsight.analytics.shots.proposed import proposed_shots
from hoopsight.results.events import Shot
from hoopsight.results.summary import Summary
from hoopsight.stages import local_actions, local_plays
from hoopsight_action import Spans
from hoopsight_core.assignment import best_pairs
from hoopsight_core.passage import Passage

SAME_SHOT_S, SPAN_SLACK_S = 0.7, 0.15
CROWD = 8
Found = TypeVar("Found")


def main(results: Path, labels: Path) -> None:
    settings = Settings(threads=1)
    actions, plays = local_actions(settings), local_plays(settings)
    finders = {
        "geometry": find_shots,
        "bpan": lambda passage: proposed_shots(passage, plays.propose(passage)),
    }
    tallies = {name: Counter[str]() for name in ("shoot spans", *finders)}
    costs: dict[str, list[tuple[float, int]]] = {name: [] for name in tallies}

    def timed(name: str, find: Callable[[Passage], Found], passage: Passage) -> Found:
        if not costs[name]:
            find(passage)  # compiles the graph
        started = time.process_time()
        found = find(passage)
        if np.isfinite(passage.xyxy[..., 0]).sum(1).mean() >= CROWD:
            costs[name].append((time.process_time() - started, len(passage)))
        return found

    for clip, about in json.loads(labels.read_text()).items():
        folder = results / Path(clip).stem
        passages = [stretch.passage for stretch in stretches(folder, Summary.read(folder))]
        spans = Spans.concat([timed("shoot spans", actions.recognise, p) for p in passages])
        tallies["shoot spans"].update(_covered(about["shots"], spans[spans.action == "shoot"]))
        for name, find in finders.items():
            shots = [shot for passage in passages for shot in timed(name, find, passage)]
            tallies[name].update(_matched(about["shots"], shots))
    for name, tally in tallies.items():
        seconds, frames = np.sum(costs[name], 0)
        print(
            name, dict(sorted(tally.items())), f"{1000 * seconds / frames:.2f} ms a crowded frame"
        )


def _covered(true: list[dict[str, Any]], spans: Spans) -> dict[str, int]:
    release_s = np.array([shot["release_s"] for shot in true])[:, None]
    within = (spans.time_s - SPAN_SLACK_S <= release_s) & (release_s <= spans.end_s + SPAN_SLACK_S)
    return {
        "shots": len(true),
        "found": int(within.any(1).sum()),
        "false": int((~within.any(0)).sum()),
    }


def _matched(true: list[dict[str, Any]], shots: list[Shot]) -> Counter[str]:
    apart_s = np.array([t["release_s"] for t in true])[:, None] - [s.release_s for s in shots]
    rows, columns = best_pairs(SAME_SHOT_S - abs(apart_s))
    tally = Counter(shots=len(true), found=len(rows), false=len(shots) - len(rows))
    for row, column in zip(rows, columns, strict=True):
        outcome = true[row]["outcome"]
        tally.update({outcome: 1, f"{outcome} right": int(shots[column].outcome == outcome)})
    return tally


if __name__ == "__main__":
    typer.run(main)
