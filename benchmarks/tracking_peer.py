"""Runs Roboflow's trackers, with their defaults, on a folder of MOTChallenge detections.

Usage, in the peers' environment: tracking_peer.py DETECTIONS FPS OUT
"""

import sys
from pathlib import Path

import numpy as np
import supervision
import trackers

PEERS = {
    "C-BIoU": trackers.CBIoUTracker,
    "ByteTrack": trackers.ByteTrackTracker,
    "BoT-SORT": trackers.BoTSORTTracker,
    "OC-SORT": trackers.OCSORTTracker,
}


def main(detections: Path, fps: float, out: Path) -> None:
    for name, peer in PEERS.items():
        (out / name).mkdir(parents=True, exist_ok=True)
        for path in sorted(detections.glob("*.txt")):
            rows, tracker, lines = np.loadtxt(path, delimiter=","), peer(frame_rate=fps), []
            rows[:, 4:6] += rows[:, 2:4]
            for frame in range(int(rows[:, 0].min()), int(rows[:, 0].max()) + 1):
                now = rows[rows[:, 0] == frame]
                found = tracker.update(supervision.Detections(now[:, 2:6], confidence=now[:, 6]))
                lines += [
                    (frame, track_id, *box[:2], *box[2:] - box[:2], 1)
                    for box, track_id in zip(found.xyxy, found.tracker_id, strict=True)
                    if track_id >= 0
                ]
            np.savetxt(out / name / path.name, lines, "%d,%d,%.2f,%.2f,%.2f,%.2f,%d")


if __name__ == "__main__":
    main(Path(sys.argv[1]), float(sys.argv[2]), Path(sys.argv[3]))
