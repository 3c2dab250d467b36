"""A model's manifest: what it takes and gives, where it came from and how good it is."""

import hashlib
from pathlib import Path
from typing import Any, Literal, Self

from pydantic import BaseModel, Field, ValidationError

from hoopsight_core.errors import ModelError, first_problem

MANIFEST = "manifest.json"
Task = Literal["boxes", "keypoints", "numbers", "court", "tracks", "actions", "plays", "fusion"]
# Graphs to run in floating point and in int8, and the weights to fine-tune from.
Variant = Literal["float", "int8", "weights"]


class TensorSpec(BaseModel):
    """`shape` leaves out the batch; -1 is any multiple of 32."""

    name: str
    dtype: str
    shape: list[int]


class ModelFile(BaseModel):
    path: str
    sha256: str

    @classmethod
    def of(cls, path: Path) -> Self:
        return cls(path=path.name, sha256=hashlib.sha256(path.read_bytes()).hexdigest())


class Source(BaseModel):
    name: str
    licence: str = "none stated"


class Manifest(BaseModel):
    format_version: Literal[1] = 1
    name: str
    task: Task
    licence: str = "none stated"
    input: TensorSpec
    outputs: list[TensorSpec]
    files: dict[Variant, list[ModelFile]]
    architecture: dict[str, Any] = {}
    training_data: list[Source] = []
    quality: dict[str, float] = {}
    folder: Path = Field(Path(), exclude=True)

    @classmethod
    def read(cls, folder: Path, task: Task) -> "Manifest":
        """Of a model folder, or of another project's ONNX file."""
        if folder.suffix.lower() == ".onnx" and not folder.is_dir():
            from hoopsight_core.runtime.foreign import describe  # it builds on this module

            return describe(folder, task)
        path = folder / MANIFEST
        if not path.is_file():
            raise ModelError(
                f"{folder} is not an .onnx file or a model folder: it has no {MANIFEST}"
            )
        try:
            manifest = cls.model_validate_json(path.read_text("utf-8-sig", "replace"))
        except ValidationError as error:
            raise ModelError(f"{path} is not a model manifest: {first_problem(error)}") from None
        if manifest.task != task:
            raise ModelError(f"{folder} holds a model for {manifest.task}, not for {task}")
        return manifest.model_copy(update={"folder": folder})

    def write(self) -> None:
        (self.folder / MANIFEST).write_text(self.model_dump_json(indent=2) + "\n", "utf-8")

    def verified(self, variant: Variant) -> Path:
        """The variant's first file, once all of its files have passed their checksums."""
        if not self.files.get(variant):
            raise ModelError(f"{self.folder / MANIFEST} lists no '{variant}' file")
        for file in self.files[variant]:
            path = self.folder / file.path
            if not path.is_file() or ModelFile.of(path).sha256 != file.sha256:
                raise ModelError(f"{path} is missing or does not match its manifest's checksum")
        return self.folder / self.files[variant][0].path
