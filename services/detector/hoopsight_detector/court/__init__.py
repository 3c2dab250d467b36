"""Finds the court in one picture."""

from pathlib import Path

from hoopsight_detector.court.stage import CourtFinder, LocalCourtFinder

SHIPPED_MODEL = Path(__file__).parent / "model"

__all__ = ["SHIPPED_MODEL", "CourtFinder", "LocalCourtFinder"]
