"""Reads a shirt's colour and number, from a crop that the pose places."""

from pathlib import Path

from hoopsight_pose.shirts.stage import LocalShirtReader, ShirtReader

SHIPPED_MODEL = Path(__file__).parent / "model"

__all__ = ["SHIPPED_MODEL", "LocalShirtReader", "ShirtReader"]
