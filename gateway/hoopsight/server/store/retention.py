"""Removes what was deleted, and what has outlived the retention period."""

from hoopsight.server.store.database import Database, run
from hoopsight.server.store.files import Files
from hoopsight.server.store.rows import delete_rows

# A worker or gateway that still holds a lease may be writing.
_DUE = {
    "jobs": """SELECT id FROM jobs WHERE purge_at <= now() AND NOT EXISTS (
        SELECT FROM tasks WHERE job = jobs.id AND NOT done AND leased_until > now())""",
    "streams": "SELECT id FROM streams WHERE purge_at <= now()",
    "rigs": "SELECT id FROM rigs WHERE purge_at <= now()",
}


def purge(database: Database, files: Files) -> None:
    for table, due in _DUE.items():
        while True:
            with database.transaction() as connection:
                if not (rows := run(connection, f"{due} LIMIT 1 FOR UPDATE SKIP LOCKED")):
                    break
                files.delete(f"{table}/{rows[0]['id']}")
                delete_rows(connection, rows[0]["id"])
                run(connection, f"DELETE FROM {table} WHERE id = %(id)s", **rows[0])


def expire(database: Database, days: float) -> None:
    """Ended jobs, streams and rigs go whole. A running stream or rig loses its oldest rows.

    Sensors' samples go with their job or stream, or sooner if they arrived sooner.
    """
    cutoff = "now() - %(days)s * interval '1 day'"
    for table, ended in (
        ("jobs", f"finished_at < {cutoff}"),
        ("streams", f"state = 'stopped' AND leased_until < {cutoff}"),
        ("rigs", f"state = 'stopped' AND leased_until < {cutoff}"),
    ):
        database.run(
            f"UPDATE {table} SET purge_at = now() WHERE purge_at IS NULL AND {ended}", days=days
        )
    database.run(f"DELETE FROM samples WHERE stored_at < {cutoff}", days=days)
    old = f"SELECT source, max(time_s) AS until_s FROM frames WHERE stored_at < {cutoff} GROUP BY 1"
    for stream in database.run(old, days=days):
        with database.transaction() as connection:
            delete_rows(connection, **stream)
