"""LFEMSFF: local features, their fusion over views and time, and two heads.

The localisation head does not emit coordinates. It weighs each ray and proposes where the joint
should be, and a least-squares step meets the two, so good keypoints keep their precision.
"""

from dataclasses import dataclass

import torch
from torch import Tensor, nn
from torch.nn import functional

from hoopsight_fusion.body import HIPS, LONG_BONES, MAIN, OTHER_SIDE, SHOULDERS
from hoopsight_fusion.windows import FRAMES

JOINTS = len(MAIN)
EDGES = [*LONG_BONES.tolist(), SHOULDERS, HIPS, *([0, shoulder] for shoulder in SHOULDERS)]
PARENTS = [1, 2, 1, 1, 2, 3, 4, 1, 2, 7, 8, 9, 10]
NEIGHBOURS = -4, -2, -1, 1, 2, 4  # the frames that a joint may lean on


@dataclass(frozen=True)
class Architecture:
    """The three switches are the paper's ablation, and `balance` is its lambda."""

    local: bool = True
    spatio_temporal: bool = True
    multi_task: bool = True
    alpha: float = 0.5
    balance: float = 0.3
    width: int = 24
    token_width: int = 64
    graph_layers: int = 3
    layers: int = 4
    heads: int = 8


class GraphLayer(nn.Module):
    """Edges start as the skeleton's and are learnt. A gate weighs them by the sender's state."""

    def __init__(self, width: int) -> None:
        super().__init__()
        linked = torch.eye(JOINTS)
        for a, b in EDGES:
            linked[a, b] = linked[b, a] = 1
        scale = linked.sum(1).rsqrt()
        self.edges = nn.Parameter(scale[:, None] * linked * scale)
        self.own, self.sent = nn.Linear(width, width), nn.Linear(width, width, bias=False)
        self.gate = nn.Linear(width, 1)

    def forward(self, nodes: Tensor) -> Tensor:
        sent = self.sent(nodes) * self.gate(nodes).sigmoid()
        return nodes + (self.own(nodes) + (self.edges @ sent.flatten(1)).view_as(sent)).relu()


class Block(nn.Module):
    def __init__(self, width: int, heads: int) -> None:
        super().__init__()
        self.heads, self.norm = heads, nn.LayerNorm(width)
        self.ask, self.merge = nn.Linear(width, 3 * width), nn.Linear(width, width)
        self.feed = nn.Sequential(
            nn.LayerNorm(width), nn.Linear(width, 2 * width), nn.ReLU(), nn.Linear(2 * width, width)
        )

    def forward(self, tokens: Tensor) -> Tensor:
        asked = self.ask(self.norm(tokens)).unflatten(2, (3, self.heads, -1)).permute(2, 0, 3, 1, 4)
        heard = functional.scaled_dot_product_attention(*asked.unbind(0))
        tokens = tokens + self.merge(heard.transpose(1, 2).flatten(2))
        return tokens + self.feed(tokens)


class SpatioTemporal(nn.Module):
    """One token for each view of each frame."""

    def __init__(self, shape: Architecture) -> None:
        super().__init__()
        self.gather = nn.Linear(JOINTS * shape.width, shape.token_width)
        waves = torch.arange(FRAMES)[:, None] * torch.linspace(0.05, 1.2, shape.token_width // 2)
        self.when = nn.Parameter(0.5 * torch.cat([waves.sin(), waves.cos()], 1)[:, None])
        blocks = (Block(shape.token_width, shape.heads) for _ in range(shape.layers))
        self.blocks = nn.Sequential(*blocks, nn.LayerNorm(shape.token_width))
        self.spread = nn.Linear(shape.token_width, JOINTS * shape.width)

    def forward(self, nodes: Tensor) -> Tensor:
        tokens = self.gather(nodes.permute(1, 2, 3, 0, 4).flatten(3)) + self.when
        tokens = self.blocks(tokens.flatten(1, 2)).view_as(tokens)
        return self.spread(tokens).unflatten(3, (JOINTS, -1)).permute(3, 0, 1, 2, 4)


class Proposal(nn.Module):
    """Where a joint should be, from its features and its neighbours in time, and how surely."""

    def __init__(self, width: int) -> None:
        super().__init__()
        count = len(NEIGHBOURS)
        self.hidden = nn.Linear(width + 3 * count + count // 2 + 3, 2 * width)
        self.out = nn.Linear(2 * width, count + 4)
        nn.init.zeros_(self.out.weight)
        nn.init.zeros_(self.out.bias)

    def forward(self, features: Tensor, joints: Tensor, moved: Tensor) -> tuple[Tensor, Tensor]:
        steps = torch.stack([_shifted(joints, step) - joints for step in NEIGHBOURS], 3)
        seen = steps.detach()
        bends = (seen + seen.flip(3))[..., : len(NEIGHBOURS) // 2, :]
        clues = features, _squash(seen).flatten(3), _log_length(bends)[..., 0], _squash(moved)
        out = self.out(self.hidden(torch.cat(clues, -1)).relu())
        leaning = (0.3 * out[..., 4:, None] * steps).sum(3)
        return joints + leaning + 0.15 * out[..., :3], out[..., 3:4].clamp(-6, 6).exp()


class Lfemsff(nn.Module):
    """Takes `windows.Windows.features`. Inside, tensors are (joints, batch, time, views, ...)."""

    def __init__(self, shape: Architecture) -> None:
        super().__init__()
        self.shape, width = shape, shape.width
        self.ray, self.point = nn.Linear(16, width), nn.Linear(18, width)
        self.which = nn.Parameter(0.1 * torch.randn(JOINTS, width))
        layers = (GraphLayer(width) for _ in range(shape.graph_layers))
        self.graph = nn.Sequential(*layers, nn.Linear(width, width)) if shape.local else None
        self.transformer = SpatioTemporal(shape) if shape.spatio_temporal else None
        self.integrate = nn.Linear(2 * width, width)
        self.classify = nn.Linear(width, 4)
        self.proposals = nn.ModuleList([Proposal(width), Proposal(width)])

    def forward(self, features: Tensor) -> tuple[Tensor, Tensor]:
        """(B, T, J, 3) joints, and (B, T, V, J, 3) logits of right, swapped and wrong."""
        slots = features.permute(3, 0, 1, 2, 4).contiguous()
        rays, last = slots[..., :-1, :], slots[..., -1, :]
        own, along, score, guess = rays[..., :3], rays[..., 3:6], rays[..., 6:7], last[..., :3]
        seen, place = (score > 0).float(), guess[..., None, :] + own
        other = (
            _across(place[OTHER_SIDE] - guess[..., None, :], along[OTHER_SIDE]) * seen[OTHER_SIDE]
        )
        bend = _across(_shifted(place, -1) + _shifted(place, 1) - 2 * place, along)
        clues = _squash(own), _squash(other), rays[..., 3:], seen, score[OTHER_SIDE]
        lengths = _log_length(torch.stack([own, other, bend], 4))[..., 0]
        nodes = self.ray(torch.cat([*clues, lengths], -1))
        about = self.point(_point_clues(last))
        nodes = (nodes + (about + self.which[:, None, None])[..., None, :]).relu()

        local = self.graph(nodes) if self.graph else nodes
        wide = self.transformer(local) if self.transformer else local
        fused = self.integrate(torch.cat([local, wide], -1)).relu()
        fused = fused + torch.lerp(wide, local, self.shape.alpha)

        verdict = self.classify(fused)
        chances = verdict[..., :3].softmax(-1)
        weight = seen * (verdict[..., 3:] + 2 * score).clamp(-6, 6).exp()
        right, swapped = weight * chances[..., :1], (weight * chances[..., 1:2])[OTHER_SIDE]
        weight, pull = right + swapped, (right * own + swapped * other).sum(3)
        # The other side's ray is all but parallel to the joint's own, if that is there.
        along = along + along[OTHER_SIDE] * (1 - seen)
        outer = (along[..., None] * along[..., None, :]).flatten(4)
        normal = (weight * (torch.eye(3).flatten().to(outer) - outer)).sum(3).unflatten(3, (3, 3))

        share = (seen + 0.1) / (seen + 0.1).sum(3, keepdim=True)
        pooled, joints = (fused * share).sum(3), guess
        for proposal in self.proposals:
            prior, firmness = proposal(pooled, joints, (joints - guess).detach())
            firmness = firmness + 1e-3 * weight.sum(3)  # keeps the system well conditioned
            stiff = normal + firmness[..., None] * torch.eye(3).to(normal)
            joints = guess + _solve(stiff, pull + firmness * (prior - guess))
        return joints.permute(1, 2, 0, 3), verdict[..., :3].permute(1, 2, 3, 0, 4)


def _point_clues(last: Tensor) -> Tensor:
    guess = last[..., :3]
    centre = guess[[*SHOULDERS, *HIPS]].mean(0)
    bone = guess - guess[PARENTS]
    length = _length(bone)
    stretch = ((length - length.mean(2, keepdim=True)) * 15).tanh()
    steps = (_squash(_shifted(guess, step) - guess) for step in (-1, 1))
    rest = last[..., 3:5], last[..., 5:6] * 20, (last[..., 6:7] - 1) * 5
    place = (2 * (guess - centre)).clamp(-3, 3), (4 * bone).clamp(-3, 3)
    return torch.cat([*place, (4 * length).clamp(max=4) - 1.4, stretch, *steps, *rest], -1)


def _shifted(values: Tensor, step: int) -> Tensor:
    return values.index_select(
        2, (torch.arange(FRAMES, device=values.device) + step).clamp(0, FRAMES - 1)
    )


def _across(vectors: Tensor, along: Tensor) -> Tensor:
    return vectors - along * (vectors * along).sum(-1, keepdim=True)


def _length(vectors: Tensor) -> Tensor:
    return ((vectors * vectors).sum(-1, keepdim=True) + 1e-8).sqrt()


def _log_length(vectors: Tensor) -> Tensor:
    return (_length(vectors) * 20 + 0.1).log()


def _squash(vectors: Tensor) -> Tensor:
    return 2 * vectors / (_length(vectors) + 0.12)


def _solve(matrix: Tensor, target: Tensor) -> Tensor:
    """Symmetric 3 x 3 systems by their adjugates, which every runtime can do."""
    a, b, c, _, d, e, _, _, f = matrix.flatten(-2).unbind(-1)
    x, y, z = target.unbind(-1)
    xx, xy, xz = d * f - e * e, c * e - b * f, b * e - c * d
    yy, yz, zz = a * f - c * c, b * c - a * e, a * d - b * b
    rows = xx * x + xy * y + xz * z, xy * x + yy * y + yz * z, xz * x + yz * y + zz * z
    return torch.stack(rows, -1) / (a * xx + b * xy + c * xz)[..., None]
