"""Motion capture, as clips of the main joints."""

from dataclasses import dataclass
from pathlib import Path
from zipfile import BadZipFile

import numpy as np

from hoopsight_core.errors import InputError
from hoopsight_core.types import Floats
from hoopsight_fusion.body import HIPS, NAMES, SHOULDERS, norm, size_of, unit

MAX_SPEED_M_S = 15.0  # a joint that is faster has jumped
MIN_CLIP_S = 0.8
HELD_OUT = slice(4, None, 5)  # of the performers, by name


@dataclass(frozen=True, eq=False)
class Clip:
    joints: Floats  # (T, main joints, 3) metres, z up
    fps: float


def joint_name(name: str) -> str:
    """`L_HIP`, `l hip` and `Left-Hip` are all `left_hip`."""
    words = name.strip().lower().replace("-", " ").replace("_", " ").split()
    return "_".join({"l": "left", "r": "right"}.get(word, word) for word in words)


def read_clips(path: Path, split: str) -> list[Clip]:
    """Every fifth performer is held out of `train`. A file with under five is read whole."""
    try:
        with np.load(path) as file:
            names = [joint_name(name) for name in file["joint_names"]]
            positions, fps = file["positions"].astype(float), float(file["fps"])
            takes = np.split(positions, file["offsets"][1:-1]) if "offsets" in file else [positions]
            performers = file["subject"].tolist() if "subject" in file else [""] * len(takes)
    except (OSError, ValueError, KeyError, TypeError, EOFError, BadZipFile):
        cause = "is not an .npz file with positions, joint_names and fps"
        raise InputError(f"{path} {cause}") from None
    if missing := [name for name in NAMES[1:] if name not in names]:
        raise InputError(f"{path} has no {missing[0]}")
    if positions.shape[1:] != (len(names), 3) or len(performers) != len(takes) or not fps > 0:
        raise InputError(f"{path}: positions, joint_names, subject and fps do not fit together")
    held_out = sorted(set(performers))[HELD_OUT]
    clips = [
        Clip(joints, fps)
        for take, performer in zip(takes, performers, strict=True)
        if split == "all" or not held_out or (performer in held_out) != (split == "train")
        for joints in _unbroken(_main_joints(take, names), fps)
    ]
    if not clips or not 0.5 < np.median([size_of(clip.joints[0]) for clip in clips]) < 1.5:
        raise InputError(f"{path} has no clip of {MIN_CLIP_S} s of a person, in metres")
    return clips


def _main_joints(positions: Floats, names: list[str]) -> Floats:
    joints = positions[:, [names.index(name if name in names else NAMES[1]) for name in NAMES]]
    if "nose" not in names:
        neck = joints[:, SHOULDERS].mean(1)
        spine = unit(neck - joints[:, HIPS].mean(1))
        head = positions[:, names.index("head")] if "head" in names else neck * np.nan
        up = np.where(np.isnan(head), spine, unit(head - neck))
        forward = unit(np.cross(joints[:, SHOULDERS[0]] - joints[:, SHOULDERS[1]], up))
        joints[:, 0] = neck + 0.18 * up + 0.11 * forward
    return joints


def _unbroken(joints: Floats, fps: float) -> list[Floats]:
    steady = norm(np.diff(joints, axis=0)).max(1) * fps < MAX_SPEED_M_S
    runs = np.split(joints, np.flatnonzero(~steady) + 1)
    return [run for run in runs if len(run) > max(1, MIN_CLIP_S * fps)]
