"""BPAN, which proposes shots in Basketball-51's eight classes."""

from pathlib import Path

from hoopsight_action.plays.merging import CLASSES, OUTCOMES, ZONES, Proposals
from hoopsight_action.plays.stage import LocalShotProposer, ShotProposer

SHIPPED_MODEL = Path(__file__).parent / "model"

__all__ = [
    "CLASSES",
    "OUTCOMES",
    "SHIPPED_MODEL",
    "ZONES",
    "LocalShotProposer",
    "Proposals",
    "ShotProposer",
]
