"""Random camera faults: colour, exposure, blur and compression."""

import cv2
import numpy as np

from hoopsight_core.types import Floats, Image


def log_uniform(rng: np.random.Generator, low: float, high: float) -> float:
    return float(np.exp(rng.uniform(np.log(low), np.log(high))))


def streak(rng: np.random.Generator, length: float) -> Floats:
    """A motion-blur kernel in a random direction."""
    radius = int(length / 2) + 1
    kernel = np.zeros((2 * radius + 1,) * 2, np.float32)
    angle = rng.uniform(0, np.pi)
    along = np.linspace(-length / 2, length / 2, 32)
    x, y = (np.rint(radius + along * f(angle)).astype(int) for f in (np.cos, np.sin))
    np.add.at(kernel, (y, x), 1 / len(along))
    return kernel


def degrade(image: Image, rng: np.random.Generator, shrink_to: float = 0.4) -> Image:
    """The same scene through a worse camera, at worst `shrink_to` of the resolution."""
    saturation = log_uniform(rng, 0.55, 1.4)
    mix = saturation * np.eye(3) + (1 - saturation) / 3 + rng.normal(0, 0.035, (3, 3))
    image = cv2.transform(image, mix * log_uniform(rng, 0.7, 1.3))
    haze = rng.uniform(0, 0.2) if rng.random() < 0.3 else 0
    curve = np.linspace(0, 1, 256) ** log_uniform(rng, 0.7, 1.4) * (1 - haze) + haze / 2
    image = cv2.LUT(image, (curve * 255).astype(np.uint8))
    height, width = image.shape[:2]
    if rng.random() < 0.12:
        image = cv2.filter2D(image, -1, streak(rng, rng.uniform(2, 7)))
    if rng.random() < 0.3:
        factor = rng.uniform(shrink_to, 1)
        image = cv2.resize(image, None, fx=factor, fy=factor, interpolation=cv2.INTER_AREA)
    if rng.random() < 0.3:
        encoded = cv2.imencode(".jpg", image, [cv2.IMWRITE_JPEG_QUALITY, int(rng.integers(30, 85))])
        image = np.asarray(cv2.imdecode(encoded[1], cv2.IMREAD_COLOR))
    return cv2.resize(image, (width, height))
