"""Shirt numbers. They are text, since 0 and 00 are different players."""

NUMBERS = (*map(str, range(100)), "00")
UNREAD = -1  # in place of an index into NUMBERS
