"""MPJPE, PA-MPJPE, PCP and angle error, beside RANSAC triangulation's."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any
from zipfile import BadZipFile

import numpy as np

from hoopsight_core.camera import Camera
from hoopsight_core.errors import InputError
from hoopsight_core.runtime.model import Model
from hoopsight_core.skeleton import LIMBS
from hoopsight_core.types import Floats
from hoopsight_fusion import LocalFusion, Rig, View
from hoopsight_fusion.body import LONG_BONES, MAIN, NAMES, dot, mean, norm, unit
from hoopsight_fusion.openpose import in_our_order
from hoopsight_fusion.stage import CONTEXT
from hoopsight_fusion.types import UNTRACKED
from hoopsight_training.fusion.mocap import Clip, joint_name, read_clips
from hoopsight_training.fusion.rigs import Scenes, film, perform

Scores = dict[str, Any]
ARMS_AND_LEGS = LONG_BONES[: len(LIMBS)]
HINGES = [[1, 3, 5], [2, 4, 6], [7, 9, 11], [8, 10, 12]]  # elbows and knees, in the main joints
# Cameras of four, and the share of the joints that is hidden from each.
CONDITIONS = {
    "clear": (4, 0.1),
    "occluded": (4, 0.4),
    "severely_occluded": (4, 0.7),
    "two_cameras": (2, 0.1),
    "one_camera": (1, 0.1),
}
SHELF_ACTORS, SHELF_FPS = 3, 25.0
FOUND_WITHIN_M = 1.0


def score_poses(truth: Floats, found: Floats) -> Scores:
    """Both are (N, main joints, 3), NaN where unknown. The nose is left out.

    As on Shelf, a limb is right if its ends' mean error is within half its length; `strict` asks
    that of each end. A missing limb is wrong. The errors are of the joints that were found.
    """
    truth = np.where(np.arange(len(MAIN))[:, None] > 0, truth, np.nan)
    errors, ends = norm(found - truth), truth[:, ARMS_AND_LEGS]
    lengths = norm(ends[:, :, 0] - ends[:, :, 1])
    if not np.isfinite(lengths).any():
        raise InputError("No arm or leg has both of its ends labelled")
    misses = (errors[:, ARMS_AND_LEGS] / lengths[..., None])[np.isfinite(lengths)]
    figures = {
        "mpjpe_mm": 1000 * errors,
        "pa_mpjpe_mm": 1000 * norm(aligned(found, truth) - truth),
        "limb_pcp": 100.0 * (misses.mean(1) <= 0.5),
        "strict_limb_pcp": 100.0 * (misses.max(1) <= 0.5),
        "angle_error_deg": abs(hinge_angles(found) - hinge_angles(truth)),
        "found_share": 1.0 * np.isfinite(errors)[np.isfinite(truth[..., 0])],
    }
    known = {name: values[np.isfinite(values)] for name, values in figures.items()}
    return {name: round(float(x.mean()), 2) if len(x) else None for name, x in known.items()}


def aligned(found: Floats, truth: Floats) -> Floats:
    """Moved, turned and scaled onto the truth, but never mirrored."""
    both = 1.0 * np.isfinite(found + truth)
    centres = [mean(points, both, 1)[:, None] for points in (found, truth)]
    source, target = (
        np.nan_to_num(x - c) * both for x, c in zip((found, truth), centres, strict=True)
    )
    left, strengths, right = np.linalg.svd(source.swapaxes(1, 2) @ target)
    signs = np.ones_like(strengths)
    signs[:, 2] = np.sign(np.linalg.det(left @ right))
    scale = dot(strengths, signs) / np.maximum((source**2).sum((1, 2)), 1e-12)
    return (
        scale[:, None, None] * (found - centres[0]) @ (left * signs[:, None] @ right) + centres[1]
    )


def hinge_angles(joints: Floats) -> Floats:
    """(..., 4) degrees, where 180 is straight."""
    near, hinge, far = np.moveaxis(joints[..., HINGES, :], -2, 0)
    return np.degrees(np.arccos(dot(unit(near - hinge), unit(far - hinge)).clip(-1, 1)))


def score_fusion(model: Model, data: Path, split: str) -> Scores:
    """Of a recording in Shelf's layout, or of motion capture before simulated rigs."""
    try:
        with np.load(data) as file:
            recording = dict(file) if "gt3d" in file else None
        if recording:
            ways = {"lfemsff": model, "ransac": None}
            return {name: score_recording(way, recording) for name, way in ways.items()}
    except (OSError, ValueError, KeyError, IndexError, TypeError, EOFError, BadZipFile):
        raise InputError(f"{data} is neither motion capture nor a recording in .npz") from None
    clips = read_clips(data, split)
    return {name: score_scenes(model, scenes) for name, scenes in trials(clips)}


def trials(clips: Sequence[Clip], count: int = 200) -> Iterator[tuple[str, Scenes]]:
    """The same stretches and rigs under each condition. The cameras that stay are any."""
    fps = np.full(count, 30.0)
    truth = perform(clips, fps, np.random.default_rng(0))
    for name, (cameras, occlusion) in CONDITIONS.items():
        scenes = film(
            truth, fps, 4, np.full(count, occlusion), np.ones(count), np.random.default_rng(1)
        )
        yield name, replace(scenes, scores=scenes.scores * (np.arange(4) < cameras))


def score_scenes(model: Model, scenes: Scenes) -> Scores:
    """`same_joints` leaves out what RANSAC cannot place. One view is scored about the centre."""
    windows = scenes.windows()
    found = windows.in_world(model(np.ascontiguousarray(windows.features))["joints"])
    truth, found, plain = (
        x[:, CONTEXT:-CONTEXT].reshape(-1, len(MAIN), 3)
        for x in (scenes.truth, found, windows.triangulated)
    )
    if np.isnan(plain).all():
        return {"lfemsff": score_poses(truth, found + (truth - found).mean(1, keepdims=True))}
    return {
        "lfemsff": score_poses(truth, found),
        "lfemsff_same_joints": score_poses(truth, found + 0 * plain),
        "ransac": score_poses(truth, plain),
    }


def score_recording(
    model: Model | None, recording: dict[str, Any], cameras: Sequence[int] | None = None
) -> Scores:
    """The whole stage, association included, on unlabelled OpenPose points."""
    cameras = cameras or range(len(recording["K"]))
    size, fps = recording["image_size"].tolist(), float(recording.get("fps", SHELF_FPS))
    rig = tuple(Camera(*(recording[part][index] for part in "KRt"), *size) for index in cameras)
    fusion, fused = LocalFusion(Rig(rig, fps), model), []
    for frame, views in enumerate(
        in_our_order(recording["det2d_body25"][list(cameras)]).swapaxes(0, 1)
    ):
        for camera, people in enumerate(views):
            fused += fusion.update(
                View(camera, frame / fps, people, np.full(len(people), UNTRACKED))
            )
    fused += fusion.finish()
    truth = main_joints(recording["gt3d"][:, :SHELF_ACTORS], recording["gt_joint_names"])
    found = [
        nearest(true, each.bodies.joints_m[:, MAIN])
        for true, each in zip(truth, fused, strict=True)
    ]
    return score_poses(np.concatenate(truth), np.concatenate(found))


def main_joints(joints: Floats, names: Sequence[str]) -> Floats:
    order = {joint_name(name): index for index, name in enumerate(names)}
    padded = np.concatenate([joints, np.nan * joints[..., :1, :]], -2)
    return padded[..., [order.get(name, -1) for name in NAMES], :]


def nearest(truth: Floats, bodies: Floats) -> Floats:
    """For each true person, the body nearest to them, or NaN."""
    bodies = np.concatenate([np.full((1, len(MAIN), 3), np.nan), bodies])
    errors = np.nan_to_num(norm(truth[:, None] - bodies), nan=FOUND_WITHIN_M)
    return bodies[errors.sum(2).argmin(1)]
