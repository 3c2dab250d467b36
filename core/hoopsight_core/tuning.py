"""Process-wide settings of libraries, for work that is already spread over the cores."""

import ctypes
import platform
from collections.abc import Iterator
from contextlib import contextmanager

import cv2
from threadpoolctl import threadpool_limits

M_TRIM_THRESHOLD, M_MMAP_THRESHOLD = -1, -3


@contextmanager
def unthreaded_libraries() -> Iterator[None]:
    """After each small product, BLAS would keep a thread spinning on a core that a model needs."""
    before = cv2.getNumThreads()
    cv2.setNumThreads(1)
    try:
        with threadpool_limits(1, "blas"):
            yield
    finally:
        cv2.setNumThreads(before)


def reuse_freed_memory() -> None:
    """glibc would map fresh pages for each copy of a picture, which doubles the cost of a call."""
    if platform.libc_ver()[0] == "glibc":
        for threshold in (M_TRIM_THRESHOLD, M_MMAP_THRESHOLD):
            ctypes.CDLL(None).mallopt(threshold, 16 << 20)
