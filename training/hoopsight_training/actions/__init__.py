"""Trains and scores the models of player actions: skeleton-and-ball, and EITNet."""
