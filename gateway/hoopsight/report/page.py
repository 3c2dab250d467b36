"""Renders the report."""

from base64 import b64encode
from collections.abc import Iterable
from pathlib import Path

from jinja2 import Environment, PackageLoader, StrictUndefined

from hoopsight.report.album import Picture
from hoopsight.report.figures import measure
from hoopsight.report.gallery import Gallery
from hoopsight.results.drawing import track_colour
from hoopsight.results.summary import Summary
from hoopsight_core.types import Kind

REPORT = "report.html"
MAX_PEOPLE = 30


def clock(seconds: float) -> str:
    minutes, tenths = divmod(round(seconds * 10), 600)
    return f"{minutes}:{tenths / 10:04.1f}"


def write_report(
    folder: Path, summary: Summary, pictures: Iterable[Picture], video: str | None
) -> None:
    figures = measure(folder, summary)
    longest = sorted(figures.tracks.items(), key=lambda item: -item[1].frames)[:MAX_PEOPLE]
    gallery = Gallery(folder, summary, pictures, {track_id for track_id, _ in longest})
    people = [
        {
            "name": f"Ref {track_id}" if presence.kind == Kind.REFEREE else f"P{track_id}",
            "colour": "rgb({}, {}, {})".format(*track_colour(track_id, presence.kind)),
            "portrait": gallery.portraits.get(track_id),
            "presence": presence,
        }
        for track_id, presence in sorted(longest, key=lambda item: item[1].kind)
    ]
    pages = Environment(
        loader=PackageLoader("hoopsight.report"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    pages.filters["clock"] = clock
    pages.filters["jpeg"] = lambda data: f"data:image/jpeg;base64,{b64encode(data).decode()}"
    page = pages.get_template(REPORT).render(
        summary=summary, figures=figures, people=people, moments=gallery.moments, video=video
    )
    (folder / REPORT).write_text(page, "utf-8")
