"""Box labels from COCO and YOLO data sets."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
import yaml

from hoopsight_core import boxes
from hoopsight_core.coco import Coco, CocoAnnotation, CocoCategory, CocoImage, kind_named, read_coco
from hoopsight_core.errors import InputError
from hoopsight_core.images import list_images, read_image
from hoopsight_core.types import Detections, Image, Kind
from hoopsight_training.splits import coco_files, images_root, in_split

Naming = Callable[[str], Kind | None]


@dataclass(frozen=True)
class Example:
    """One labelled image. Kinds outside `complete` may appear in it without a label."""

    path: Path
    labels: Detections
    complete: frozenset[Kind]
    weight: float = 1.0
    relative: bool = False  # labels are shares of the image's size, as YOLO stores them

    def load(self) -> tuple[Image, Detections]:
        """The pixels, and the labels in pixels."""
        image = read_image(self.path)
        scale = np.tile(image.shape[1::-1], 2) if self.relative else 1
        return image, replace(self.labels, xyxy=self.labels.xyxy * scale)


def read_dataset(path: Path, split: str = "all", naming: Naming = kind_named) -> list[Example]:
    """Reads a COCO file, a YOLO `data.yaml`, or a folder that holds either."""
    if not path.exists():
        raise InputError(f"{path} does not exist")
    found = (p for p in (path, *path.glob("*")) if p.suffix.lower() in (".yaml", ".yml"))
    if config := min(found, key=lambda p: (p.stem != "data", p), default=None):
        examples = read_yolo(*_yolo_config(config), split, naming)
    else:
        examples = [e for file in coco_files(path, split) for e in _from_coco(file, naming)]
    if not any(len(example.labels) for example in examples):
        raise InputError(f"{path} has no player, referee, ball or rim labels in split '{split}'")
    return examples


def read_yolo(root: Path, names: dict[int, str], split: str, naming: Naming) -> list[Example]:
    """Every image under an `images` folder, with the text file at its place under `labels`."""
    kinds = {index: naming(name) for index, name in names.items()}
    folders = [p for p in sorted(root.glob("**/images/**")) if p.is_dir()]
    examples = []
    for folder in in_split(folders, root, split):
        parts = ["labels" if part == "images" else part for part in folder.relative_to(root).parts]
        files = {path.name.lower(): path for path in root.joinpath(*parts).glob("*")}
        for image in list_images(folder):
            labels = _yolo_labels(files.get(f"{image.stem}.txt".lower()), kinds)
            examples.append(Example(image, labels, _known(kinds.values()), relative=True))
    return examples


def write_coco(examples: list[Example], path: Path) -> None:
    """Writes pixel labels beside their images."""
    coco = Coco(images=[], categories=[CocoCategory(id=k, name=k.label) for k in Kind])
    for index, example in enumerate(examples):
        coco.images.append(
            CocoImage(
                id=index,
                file_name=example.path.relative_to(path.parent).as_posix(),
                not_exhaustive_category_ids=sorted(set(Kind) - example.complete),
                weight=example.weight,
            )
        )
        for box, kind in zip(boxes.to_xywh(example.labels.xyxy), example.labels.kind, strict=True):
            coco.annotations.append(
                CocoAnnotation(
                    id=len(coco.annotations), image_id=index, category_id=kind, bbox=box.tolist()
                )
            )
    path.write_text(coco.model_dump_json())


def _known(kinds: Iterable[Kind | None]) -> frozenset[Kind]:
    return frozenset(kind for kind in kinds if kind is not None)


def _labels(xyxy: np.ndarray, kinds: list[Kind | None]) -> Detections:
    labels = Detections(
        xyxy, np.ones(len(kinds)), np.array([-1 if k is None else k for k in kinds])
    )
    return labels[(labels.kind >= 0) & (boxes.sizes(labels.xyxy) > 0).all(1)]


def _from_coco(path: Path, naming: Naming) -> Iterable[Example]:
    coco = read_coco(path)
    kinds = {category.id: naming(category.name) for category in coco.categories}
    root = images_root(path, coco)
    # Exports list parent categories, such as "basketball", that label nothing.
    used = _known(kinds.get(annotation.category_id) for annotation in coco.annotations)
    for image, annotations in coco.by_image():
        single = [a for a in annotations if not a.iscrowd]
        xyxy = boxes.from_xywh(np.reshape([a.bbox for a in single], (-1, 4)))
        unsure = image.not_exhaustive_category_ids + [
            a.category_id for a in annotations if a.iscrowd
        ]
        complete = used - _known(map(kinds.get, unsure))
        labels = _labels(xyxy, [kinds.get(a.category_id) for a in single])
        yield Example(root / image.file_name, labels, complete, image.weight)


def _yolo_config(path: Path) -> tuple[Path, dict[int, str]]:
    """The data set's folder and class names. A `path` from another machine is passed over."""
    try:
        config = yaml.safe_load(path.read_bytes())
        names, root = config["names"], path.parent / (config.get("path") or "")
        pairs = names.items() if isinstance(names, dict) else enumerate(names)
        return root if root.is_dir() else path.parent, {int(i): str(name) for i, name in pairs}
    except (yaml.YAMLError, KeyError, TypeError, ValueError):
        raise InputError(f"{path} is not a YOLO data file: it needs a `names` list") from None


def _yolo_labels(path: Path | None, kinds: dict[int, Kind | None]) -> Detections:
    """Rows are a class and a box, or a class and an outline. No file means no objects."""
    lines = path.read_text("utf-8-sig", "replace").splitlines() if path else []
    rows, found = [], []
    for number, line in enumerate(lines, 1):
        if not line.strip():
            continue
        try:
            index, *values = map(float, line.split())
            points = np.reshape(values, (-1, 2))
            if len(points) < 2 or not (np.abs(points - 0.5) < 1).all():
                raise ValueError
            found.append(kinds[int(index)])
        except (ValueError, KeyError):
            raise InputError(
                f"{path} line {number}: expected a listed class, then coordinates from 0 to 1"
            ) from None
        rows.append(boxes.around(*points) if len(points) == 2 else [*points.min(0), *points.max(0)])
    return _labels(np.reshape(rows, (-1, 4)), found)
