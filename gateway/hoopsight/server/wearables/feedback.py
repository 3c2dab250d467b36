"""The live shots that have not been published yet, as MQTT messages."""

from collections.abc import Iterator
from datetime import timedelta

import orjson

from hoopsight.server.store.database import Database, Row

FRESH = timedelta(minutes=1)  # older feedback would be taken for that of a later shot


def unpublished(database: Database) -> list[Row]:
    return database.run(
        """SELECT source, frame, findings -> 'shots' AS shots, array(
            SELECT device FROM recordings JOIN devices ON devices.id = device
            WHERE recordings.source = frames.source AND state = 'active') AS devices
        FROM frames WHERE findings -> 'shots' <> '[]' AND stored_at > now() - %(fresh)s
        AND (source, frame) NOT IN (SELECT source, frame FROM published_frames)
        ORDER BY source, frame""",
        fresh=FRESH,
    )


def messages(frame: Row) -> Iterator[tuple[str, bytes]]:
    """Topics and payloads: for the stream, and for each device that has sent samples for it."""
    for shot in frame["shots"]:
        said = [remark["text"] for remark in (shot.get("form") or {}).get("feedback", [])]
        payload = orjson.dumps({"stream": frame["source"], "feedback": said, "shot": shot})
        yield f"hoopsight/streams/{frame['source']}/feedback", payload
        for device in frame["devices"]:
            yield f"hoopsight/devices/{device}/feedback", payload


def mark_published(database: Database, frame: Row) -> None:
    database.run(
        """WITH old AS (DELETE FROM published_frames WHERE stored_at < now() - 2 * %(fresh)s)
        INSERT INTO published_frames VALUES (%(source)s, %(frame)s) ON CONFLICT DO NOTHING""",
        source=frame["source"],
        frame=frame["frame"],
        fresh=FRESH,
    )
