"""Prints the frame rate of Ultralytics YOLO26n-pose `track`. Runs in the peer's own environment.

The network is built from its description, without weights. It therefore finds nobody and its
tracker has nothing to do, which makes the figure an upper bound on the real model's speed.
"""

import os
import sys
import tempfile
import time


def main(video: str, runtime: str, threads: str) -> None:
    sys.modules["openvino_telemetry"] = None  # type: ignore[assignment]
    with tempfile.TemporaryDirectory() as scratch:
        os.environ.update(
            YOLO_OFFLINE="1", YOLO_AUTOINSTALL="0", YOLO_CONFIG_DIR=scratch, OMP_NUM_THREADS=threads
        )
        os.chdir(scratch)
        import torch
        from ultralytics import YOLO

        model = YOLO("yolo26n-pose.yaml")
        if runtime == "openvino":
            model = YOLO(model.export(format="openvino", imgsz=(384, 640)), task="pose")
        size = (384, 640) if runtime == "openvino" else 640
        results = model.track(video, stream=True, verbose=False, device="cpu", imgsz=size)
        next(results)  # loading and warming up are not counted against the peer
        torch.set_num_threads(int(threads))  # it chooses fewer than there are cores
        started = time.perf_counter()
        frames = sum(1 for _ in results)
        print(frames / (time.perf_counter() - started))


if __name__ == "__main__":
    main(*sys.argv[1:])
