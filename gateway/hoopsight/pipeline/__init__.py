"""Frames in, results out, whichever machine the stages run on."""

from hoopsight.pipeline.flow import Pipeline
from hoopsight.pipeline.work import Checkpoint, FrameResult, FrameRows

__all__ = ["Checkpoint", "FrameResult", "FrameRows", "Pipeline"]
