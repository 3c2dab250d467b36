"""How far the angles of clips are from those of their mirror images, through all of `analyze`."""

from pathlib import Path
from tempfile import TemporaryDirectory

import cv2
import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq
import typer

import hoopsight
from hoopsight_core.video.reader import Video

SAME_PLACE = 0.15  # of a player's height
OTHER_SIDE = {"left": "right", "right": "left"}


def angles(clip: Path, folder: Path, mirror: bool) -> pa.Table:
    """With each player's place, and with sides and places turned back if it is the mirror image."""
    (folder / "frames").mkdir(parents=True)
    with Video(clip) as video:
        for frame in video:
            image = frame.image()[:, :: -1 if mirror else 1, ::-1]
            cv2.imwrite(str(folder / "frames" / f"{frame.index}.bmp"), image)
    settings = hoopsight.Settings(fps=video.source.fps)
    summary = hoopsight.analyze(folder / "frames", folder / "out", settings, video=False)
    tracks, table = (pq.read_table(folder / "out" / f"{n}.parquet") for n in ("tracks", "angles"))
    x1, y1, x2, y2 = (tracks[name].to_numpy() for name in ("x1", "y1", "x2", "y2"))
    x = summary.width - (x1 + x2) / 2 if mirror else (x1 + x2) / 2
    places = {"x": x, "y": (y1 + y2) / 2, "height": y2 - y1}
    if mirror:
        names = (name.split("_") for name in table["joint"].to_pylist())
        turned = ["_".join(OTHER_SIDE.get(word, word) for word in name) for name in names]
        table = table.drop_columns("joint").append_column("joint", pa.array(turned, pa.string()))
    keys = ["frame", "track_id"]
    return table.join(pa.table({key: tracks[key] for key in keys} | places), keys)


def main(clips: list[Path]) -> None:
    pairs = []
    for clip in clips:
        with TemporaryDirectory() as scratch:
            plain, mirrored = (angles(clip, Path(scratch, str(m)), m) for m in (False, True))
        both = plain.join(mirrored, ["frame", "joint"], join_type="inner", right_suffix="_m")
        apart = np.hypot(*(pc.subtract(both[axis], both[f"{axis}_m"]).to_numpy() for axis in "xy"))
        pairs.append(both.filter(apart < SAME_PLACE * both["height"].to_numpy()))
        report(clip.name, pairs[-1])
    report("All", pa.concat_tables(pairs))


def report(name: str, both: pa.Table) -> None:
    def mean(column: str, rows: pa.Table) -> str:
        return f"{np.nanmean(abs(pc.subtract(rows[column], rows[f'{column}_m']).to_numpy())):.1f}"

    reliable = both.filter(pc.and_(both["reliable"], both["reliable_m"]))
    print(
        f"{name}: {len(both)} angles, raw {mean('raw_deg', both)},"
        f" corrected {mean('angle_deg', both)}; {len(reliable)} reliable,"
        f" {mean('angle_deg', reliable)} deg",
        flush=True,
    )


if __name__ == "__main__":
    typer.run(main)
