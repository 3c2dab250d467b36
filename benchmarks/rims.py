"""How often `analyze` has the rim when a shot arrives at it.

LABELS maps each clip's path, from the file's own folder, to `shots` with `rim_s` and `rim_xyxy`.
"""

import json
from pathlib import Path

import numpy as np
import typer

import hoopsight
from hoopsight_core import boxes

MIN_IOU = 0.5


def main(labels: Path) -> None:
    overlaps = []
    for name, clip in json.loads(labels.read_text()).items():
        shots = [shot for shot in clip["shots"] if shot["rim_xyxy"] and shot["rim_s"] is not None]
        if not shots:
            continue
        seen = [
            (f.time_s, f.objects.of(hoopsight.Kind.RIM).xyxy)
            for f in hoopsight.frames(labels.parent / name)
        ]
        for shot in shots:
            _, rims = seen[np.argmin([abs(time_s - shot["rim_s"]) for time_s, _ in seen])]
            overlaps.append(boxes.iou(np.array([shot["rim_xyxy"]], float), rims).max(initial=0))
            if overlaps[-1] < MIN_IOU:
                print(f"Missed {name} at {shot['rim_s']} s: IoU {overlaps[-1]:.2f}", flush=True)
    print(f"Found at {sum(iou >= MIN_IOU for iou in overlaps)} of {len(overlaps)} shots")


if __name__ == "__main__":
    typer.run(main)
