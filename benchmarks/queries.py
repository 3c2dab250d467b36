"""How long a 10 s window of a two-hour game takes to read. The game is one result, repeated.

Run `PYTHONPATH=. python benchmarks/queries.py RESULT_FOLDER`.
"""

import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from uuid import UUID

import numpy as np
import typer
from serving import timed

from hoopsight import Summary
from hoopsight.results.tables import SCHEMAS, row_groups
from hoopsight.server.store.database import Database
from hoopsight.server.store.rows import as_rows, copy_rows
from hoopsight_core.rpc.channel import Peer
from hoopsight_core.v1.results_pb2 import ListRowsRequest
from hoopsight_core.v1.results_pb2_grpc import ResultServiceStub
from tests.servers import KEY, Gateway, postgres

WINDOW_S = 10


def load_game(database: Database, folder: Path, game_s: float) -> UUID:
    summary, started, count = Summary.read(folder), time.perf_counter(), 0
    laps = range(round(game_s / summary.duration_s))
    [job] = database.run(
        """INSERT INTO jobs (team, name, options, video_sha256, state)
        VALUES ('default', 'game', '{}', '', 'done') RETURNING id"""
    )
    with database.transaction() as connection:
        for name in SCHEMAS:
            rows = [row for group in row_groups(folder, name) for row in as_rows(group)]
            shifts = ((lap * summary.frames, lap * summary.duration_s) for lap in laps)
            game = (
                row | {"frame": row["frame"] + frames, "time_s": row["time_s"] + seconds}
                for frames, seconds in shifts
                for row in rows
            )
            copy_rows(connection, job["id"], name, game)
            count += len(rows) * len(laps)
    print(f"Stored {count:,} rows in {time.perf_counter() - started:.0f} s")
    return job["id"]


def main(folder: Path, game_s: float = 7200, windows: int = 100) -> None:
    with (
        tempfile.TemporaryDirectory() as scratch,
        postgres(Path(scratch, "postgres")) as url,
        Database(url) as database,
        Gateway("gateway", Path(scratch), database_url=url) as gateway,
        gateway.ready().rest() as rest,
        gateway.client() as client,
    ):
        id, peer = load_game(database, folder, game_s), Peer(gateway.address, KEY)
        stub = ResultServiceStub(peer.channel())

        def by_rest(table: str, **window: float) -> None:
            rest.get(f"/v1/jobs/{id}/rows/{table}", params=window).raise_for_status()

        def by_grpc(table: str, start_s: float, end_s: float) -> None:
            request = ListRowsRequest(
                id=str(id), table=f"TABLE_{table.upper()}", start_s=start_s, end_s=end_s
            )
            stub.ListRows(request, metadata=peer.metadata)

        random = np.random.default_rng(0)
        ways: dict[str, Callable[..., object]] = {
            "REST": by_rest,
            "gRPC": by_grpc,
            "Python client": partial(client.rows, id),
        }
        for way, read in ways.items():
            for table in SCHEMAS:
                starts = random.uniform(0, game_s - WINDOW_S, windows).tolist()
                ms = [
                    1000 * timed(partial(read, table, start_s=s, end_s=s + WINDOW_S))
                    for s in starts
                ]
                spread = np.percentile(ms, [50, 95, 100]).round()
                print(f"{way:14} {table:8} median, p95, most: {spread} ms")


if __name__ == "__main__":
    typer.run(main)
