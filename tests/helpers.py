"""Small videos with chosen faults, and a way to run the command."""

import subprocess
import sys
from fractions import Fraction

import av
import numpy as np

from hoopsight_core import boxes
from hoopsight_core.court import FIBA

COMMAND = [sys.executable, "-m", "hoopsight"]


def run(*arguments, **options):
    return subprocess.run(
        [*COMMAND, *map(str, arguments)], capture_output=True, text=True, timeout=600, **options
    )


def assert_one_line_error(done, cause):
    assert done.returncode != 0
    assert len(done.stderr.splitlines()) == 1, done.stderr
    assert cause in done.stderr


def marked(width=96, height=64):
    """A dark picture with a red top-left corner."""
    image = np.full((height, width, 3), 40, np.uint8)
    image[: height // 2, : width // 2] = (220, 30, 30)
    return image


def write_video(
    path, images, times=None, *, codec="libx264", pixels="yuv420p", fps=30, setup=None, **options
):
    with av.open(path, "w", **options) as container:
        stream = container.add_stream(codec, fps)
        stream.height, stream.width = images[0].shape[:2]
        stream.pix_fmt = pixels
        if times is not None:
            stream.codec_context.time_base = Fraction(1, 1000)
        if setup:
            setup(stream)
        for index, image in enumerate(images):
            frame = av.VideoFrame.from_ndarray(image, "rgb24")
            if times is not None:
                frame.pts, frame.time_base = round(times[index] * 1000), Fraction(1, 1000)
            container.mux(stream.encode(frame))
        container.mux(stream.encode())
    return path


def recall(truth, found, min_iou=0.5):
    return (boxes.iou(truth, found).max(1, initial=0) >= min_iou).mean()


def calibration_text(camera):
    """A calibration file with the landmarks that a simulated camera sees."""
    names, metres = zip(*FIBA.landmarks().items(), strict=True)
    pixels = camera.project(np.pad(metres, ((0, 0), (0, 1))))
    rows = [
        f"{n},{x:.1f},{y:.1f}"
        for n, (x, y, _) in zip(names, pixels, strict=True)
        if 0 < x < camera.width and 0 < y < camera.height
    ]
    return "\n".join(["landmark,x_px,y_px", *rows])
