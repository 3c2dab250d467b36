"""Frames in, results out, whichever machine the stages run on."""

from hoopsight.pipeline.ball import likely_balls
from hoopsight.pipeline.flow import Pipeline
from hoopsight.pipeline.labelling import labelled
from hoopsight.pipeline.surveying import KnownView
from hoopsight.pipeline.work import Checkpoint, FrameResult, FrameRows

__all__ = [
    "Checkpoint",
    "FrameResult",
    "FrameRows",
    "KnownView",
    "Pipeline",
    "labelled",
    "likely_balls",
]
