"""Fuses what several cameras see into one 3D game."""
