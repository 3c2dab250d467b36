"""How well what a sensor felt agrees with what the video shows."""

from math import log

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from hoopsight.wearables.motion import RATE_HZ, Scene
from hoopsight_core.types import Floats

BREAK_EVEN = 0.4  # the correlation at which a second of movement counts neither for nor against
CHANCE_PER_LOG = 0.15
_BLOCK = 2048


def agreement(scene: Scene, felt: Floats) -> Floats:
    """(L, P, sites) for each of the L places where the scene fits into `felt`, which is (T, 2).

    It adds up over time, like a log likelihood ratio: moving together earns up to 0.6 a second in
    each signal, moving alone costs, and stillness or absence counts for nothing.
    """
    frames, players, sites, _ = scene.motion.shape
    there, seen = _split(scene.motion.astype(np.float32))
    sensed, values = _split(felt.astype(np.float32))
    cost = np.float32(-BREAK_EVEN / 2)
    video = np.concatenate([seen, cost * seen**2, cost * there], -1)
    weights = video.transpose(3, 0, 1, 2).reshape(-1, players * sites) / RATE_HZ
    windows = sliding_window_view(np.hstack([values, sensed, values**2]), frames, axis=0)
    blocks = (windows[at : at + _BLOCK] for at in range(0, len(windows), _BLOCK))
    scores = [block.reshape(len(block), -1) @ weights for block in blocks]
    return np.concatenate(scores).reshape(-1, players, sites)


def chance(players: int, searched_s: float) -> float:
    """The agreement that unrelated movement seldom reaches. It grows as the search widens."""
    return CHANCE_PER_LOG * log(players * (1 + 5 * searched_s))


def _split(values: Floats) -> tuple[Floats, Floats]:
    return np.isfinite(values).astype(np.float32), np.nan_to_num(values)
