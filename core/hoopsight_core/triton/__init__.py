"""Triton: its model repository, the models that it hosts for us, and the back end that calls it."""
