"""BPAN: learned queries propose shots from a window's encoding and those of its tracks."""

from dataclasses import dataclass
from typing import Annotated, Literal

import torch
from pydantic import Field
from torch import Tensor, nn

from hoopsight_action.plays import CLASSES
from hoopsight_action.plays.windows import (
    BALL_FEATURES,
    SAMPLES,
    STRIDE,
    TRACK_FEATURES,
    TRACKS,
)
from hoopsight_training.actions.attention import HEADS, Attend, FeedForward, learned
from hoopsight_training.plays.backbones import PixelInput


@dataclass(frozen=True)
class Architecture:
    backbone: Literal["light", "mvit", "timesformer"] = "light"
    queries: Annotated[int, Field(ge=3, le=100)] = 10
    conditioning: bool = True  # on the tracks
    width: Annotated[int, Field(ge=8, le=1024, multiple_of=HEADS)] = 64
    encoders: Annotated[int, Field(ge=0, le=12)] = 2
    decoders: Annotated[int, Field(ge=1, le=12)] = 1
    # For pixels. These are MViTv2-S's, which Kinetics' weights need.
    side: Annotated[int, Field(ge=32, le=448, multiple_of=32)] = 224
    channels: Annotated[int, Field(ge=8, le=192, multiple_of=HEADS)] = 96
    shallow: bool = False  # one block in each stage


class LightInput(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        half = width // 2
        self.ball = nn.Sequential(
            nn.Linear(STRIDE * BALL_FEATURES, 2 * width), nn.ReLU(), nn.Linear(2 * width, width)
        )
        self.player = nn.Sequential(
            nn.Linear(TRACK_FEATURES, half), nn.ReLU(), nn.Linear(half, half)
        )
        self.crowd, self.track = nn.Linear(half, width), nn.Linear(SAMPLES * half, width)

    def forward(self, windows: Tensor, conditioning: bool) -> tuple[Tensor, Tensor]:
        """(B, SAMPLES, width) moments, and (B, TRACKS, width) track encodings."""
        ball, players = windows.split([STRIDE * BALL_FEATURES, TRACKS * TRACK_FEATURES], -1)
        players = self.player(players.reshape(-1, SAMPLES, TRACKS, TRACK_FEATURES)).relu()
        moments = self.ball(ball) + self.crowd(players.amax(2)) * float(conditioning)
        return moments, self.track(players.transpose(1, 2).flatten(2))


class Bpan(nn.Module):
    def __init__(self, shape: Architecture) -> None:
        super().__init__()
        self.shape, width = shape, shape.width
        self.input: LightInput | PixelInput = LightInput(width)
        tokens = SAMPLES
        if shape.backbone != "light":
            self.input = PixelInput(
                shape.backbone, shape.side, shape.channels, shape.shallow, width
            )
            tokens = self.input.tokens
        self.positions, self.queries = learned(tokens, width), learned(shape.queries, width)
        self.encoder = nn.Sequential(
            *(kind(width) for _ in range(shape.encoders) for kind in (Attend, FeedForward)),
            nn.LayerNorm(width),
        )
        self.look, self.confer, self.feed = (
            nn.ModuleList(kind(width) for _ in range(shape.decoders))
            for kind in (Attend, Attend, FeedForward)
        )
        self.norm, self.nobody = nn.LayerNorm(width), nn.Linear(width, 1)
        self.classes, self.times = nn.Linear(width, len(CLASSES) + 1), nn.Linear(width, 2)
        self.pointer = nn.Linear(width, width)

    def forward(self, windows: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """For each query: logits of the classes and none; times; logits of the tracks and none."""
        scene, tracks = self.input(windows, self.shape.conditioning)
        scene = scene + self.positions
        if self.shape.conditioning:
            memory = self.encoder(torch.cat([scene, tracks], 1))
            tracks = memory[:, -TRACKS:]
        else:
            memory = self.encoder(scene)
        queries = self.queries + memory.mean(1, keepdim=True)
        for look, confer, feed in zip(self.look, self.confer, self.feed, strict=True):
            queries = feed(confer(look(queries, memory)))
        queries = self.norm(queries)
        middle, flight = self.times(queries).split(1, -1)
        half = nn.functional.softplus(flight) / 2
        shooters = self.pointer(queries) @ tracks.transpose(1, 2) * self.shape.width**-0.5
        return (
            self.classes(queries),
            torch.cat([middle - half, middle + half], -1),
            torch.cat([shooters, self.nobody(queries)], -1),
        )
