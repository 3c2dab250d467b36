"""The GPU back end with each tuning, beside the same networks in eager PyTorch.

`make benchmark-gpu VIDEO=game.mp4` installs and runs it. `--device cpu` runs the same code
without a GPU, which shows that it works and nothing about its speed.
"""

import os
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import islice
from multiprocessing import get_context
from pathlib import Path
from statistics import median
from typing import Any

import numpy as np
import typer
from footage import repeat

import hoopsight
from hoopsight.pipeline import Pipeline
from hoopsight.server.settings import ServerSettings
from hoopsight.server.stages import served_stages
from hoopsight.settings import Quality, Settings
from hoopsight.stages import manifests
from hoopsight_core import boxes
from hoopsight_core.images import resample
from hoopsight_core.runtime import Device, Tuning, load_model
from hoopsight_core.runtime.manifest import Manifest
from hoopsight_core.runtime.onnx_gpu import CUDA, OnnxModel
from hoopsight_core.types import Floats, Image
from hoopsight_detector import LocalDetector
from hoopsight_detector.stage import frame_input
from hoopsight_pose import LocalPoseEstimator
from hoopsight_pose.crops import crop_regions
from tests.servers import PATH, Part, free_port

SURE = 0.5
FRAMES_IN_BATCH = 1, 6  # one stream's call, and several streams' calls batched by Triton


def eager(manifest: Manifest, device: Device) -> Callable[[Image], object]:
    """With PyTorch's defaults, and the same copies to and from the device as ours."""
    import torch

    from hoopsight_training.detector.export import DeployedDetector
    from hoopsight_training.detector.network import Architecture, EfficientDet
    from hoopsight_training.export import load_weights
    from hoopsight_training.pose.export import DeployedPose
    from hoopsight_training.pose.network import PoseNet

    deployed: Any = (
        DeployedDetector(EfficientDet(Architecture(**manifest.architecture)))
        if manifest.task == "boxes"
        else DeployedPose(PoseNet())
    )
    load_weights(deployed.network, manifest)
    deployed.eval().to(where := "cuda" if device == Device.GPU else "cpu")

    @torch.inference_mode()
    def run(images: Image) -> object:
        outputs = deployed(torch.from_numpy(images).to(where))
        return [each.cpu() for each in outputs] if isinstance(outputs, tuple) else outputs.cpu()

    return run


def milliseconds(work: Callable[[], object], rounds: int) -> float:
    """The median, after as many calls to warm up."""
    times = []
    for _ in range(2 * rounds):
        started = time.perf_counter()
        work()
        times.append(time.perf_counter() - started)
    return 1000 * median(times[rounds:])


def shifts(name: str, model: Any, exact: Any, images: list[Image], people: list[Floats]) -> Floats:
    """How far each sure box's corners, or each sure joint, lie from those of fp32 on the CPU."""
    found = []
    for image, xyxy in zip(images, people, strict=True):
        if name == "detector":
            theirs = LocalDetector(model).detect(image).people.xyxy
            found.append(np.abs(theirs[boxes.iou(xyxy, theirs).argmax(1)] - xyxy).max(1))
        else:
            ours, theirs = (LocalPoseEstimator(m).estimate(image, xyxy) for m in (exact, model))
            found.append(np.linalg.norm((ours - theirs)[ours[..., 2] > SURE, :2], axis=1))
    return np.concatenate(found)


def networks(video: Path, device: Device, rounds: int) -> None:
    known = manifests(Settings())
    exact = {name: load_model(known[name], Device.CPU, False, 1) for name in ("detector", "pose")}
    with hoopsight.Video(video) as frames:
        images = [frame.image() for frame in islice(frames, 0, 5 * rounds, 5)]
    seen = (LocalDetector(exact["detector"]).detect(image).people for image in images)
    people = [each.xyxy[each.score > SURE] for each in seen]
    height, width, _ = known["pose"].input.shape
    regions = np.resize(crop_regions(people[0], width, height), (10, 4))
    frame_inputs = {
        "detector": resample(images[0], *frame_input(*images[0].shape[1::-1]))[None],
        "pose": np.stack([resample(images[0], region, width, height) for region in regions]),
    }
    provider = CUDA if device == Device.GPU else "CPUExecutionProvider"
    for name, one in frame_inputs.items():
        batches = [np.concatenate([one] * frames) for frames in FRAMES_IN_BATCH]
        print(
            f"{name}: ms a call, and speed against PyTorch, at {[len(b) for b in batches]} images"
        )
        theirs = eager(known[name], device)
        base = [milliseconds(partial(theirs, batch), rounds) for batch in batches]
        print(f"  {'eager PyTorch':14}", *(f"{ms:8.2f}      " for ms in base))
        for tuning in Tuning:
            try:
                model = OnnxModel(known[name], provider, tuning)
                times = [milliseconds(partial(model, batch), rounds) for batch in batches]
            except Exception as error:  # such as a node that a CUDA graph cannot hold
                print(f"  {tuning:14} failed: {error}")
                continue
            usual, most = np.percentile(shifts(name, model, exact[name], images, people), [50, 100])
            speeds = (f"{ms:8.2f} {ref / ms:4.1f}x" for ms, ref in zip(times, base, strict=True))
            print(f"  {tuning:14}", *speeds, f" off by {usual:.3f} px, at most {most:.3f}")


def one_stream(settings: dict[str, Any], video: Path, start: Any) -> float:
    """Seconds of video analysed in a second, once a first pass has warmed everything up."""
    given = ServerSettings(**settings)
    pipeline = Pipeline(served_stages(given, Quality.FAST, True), given, live=True)
    for _ in range(2):
        start.wait(600)
        started = time.perf_counter()
        with hoopsight.Video(video) as frames:
            last_s = max(result.time_s for result in pipeline.run(frames))
    return last_s / (time.perf_counter() - started)


def many_streams(video: Path, device: Device, tuning: Tuning, streams: int, frames: int) -> None:
    """Each has a process, as gateways would, and all share one Triton. Nothing is stored."""
    port, spawn = free_port(), get_context("spawn")
    settings = {"triton_address": f"127.0.0.1:{port}", "service_key": "benchmark", "threads": 2}
    path = {"PATH": f"{os.environ['PATH']}:{PATH}"}  # the caller's Triton before the CPU's
    with (
        tempfile.TemporaryDirectory() as scratch,
        Part(
            "triton",
            Path(scratch),
            grpc_port=port,
            device=device,
            gpu_tuning=tuning,
            **settings,
            **path,
        ) as triton,
        spawn.Manager() as manager,
        ProcessPoolExecutor(streams, spawn) as pool,
    ):
        triton.ready()
        long, start = repeat(video, frames, Path(scratch, "long.mp4")), manager.Barrier(streams)
        runs = [pool.submit(one_stream, settings, long, start) for _ in range(streams)]
        speeds = [run.result() for run in runs]
    print(f"{streams} streams, {tuning}: {sum(speeds):.1f} times real time in all")
    print(f"The slowest ran at {min(speeds):.2f} times real time, and a live one needs 1")


def main(
    video: Path,
    device: Device = Device.GPU,
    rounds: int = 20,
    streams: int = 30,
    frames: int = 600,
    tuning: Tuning = Tuning.HALF,
) -> None:
    """The video must open on players. `--tuning` is that of the streams' Triton."""
    if rounds:
        networks(video, device, rounds)
    if streams:
        many_streams(video, device, tuning, streams, frames)


if __name__ == "__main__":
    typer.run(main)
