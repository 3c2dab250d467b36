"""UTD-MHAD (Chen, Jafari and Kehtarnavaz): a real sensor, and a Kinect's skeleton beside it."""

from pathlib import Path
from typing import NamedTuple

import numpy as np

from hoopsight_action.inertial.features import WINDOW
from hoopsight_core.inertial import RATE_HZ, Signal, resample
from hoopsight_core.types import Floats
from hoopsight_training.inertial.sensors import Body

OURS = {7: "shoot", 22: "run", 23: "walk"}  # its actions that are also ours
FIRST_ON_THIGH = 22  # earlier actions have the sensor on the right wrist


class Trial(NamedTuple):
    action: int
    subject: int
    readings: Floats  # (N, 6) at `RATE_HZ`, in g and deg/s
    body: Body  # at the same N times

    @property
    def signal(self) -> Signal:
        return Signal(0, self.readings[:, :3], self.readings[:, 3:])

    def middles_s(self, step: int = 5) -> Floats:
        """Of the windows that fit."""
        return np.arange(WINDOW // 2, len(self.readings) - WINDOW // 2, step) / RATE_HZ


def read_trials(path: Path) -> list[Trial]:
    """Neither stream has timestamps, so each skeleton is stretched over its sensor's samples."""
    data, trials = dict(np.load(path)), []
    streams = (np.split(data[n], data[f"{n}_offsets"][1:-1]) for n in ("imu", "skeleton"))
    for action, subject, readings, joints in zip(
        data["action"], data["subject"], *streams, strict=True
    ):
        time_s = np.arange(len(readings)) / RATE_HZ
        joints = resample(np.linspace(0, time_s[-1], len(joints)), joints, time_s, RATE_HZ)
        z_up = joints[..., [0, 2, 1]].swapaxes(0, 1)
        body = dict(zip(data["joint_names"].tolist(), z_up, strict=True))
        trials.append(Trial(int(action), int(subject), readings, body))
    return trials
