"""The result folder: how it is written, read and exported."""
