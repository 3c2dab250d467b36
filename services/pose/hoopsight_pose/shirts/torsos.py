"""Upright crops of torsos. Training and inference must agree on them."""

import cv2
import numpy as np

from hoopsight_core.skeleton import JOINT
from hoopsight_core.types import Floats, Image

WIDTH, HEIGHT = 40, 48
MIDDLE = 0.47  # of the way from the shoulders to the hips; the crop is as high as that way is long
SHOULDERS = [JOINT["left_shoulder"], JOINT["right_shoulder"]]
HIPS = [JOINT["left_hip"], JOINT["right_hip"]]


def spines(keypoints: Floats) -> tuple[Floats, Floats]:
    """For (..., J, 3) poses, the point between the shoulders and the way from it to the hips."""
    top = keypoints[..., SHOULDERS, :2].mean(-2)
    return top, keypoints[..., HIPS, :2].mean(-2) - top


def breadths(keypoints: Floats) -> Floats:
    """The shoulders' width in lengths of the spine, which is near 0 from the side."""
    across = keypoints[..., SHOULDERS[0], :2] - keypoints[..., SHOULDERS[1], :2]
    return np.linalg.norm(across, axis=-1) / np.linalg.norm(spines(keypoints)[1], axis=-1).clip(
        1e-3
    )


def torso_crop(image: Image, keypoints: Floats, margin: float = 1.0) -> Image:
    """`margin` shows that many times more, at the same scale."""
    top, spine = spines(keypoints)
    # A bent back is short in the picture, and no narrower.
    down = spine * max(1, 1.05 * float(breadths(keypoints))) / HEIGHT
    size = round(WIDTH * margin), round(HEIGHT * margin)
    # Bilinear sampling skips pixels beyond a factor of two, so a large torso takes two steps.
    fine = int(np.clip(np.linalg.norm(down) / 1.5, 1, 8))
    axes = np.array([[down[1], down[0]], [-down[0], down[1]]]) / fine
    corner = top + MIDDLE * spine - axes @ (np.array(size) * fine - 1) / 2
    crop = cv2.warpAffine(
        image,
        np.column_stack([axes, corner - 0.5]),
        (size[0] * fine, size[1] * fine),
        flags=cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP,
        borderMode=cv2.BORDER_REPLICATE,
    )
    return cv2.resize(crop, size, interpolation=cv2.INTER_AREA) if fine > 1 else crop
