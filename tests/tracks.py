"""A MOTChallenge file of six people who weave about before a fixed camera."""

import numpy as np

from hoopsight_tracker.mot import MotRows, write_mot


def write_truth(path, seconds, fps=25):
    rng = np.random.default_rng(0)
    frame, person = np.divmod(np.arange(seconds * fps * 6), 6)
    rate, phase = rng.uniform(0.4, 1.1, (6, 2))[person], rng.uniform(0, 7, (6, 2))[person]
    x, feet = ((640, 500) + np.sin(rate * frame[:, None] / fps + phase) * (300, 90)).T
    height = 0.3 * feet
    xyxy = np.column_stack([x - 0.22 * height, feet - height, x + 0.22 * height, feet])
    path.parent.mkdir(parents=True, exist_ok=True)
    write_mot(path, MotRows(frame + 1, person + 1, xyxy, np.ones(len(frame))))
    return path
