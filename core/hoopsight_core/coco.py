"""COCO annotation files, and the class names that data sets use for our kinds."""

import re
from pathlib import Path

from pydantic import BaseModel, Field, FiniteFloat, ValidationError

from hoopsight_core.errors import InputError, first_problem
from hoopsight_core.types import Kind

_NAMES = {
    Kind.PLAYER: "player|person|player in possession|player (jump shot|layup dunk|shot block)",
    Kind.REFEREE: "referee|ref|official",
    Kind.BALL: "ball|basketball|sports ball|ball in basket",
    Kind.RIM: "rim|hoop|basket|basketball hoop",
}


def kind_named(name: str) -> Kind | None:
    """The kind that a class name stands for, in any letter case, singular or plural."""
    words = re.sub(r"[\s_-]+", " ", name).strip().lower()
    return next((k for k, names in _NAMES.items() if re.fullmatch(f"({names})s?", words)), None)


class CocoImage(BaseModel):
    id: int | str
    file_name: str
    # As in LVIS: categories that this image may show without a label.
    not_exhaustive_category_ids: list[int] = []
    weight: float = Field(1.0, gt=0)


class CocoAnnotation(BaseModel):
    id: int | str | None = None
    image_id: int | str
    category_id: int = 1
    bbox: tuple[FiniteFloat, FiniteFloat, FiniteFloat, FiniteFloat]
    iscrowd: bool = False
    keypoints: list[FiniteFloat] = []


class CocoCategory(BaseModel):
    id: int
    name: str
    keypoints: list[str] = []


class Coco(BaseModel):
    images: list[CocoImage]
    annotations: list[CocoAnnotation] = []
    categories: list[CocoCategory] = []

    def by_image(self) -> list[tuple[CocoImage, list[CocoAnnotation]]]:
        found: dict[int | str, list[CocoAnnotation]] = {image.id: [] for image in self.images}
        for annotation in self.annotations:
            if annotation.image_id not in found:
                raise InputError(f"An annotation names the unlisted image {annotation.image_id!r}")
            found[annotation.image_id].append(annotation)
        return [(image, found[image.id]) for image in self.images]


def read_coco(path: Path) -> Coco:
    try:
        return Coco.model_validate_json(path.read_text("utf-8-sig", "replace"))
    except ValidationError as error:
        raise InputError(f"{path} is not a COCO file: {first_problem(error)}") from None
