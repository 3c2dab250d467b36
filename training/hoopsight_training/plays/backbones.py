"""BPAN's input for pixels: MViTv2, or the TimeSformer of the paper's ablation."""

from pathlib import Path
from pickle import UnpicklingError
from typing import Any

import torch
from torch import Tensor, nn
from torch.overrides import TorchFunctionMode
from torchvision.models.video.mvit import MSBlockConfig, MViT

from hoopsight_action.plays.windows import SAMPLES, TRACKS
from hoopsight_core.errors import ModelError
from hoopsight_training.actions.attention import TimeSformer, normalised

DEPTHS = 1, 2, 11, 2
STRIDE, FRAMES = 32, SAMPLES // 2


class _PlainSlices(TorchFunctionMode):
    """MViT splits off its class token in a way that exports as sequences, which runtimes lack."""

    def __torch_function__(self, func: Any, _: Any, args: Any = (), kwargs: Any = None) -> Any:
        if func is torch.tensor_split and kwargs == {"indices": (1,), "dim": 2}:
            return args[0][:, :, :1], args[0][:, :, 1:]
        return func(*args, **kwargs or {})


class Multiscale(nn.Module):
    """torchvision's MViTv2, without its classifier."""

    def __init__(self, side: int, channels: int, shallow: bool) -> None:
        super().__init__()
        blocks = []
        for stage, depth in enumerate(DEPTHS):
            for block in range(1 if shallow else depth):
                shrinks, pool = int(stage > 0 and block == 0), 8 >> stage
                sizes = 1 << stage, channels << (stage - shrinks), channels << stage
                strides = [1, 1 + shrinks, 1 + shrinks], [1, pool, pool]
                blocks.append(MSBlockConfig(*sizes, [3, 3, 3], [3, 3, 3], *strides))
        self.mvit = MViT((side, side), SAMPLES, blocks, True, False, True, True)
        self.mvit.head = nn.Identity()

    def forward(self, video: Tensor) -> Tensor:
        mvit, encoding = self.mvit, self.mvit.pos_encoding
        tokens = encoding(mvit.conv_proj(video).flatten(2).transpose(1, 2))
        size = (encoding.temporal_size, *encoding.spatial_size)
        with _PlainSlices():
            for block in mvit.blocks:
                tokens, size = block(tokens, size)
        return mvit.norm(tokens)[:, 1:]

    def load_kinetics(self, path: Path) -> None:
        try:
            weights = torch.load(path, map_location="cpu", weights_only=True)
            self.mvit.load_state_dict({k: v for k, v in weights.items() if k[:5] != "head."})
        except (RuntimeError, UnpicklingError, AttributeError, EOFError):
            raise ModelError(f"{path} does not hold torchvision's MViTv2 of this size") from None


class Divided(nn.Module):
    def __init__(self, side: int, channels: int, shallow: bool) -> None:
        super().__init__()
        patch, depth = (2, STRIDE, STRIDE), len(DEPTHS) if shallow else 12
        self.embed = nn.Conv3d(3, 8 * channels, patch, patch)
        self.encoder = TimeSformer(FRAMES, (side // STRIDE) ** 2, 8 * channels, depth)

    def forward(self, video: Tensor) -> Tensor:
        return self.encoder(self.embed(video).flatten(3).permute(0, 2, 3, 1)).flatten(1, 2)


class PixelInput(nn.Module):
    def __init__(self, kind: str, side: int, channels: int, shallow: bool, width: int) -> None:
        super().__init__()
        self.backbone = (Multiscale if kind == "mvit" else Divided)(side, channels, shallow)
        self.tokens = FRAMES * (side // STRIDE) ** 2
        self.scene, self.track = nn.Linear(8 * channels, width), nn.Linear(width, width)
        self.path = nn.Linear(self.tokens, width)

    def forward(self, windows: Tensor, _: bool) -> tuple[Tensor, Tensor]:
        """A track's encoding is where its box goes, and the mean of the features under it."""
        windows = windows.float()
        scene = self.scene(self.backbone(normalised(windows[..., :3])))
        slots = torch.arange(1, TRACKS + 1, device=windows.device).reshape(-1, 1, 1, 1)
        masks = (windows[:, None, ..., 3] == slots).float()
        under = nn.functional.avg_pool3d(masks, (2, STRIDE, STRIDE)).flatten(2)
        under = under / (under.sum(2, keepdim=True) + 1e-6)
        return scene, self.track(under @ scene) + self.path(under * FRAMES)
