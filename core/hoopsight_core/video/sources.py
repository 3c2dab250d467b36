"""Where pictures come from, and the simplest such place: a folder of images."""

import threading
from collections.abc import Generator
from pathlib import Path

import av
from av.container import InputContainer

from hoopsight_core.errors import InputError
from hoopsight_core.images import list_images, read_image
from hoopsight_core.types import Floats

DEFAULT_FPS = 30.0
Pictures = Generator[tuple[float | None, av.VideoFrame], None, None]


class Source:
    """Gives pictures with raw timestamps. Header values are known from the first picture on."""

    def __init__(self, name: str, fps: float | None) -> None:
        self.name = name
        self.live = False
        self.repeatable = False
        self.fps = fps or DEFAULT_FPS
        self.expected_frames: int | None = None
        self.pixel_aspect = 1.0
        self.warnings: list[str] = []
        self.stopped = threading.Event()

    def pictures(self) -> Pictures:
        raise NotImplementedError

    def pictures_from(self, stamp: float) -> Pictures:
        """The pictures from `stamp` on, and any number before it."""
        return self.pictures()

    def stamps(self) -> Floats | None:
        """Every picture's stamp, without decoding. None unless stamps can lead to a picture."""
        return None

    def container(self) -> InputContainer:
        """The file opened anew, for its sound and its tags."""
        raise InputError(f"{self.name} is not a file")

    def warn(self, message: str) -> None:
        if message not in self.warnings:
            self.warnings.append(message)


class ImageFolder(Source):
    def __init__(self, folder: Path, fps: float | None) -> None:
        super().__init__(folder.resolve().name, fps)
        self.repeatable = True
        self._paths = list_images(folder)
        self.expected_frames = len(self._paths)
        if not self._paths:
            raise InputError(f"{folder} holds no images")
        if fps is None:
            self.warn(f"Images have no timestamps, so {DEFAULT_FPS:g} fps is assumed: set --fps")

    def pictures(self) -> Pictures:
        shape = None
        for index, path in enumerate(self._paths):
            image = read_image(path)
            if image.shape != (shape := shape or image.shape):
                raise InputError(f"{path} differs in size from {self._paths[0].name}")
            yield index / self.fps, av.VideoFrame.from_ndarray(image, "rgb24")
