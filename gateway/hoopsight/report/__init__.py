"""`report.html`: one page that opens offline."""

from hoopsight.report.album import Album, Picture, read_album
from hoopsight.report.page import REPORT, write_report

__all__ = ["REPORT", "Album", "Picture", "read_album", "write_report"]
