"""Where data sets keep their splits and images."""

import re
from pathlib import Path

from hoopsight_core.coco import Coco
from hoopsight_core.errors import InputError

SPLITS = ("train", "val", "test")


def in_split(paths: list[Path], root: Path, split: str) -> list[Path]:
    """The paths whose name below `root` tells this split. An unsplit set is kept whole."""

    def split_of(path: Path) -> str | None:
        named = re.search(f"(?<![a-z])({'|'.join(SPLITS)})", str(path.relative_to(root)).lower())
        return named[1] if named else None

    if split == "all" or not any(map(split_of, paths)):
        return paths
    return [path for path in paths if split_of(path) == split]


def coco_files(path: Path, split: str) -> list[Path]:
    if path.is_file():
        return [path]
    found = sorted(p for p in (*path.glob("*"), *path.glob("*/*")) if p.suffix.lower() == ".json")
    if not found:
        raise InputError(f"{path} holds no COCO .json file or YOLO data.yaml")
    return in_split(found, path, split)


def images_root(file: Path, coco: Coco) -> Path:
    """The folder that file names start from: Roboflow's, CVAT's or COCO's own layout."""
    here, above, split = file.parent, file.parent.parent, file.stem.rpartition("_")[2]
    folders = [here, here / "images", above / "images", above / "images" / split, above / split]
    if not coco.images:
        return here
    for folder in folders:
        if (folder / coco.images[0].file_name).exists():
            return folder
    raise InputError(f"{file} lists {coco.images[0].file_name}, which is not beside it")
