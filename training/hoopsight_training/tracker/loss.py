"""What BPTN is taught: who is who, what is real, and where each box truly is."""

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits as cross_entropy

# The box of a hidden person counts as right within this many heights.
NEAR = 0.12


def bptn_loss(out: dict[str, Tensor], batch: dict[str, Tensor]) -> Tensor:
    match, real, in_view, target = (batch[k] for k in ("match", "real", "in_view", "target"))
    track, candidate = (batch[name].abs().sum(2) > 0 for name in ("tracks", "candidates"))
    detected = match.sum(2)

    who = _choice(out["match"], out["new"], match, 1) * real
    which = _choice(out["match"], out["undetected"], match, 2) * track
    visible = cross_entropy(out["real"], real, reduction="none") * candidate

    miss = (out["expected"] - target).abs()
    there = in_view * torch.maximum(detected, miss.detach().amax(2) < NEAR)
    wanted = torch.stack([there, batch["owner"]], 2)
    scores = cross_entropy(out["track_scores"], wanted, reduction="none").sum(2) * track

    spread = out["log_spread"]
    forecast = ((out["forecast"] - target).abs() * (-spread).exp() + spread + 4).sum(2) * in_view
    # Width counts for more: people are narrow, so it costs more overlap.
    weights = target.new_tensor([3.0, 1.4, 1.6, 0.8])
    refined = ((out["boxes"] * match.unsqueeze(3)).sum(2) - target).abs().clamp(max=0.3) @ weights
    hidden = miss.clamp(max=0.4) @ weights * in_view * (1.1 - detected)
    of_tracks = which + 0.2 * scores + 0.03 * forecast + 2 * refined * detected + hidden
    return (of_tracks.sum() + (3 * who + visible).sum()) / len(match)


def _choice(logits: Tensor, none: Tensor, truth: Tensor, axis: int) -> Tensor:
    """Cross-entropy of choosing one along `axis`, or none."""
    everything = torch.cat([logits, none.unsqueeze(axis)], axis).logsumexp(axis)
    return everything - (logits * truth).sum(axis) - none * (1 - truth.sum(axis))
