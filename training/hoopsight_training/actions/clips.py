"""Data sets of short labelled videos: a folder for each class, or SpaceJam's layout."""

import json
import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from hoopsight_action import ACTIONS
from hoopsight_core.errors import InputError
from hoopsight_core.types import Bools
from hoopsight_training.splits import in_split

SIMULATED = Path("simulated")  # stands for a data set, and is made as it is needed
VIDEOS = {".mp4", ".mov", ".avi", ".mkv", ".webm", ".m4v"}
NOTHING, OFF_BALL = "nothing", ("jump", "run", "walk", "stand")
_WORDS = {
    "dribble": "dribbling dribbles",
    "pass": "passing passes",
    "shoot": "shooting shot shots layup",
    "jump": "jumping jumps block",
    "defend": "defending defense defence",
    "run": "running",
    "walk": "walking",
    "stand": "standing pick ballinhand",
    NOTHING: "noaction none other",
}
NAMES = {word: name for name, words in _WORDS.items() for word in (name, *words.split())}
SPACEJAM_LABELS = "annotation_dict.json"
SPACEJAM = "block pass run dribble shoot ballinhand defense pick noaction walk".split()  # noqa: SIM905


@dataclass(frozen=True)
class Clip:
    views: list[Path]  # of the same moment
    name: str  # of its class


def read_clips(root: Path, split: str) -> list[Clip]:
    """A clip is a video in its class's folder, or a folder there with one video for each view."""
    if (root / SPACEJAM_LABELS).is_file():
        return _read_spacejam(root, split)
    views: dict[tuple[Path, str], list[Path]] = {}
    for video, folder, name in labelled_videos(root, split, NAMES):
        views.setdefault((video if video.parent == folder else video.parent, name), []).append(
            video
        )
    return [Clip(videos, name) for (_, name), videos in views.items()]


def labelled_videos(
    root: Path, split: str, names: Mapping[str, str]
) -> list[tuple[Path, Path, str]]:
    """Each video below `root` that is in a folder of a known name, that folder, and its class."""
    found = []
    for video in in_split(_videos(root), root, split):
        for folder in video.parents[: len(video.relative_to(root).parts)]:
            if name := names.get(re.sub(r"[\W_]", "", folder.name.lower())):
                found.append((video, folder, name))
                break
    if not found:
        known = ", ".join(dict.fromkeys(names.values()))
        raise InputError(f"{root} has no {split} videos in folders with these names: {known}")
    return found


def meanings(names: Collection[str]) -> dict[str, Bools]:
    """The actions that each class stands for. "Nothing" is whatever has no class of its own."""
    rest = [action for action in OFF_BALL if action not in names] or ["stand"]
    return {
        name: np.isin(ACTIONS, rest if name == NOTHING else name)
        for name in (*ACTIONS, NOTHING)
        if name in names
    }


def _videos(root: Path) -> list[Path]:
    if not root.is_dir():
        raise InputError(f"{root} is not a folder of clips")
    return sorted(p for p in root.rglob("[!.]*") if p.suffix.lower() in VIDEOS)


def _read_spacejam(root: Path, split: str) -> list[Clip]:
    """Its own test keys stand for both `val` and `test`. A mirrored clip follows its original."""
    path, videos = root / SPACEJAM_LABELS, {video.stem: video for video in _videos(root)}
    try:
        names = dict(enumerate(SPACEJAM))
        labels = {key: names[int(index)] for key, index in json.loads(path.read_bytes()).items()}
    except (ValueError, TypeError, KeyError, AttributeError):
        raise InputError(f"{path} must map each clip's name to a class from 0 to 9") from None
    listed = (file.read_text("utf-8-sig", "replace") for file in root.glob("testset_keys*.txt"))
    held_out = {key for text in listed for key in re.findall(r"\d+", text)}
    whole = split == "all" or not held_out
    clips = [
        Clip([videos[key]], NAMES["stand" if name == "noaction" else name])
        for key, name in labels.items()
        if key in videos and (whole or (key.partition("_")[0] in held_out) != (split == "train"))
    ]
    if not clips:
        raise InputError(f"{path} names none of the {split} videos in {root}")
    return clips
