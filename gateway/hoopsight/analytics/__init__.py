"""Shots, events and angles, as pure functions of the result tables."""
