"""Tells what each player is doing, and proposes shots."""

from pathlib import Path

from hoopsight_action.footage import Footage, footage_of
from hoopsight_action.spans import ACTIONS, Chances, Spans
from hoopsight_action.stage import ActionRecogniser, LocalActionRecogniser

SHIPPED_MODEL = Path(__file__).parent / "model"

__all__ = [
    "ACTIONS",
    "SHIPPED_MODEL",
    "ActionRecogniser",
    "Chances",
    "Footage",
    "LocalActionRecogniser",
    "Spans",
    "footage_of",
]
