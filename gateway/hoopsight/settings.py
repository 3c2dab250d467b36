"""Every setting, from arguments first and `HOOPSIGHT_*` variables second."""

import os
from enum import StrEnum
from pathlib import Path
from typing import Any, Self

from pydantic import Field, ValidationError
from pydantic_settings import BaseSettings, SettingsConfigDict

import hoopsight_action.plays
import hoopsight_detector
import hoopsight_fusion
import hoopsight_pose
import hoopsight_tracker
from hoopsight_core.court import CourtKind
from hoopsight_core.errors import InputError, first_problem
from hoopsight_core.runtime import Device, Tuning


class _Choice(StrEnum):
    @classmethod
    def _missing_(cls, value: object) -> Self | None:
        return cls.__members__.get(str(value).upper())


class Quality(_Choice):
    FAST = "fast"
    BEST = "best"


class ShotFinder(_Choice):
    GEOMETRY = "geometry"
    BPAN = "bpan"


def _usable_cores() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(cores or 1, 8)


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="HOOPSIGHT_", env_ignore_empty=True, frozen=True, allow_inf_nan=False
    )

    quality: Quality = Quality.FAST
    device: Device = Device.AUTO
    gpu_tuning: Tuning = Tuning.NONE
    threads: int = Field(default_factory=_usable_cores, ge=1, le=256)
    detector_model: Path = hoopsight_detector.SHIPPED_MODEL
    pose_model: Path = hoopsight_pose.SHIPPED_MODEL
    single_stage: bool = False
    tracker_model: Path = hoopsight_tracker.SHIPPED_MODEL
    action_model: Path = hoopsight_action.SHIPPED_MODEL
    plays_model: Path = hoopsight_action.plays.SHIPPED_MODEL
    shot_finder: ShotFinder = ShotFinder.GEOMETRY
    fusion_model: Path = hoopsight_fusion.SHIPPED_MODEL
    court: CourtKind | None = None
    calibration: Path | None = None
    roster: Path | None = None
    slow_motion: float = Field(default=1.0, gt=0)
    fps: float | None = Field(default=None, gt=0, le=10_000)
    segment_s: float = Field(default=60.0, ge=1)
    stream_timeout_s: float = Field(default=10.0, gt=0)
    stream_patience_s: float = Field(default=30.0, ge=0)

    @classmethod
    def given(cls, **values: Any) -> Self:
        """Settings in which a `None` means "not given"."""
        try:
            return cls(**{name: value for name, value in values.items() if value is not None})
        except ValidationError as error:
            raise InputError(f"Bad setting {first_problem(error)}") from None
