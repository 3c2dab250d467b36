"""Trains and scores BPAN, with its light input or with MViT."""
