"""Writes the corrections into a copy of the result folder."""

from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq

from hoopsight.corrections.game import Game
from hoopsight.results.events import FINDINGS
from hoopsight.results.tables import table_path, table_writer
from hoopsight_core.files import new_file


def correct_folder(game: Game, folder: Path) -> None:
    """The summary, the events, and whichever other tables it has, a row group at a time."""
    game.summary.write(folder)
    with table_writer(folder, "events") as writer:
        writer.write_table(pa.Table.from_pylist(game.events, FINDINGS["events"]))
    for path in list(folder.glob("*.parquet")) if game.changes_rows else ():
        with pq.ParquetFile(path) as old:
            if path == table_path(folder, "events") or "track_id" not in old.schema_arrow.names:
                continue
            with new_file(path) as partial, pq.ParquetWriter(partial, old.schema_arrow) as writer:
                for group in range(old.num_row_groups):
                    writer.write_table(game.table(old.read_row_group(group)))
