"""Renders a seeded half-court game, with its ground truth, for any cameras."""

from hoopsight_training.simulator.film import CAMERAS, film
from hoopsight_training.simulator.game import Game
from hoopsight_training.simulator.render import Renderer

__all__ = ["CAMERAS", "Game", "Renderer", "film"]
