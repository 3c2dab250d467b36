"""Finds players, referees, the ball and rims."""

from pathlib import Path

from hoopsight_detector.stage import Detector, LocalDetector

SHIPPED_MODEL = Path(__file__).parent / "model"

__all__ = ["SHIPPED_MODEL", "Detector", "LocalDetector"]
