"""`report.html`: one page that opens offline."""

from hoopsight.report.album import Album
from hoopsight.report.page import REPORT, write_report

__all__ = ["REPORT", "Album", "write_report"]
