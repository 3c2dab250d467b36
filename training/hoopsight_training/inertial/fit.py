"""Fits the small network to described windows."""

import numpy as np
import torch
from torch import nn

from hoopsight_action.inertial.opinion import Network
from hoopsight_core.types import Floats, Ints

HIDDEN, BATCH = 64, 256


def fit(inputs: Floats, labels: Ints, steps: int, seed: int = 0) -> Network:
    """Every class is drawn equally often. Inputs that are NaN count as their mean."""
    torch.manual_seed(seed)
    mean, scale = np.nanmean(inputs, axis=0), np.nanstd(inputs, axis=0) + 1e-3
    standard = torch.tensor(np.nan_to_num((inputs - mean) / scale), dtype=torch.float32)
    counts, wanted = np.bincount(labels), torch.tensor(labels)
    hidden, out = nn.Linear(inputs.shape[1], HIDDEN), nn.Linear(HIDDEN, len(counts))
    network = nn.Sequential(hidden, nn.ReLU(), nn.Dropout(0.2), out)
    optimiser = torch.optim.AdamW(network.parameters(), 1e-2, weight_decay=0.05)
    schedule = torch.optim.lr_scheduler.CosineAnnealingLR(optimiser, steps)
    drawn = torch.multinomial(torch.tensor(1 / counts[labels]), steps * BATCH, replacement=True)
    for rows in drawn.split(BATCH):
        noisy = standard[rows] + 0.3 * torch.randn(BATCH, inputs.shape[1])
        optimiser.zero_grad()
        nn.functional.cross_entropy(network(noisy), wanted[rows], label_smoothing=0.05).backward()
        optimiser.step()
        schedule.step()
    return Network(mean, scale, *(weights.detach().numpy() for weights in network.parameters()))
