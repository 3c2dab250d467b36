"""Renders the report."""

from base64 import b64encode
from collections.abc import Iterable
from pathlib import Path

from jinja2 import Environment, PackageLoader, StrictUndefined

from hoopsight.report.album import Picture
from hoopsight.report.figures import measure
from hoopsight.report.form import FormSection
from hoopsight.report.gallery import Gallery
from hoopsight.report.game import box_tables, chart_data
from hoopsight.report.key_frames import Peek
from hoopsight.report.maps import heat_maps
from hoopsight.report.scene import scene_data
from hoopsight.results.drawing import Look
from hoopsight.results.story import Names, read_events
from hoopsight.results.summary import Summary

REPORT = "report.html"
MAX_PEOPLE = 30


def clock(seconds: float) -> str:
    minutes, tenths = divmod(round(seconds * 10), 600)
    return f"{minutes}:{tenths / 10:04.1f}"


def templates() -> Environment:
    pages = Environment(
        loader=PackageLoader("hoopsight.report"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    pages.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    pages.filters["clock"] = clock
    pages.filters["rgb"] = lambda colour: "rgb({}, {}, {})".format(*colour)
    pages.filters["jpeg"] = lambda data: f"data:image/jpeg;base64,{b64encode(data).decode()}"
    return pages


def write_report(
    folder: Path,
    summary: Summary,
    pictures: Iterable[Picture],
    video: str | None,
    peek: Peek | None = None,
) -> None:
    figures = measure(folder, summary)
    longest = sorted(figures.tracks.items(), key=lambda item: -item[1].frames)[:MAX_PEOPLE]
    gallery = Gallery(folder, summary, pictures, {track_id for track_id, _ in longest})
    team_maps, player_maps = heat_maps(folder, summary, dict(longest))
    look, players = Look.of(summary), {player.track_id: player for player in summary.players}
    names, events, people = Names(summary), read_events(folder), []
    for track_id, presence in longest:
        player, team = players.get(track_id), names.team_of(track_id)
        people.append(
            {
                "order": (presence.kind, 2 if team is None else team),
                "name": names.player(track_id, presence.kind),
                "colour": look.colour(track_id, presence.kind, team),
                "team": team,
                "movement": player and player.movement,
                "portrait": gallery.portraits.get(track_id),
                "map": player_maps.get(track_id),
                "presence": presence,
            }
        )
    page = (
        templates()
        .get_template(REPORT)
        .render(
            summary=summary,
            figures=figures,
            people=people,
            moments=gallery.moments,
            team_maps=team_maps,
            team_names=names.teams,
            player_name=names.player,
            box_tables=box_tables(summary, events),
            game=chart_data(summary, events),
            shooters=FormSection(folder, summary, peek, figures.usual_players <= 1).shooters(),
            scene=scene_data(folder, summary),
            video=video,
        )
    )
    (folder / REPORT).write_text(page, "utf-8")
