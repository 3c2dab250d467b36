"""Worn motion sensors: their files, their clocks, their wearers, and what they add."""

from hoopsight.wearables.files import read_recordings
from hoopsight.wearables.recording import Recording
from hoopsight.wearables.wearers import Wearers

__all__ = ["Recording", "Wearers", "read_recordings"]
