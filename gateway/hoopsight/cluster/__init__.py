"""Looks at and scales an installation on Kubernetes. It needs the `cluster` extra."""
