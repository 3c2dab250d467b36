"""Renders the report."""

from base64 import b64encode
from collections.abc import Iterable
from pathlib import Path

from jinja2 import Environment, PackageLoader, StrictUndefined

from hoopsight.report.album import Picture
from hoopsight.report.figures import measure
from hoopsight.report.gallery import Gallery
from hoopsight.report.maps import heat_maps
from hoopsight.results.drawing import Look, label
from hoopsight.results.summary import Summary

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
    team_maps, player_maps = heat_maps(folder, summary, dict(longest))
    look, players = Look.of(summary), {player.track_id: player for player in summary.players}
    people = []
    for track_id, presence in longest:
        player = players.get(track_id)
        team, number, name = (player.team, player.number, player.name) if player else (None,) * 3
        people.append(
            {
                "order": (presence.kind, 2 if team is None else team),
                "name": " ".join(filter(None, [label(track_id, presence.kind, number), name])),
                "colour": look.colour(track_id, presence.kind, team),
                "team": None if team is None else summary.teams[team],
                "movement": player and player.movement,
                "portrait": gallery.portraits.get(track_id),
                "map": player_maps.get(track_id),
                "presence": presence,
            }
        )
    pages = Environment(
        loader=PackageLoader("hoopsight.report"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    pages.filters["clock"] = clock
    pages.filters["rgb"] = lambda colour: "rgb({}, {}, {})".format(*colour)
    pages.filters["jpeg"] = lambda data: f"data:image/jpeg;base64,{b64encode(data).decode()}"
    page = pages.get_template(REPORT).render(
        summary=summary,
        figures=figures,
        people=people,
        moments=gallery.moments,
        team_maps=team_maps,
        video=video,
    )
    (folder / REPORT).write_text(page, "utf-8")
