"""Sportscode XML, the timeline format of coaches' video tools."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element, ElementTree, SubElement, indent

from hoopsight.results.story import OTHER, Names, clip, read_events
from hoopsight.results.summary import Summary
from hoopsight.results.tables import row_groups, table_path
from hoopsight_core.files import new_file

LOCOMOTION = {"stand", "walk", "run"}  # would bury the rest
NOT_XML = re.compile("[\x00-\x1f\ud800-\udfff\ufffe\uffff]")
CODES = {"spacing": "Attack"}


class Instance(NamedTuple):
    start_s: float
    end_s: float
    code: str
    labels: dict[str, str | None]


def write_sportscode(folder: Path, summary: Summary, target: Path) -> None:
    root = Element("file")
    instances = SubElement(root, "ALL_INSTANCES")
    ordered = sorted(_instances(folder, summary), key=lambda instance: instance.start_s)
    for number, (start_s, end_s, code, labels) in enumerate(ordered, 1):
        times = {"start": f"{start_s:.3f}", "end": f"{end_s:.3f}"}
        instance = _add(instances, "instance", ID=str(number), **times, code=code)
        for group, text in labels.items():
            if text:
                _add(instance, "label", group=group, text=text)
    indent(root)
    with new_file(target) as path:
        ElementTree(root).write(path, "utf-8", xml_declaration=True)


def _add(parent: Element, tag: str, **children: str) -> Element:
    element = SubElement(parent, tag)
    for name, text in children.items():
        SubElement(element, name).text = NOT_XML.sub(" ", text)
    return element


def _instances(folder: Path, summary: Summary) -> Iterator[Instance]:
    names = Names(summary)

    def who(track_id: int | None, team: int | None) -> dict[str, str | None]:
        return {
            "Player": None if track_id is None else names.player(track_id),
            "Team": None if team is None else names.teams.get(team),
        }

    for event in read_events(folder):
        labels = who(event.track_id, event.team) | {"Zone": event.zone}
        labels["Outcome" if event.kind == "shot" else "Type"] = event.detail
        if event.other_track_id is not None:
            labels[OTHER[event.kind].capitalize()] = names.player(event.other_track_id)
        if event.distance_m is not None:
            labels["Distance (m)"] = f"{event.distance_m:.1f}"
        yield Instance(*clip(event, summary), CODES.get(event.kind, event.kind.title()), labels)
    if table_path(folder, "actions").exists():
        for row in (row for rows in row_groups(folder, "actions") for row in rows.to_pylist()):
            if row["action"] not in LOCOMOTION:
                labels = who(row["track_id"], names.team_of(row["track_id"]))
                yield Instance(row["time_s"], row["end_s"], f"Action: {row['action']}", labels)
