"""Seeded games and scripted plays, with their ground truth, for any cameras."""

from hoopsight_training.simulator.film import CAMERAS, film
from hoopsight_training.simulator.game import Game
from hoopsight_training.simulator.observe import Noise, following, observe
from hoopsight_training.simulator.play import Play
from hoopsight_training.simulator.playbook import random_play, random_shot
from hoopsight_training.simulator.render import Renderer
from hoopsight_training.simulator.script import Script

__all__ = [
    "CAMERAS",
    "Game",
    "Noise",
    "Play",
    "Renderer",
    "Script",
    "film",
    "following",
    "observe",
    "random_play",
    "random_shot",
]
