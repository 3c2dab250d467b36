"""A small network's opinion of each window, and the rule that weighs it with the video's."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from hoopsight_action.inertial.features import features
from hoopsight_action.spans import ACTIONS
from hoopsight_core.inertial import Signal
from hoopsight_core.runtime.manifest import Manifest
from hoopsight_core.types import Floats

SHIPPED_MODEL = Path(__file__).with_name("model")
DOUBT = 0.1  # the share of a sensor's opinion that is spread evenly, so that it has no veto


class Network(NamedTuple):
    """One hidden layer. It learnt from classes of equal weight, so it gives their likelihoods."""

    mean: Floats
    scale: Floats
    hidden: Floats
    hidden_bias: Floats
    out: Floats
    out_bias: Floats

    def __call__(self, inputs: Floats) -> Floats:
        standard = np.nan_to_num((inputs - self.mean) / self.scale)
        logits = np.maximum(standard @ self.hidden.T + self.hidden_bias, 0) @ self.out.T
        logits += self.out_bias
        return _normalised(np.exp(logits - logits.max(1, keepdims=True)))


def sense(signal: Signal, middle_s: Floats) -> Floats:
    """(W, actions) for windows with these middles. Where nothing was measured, all are equal."""
    described, whole = features(signal, middle_s)
    sensed = np.ones((len(middle_s), len(ACTIONS)))
    sensed[whole] = _shipped()(described)
    return _normalised(sensed)


def fuse(seen: Floats, sensed: Sequence[Floats]) -> Floats:
    """Bayes' rule on (W, actions): the video's probabilities times the sensors' likelihood.

    Sensors on one body tell much the same story, so several count as their geometric mean.
    """
    likelihoods = (1 - DOUBT) * np.array(sensed) + DOUBT / seen.shape[-1]
    return _normalised(seen * np.exp(np.log(likelihoods).mean(0)))


@cache
def _shipped() -> Network:
    with np.load(Manifest.read(SHIPPED_MODEL, "actions").verified("weights")) as weights:
        return Network(**weights)


def _normalised(values: Floats) -> Floats:
    return values / np.maximum(values.sum(-1, keepdims=True), 1e-30)
