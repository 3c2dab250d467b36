import cv2
import numpy as np
import pytest

from hoopsight import JOINTS, Settings
from hoopsight.stages import local_model
from hoopsight_core.numbers import NUMBERS, UNREAD
from hoopsight_pose.shirts import LocalShirtReader
from hoopsight_pose.shirts.torsos import HIPS, SHOULDERS


@pytest.fixture(scope="module")
def reader():
    return LocalShirtReader(local_model("numbers", Settings()))


def wearing(text, zoom=1.0, lean_deg=0):
    """A red shirt in a font that the network was not trained on, and its wearer's pose."""
    image = np.full((200, 200, 3), (190, 150, 100), np.uint8)
    image[40:160, 62:138] = (170, 20, 30)
    (width, height), _ = cv2.getTextSize(text, cv2.FONT_HERSHEY_DUPLEX, 1.5, 3)
    cv2.putText(
        image,
        text,
        (100 - width // 2, 95 + height // 2),
        cv2.FONT_HERSHEY_DUPLEX,
        1.5,
        (240,) * 3,
        3,
    )
    move = cv2.getRotationMatrix2D((100, 100), lean_deg, 1) * zoom
    pose = np.zeros((1, len(JOINTS), 3))
    pose[0, SHOULDERS + HIPS, :2] = (
        np.array([(65, 50, 1), (135, 50, 1), (75, 150, 1), (125, 150, 1)]) @ move.T
    )
    pose[0, SHOULDERS + HIPS, 2] = 1
    return cv2.warpAffine(cv2.GaussianBlur(image, (3, 3), 0), move, (round(200 * zoom),) * 2), pose


@pytest.mark.parametrize("number", ["0", "00", "7", "23", "45"])
@pytest.mark.parametrize(("zoom", "lean_deg"), [(0.5, 0), (1, 25), (4, -15)])
def test_a_number_is_read_at_any_size_and_lean(reader, number, zoom, lean_deg):
    [colour], [read] = reader.read(*wearing(number, zoom, lean_deg))
    assert read == NUMBERS.index(number)
    assert colour == pytest.approx((36, 57, 37), abs=6)


def test_a_plain_tiny_or_hidden_shirt_has_no_number(reader):
    image, pose = wearing("23")
    for picture in (wearing(""), wearing("23", 0.15), (image, pose * (1, 1, 0.1))):
        assert reader.read(*picture)[1].tolist() == [UNREAD]
