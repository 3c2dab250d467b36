"""Process-wide settings of libraries, for work that is already spread over the cores."""

import ctypes
import platform
from collections.abc import Iterator
from contextlib import contextmanager

import cv2
from threadpoolctl import threadpool_limits

M_TRIM_THRESHOLD, M_MMAP_THRESHOLD = -1, -3
_GLIBC = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None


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
    if _GLIBC:
        for threshold in (M_TRIM_THRESHOLD, M_MMAP_THRESHOLD):
            _GLIBC.mallopt(threshold, 16 << 20)


def return_freed_memory() -> None:
    """glibc keeps what ended threads have freed, and gives new threads other arenas."""
    if _GLIBC:
        _GLIBC.malloc_trim(0)
