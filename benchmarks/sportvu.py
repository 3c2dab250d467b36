"""Game events on SportVU's real possessions, which give places but no picture and no ball height.

python benchmarks/sportvu.py FOLDER PLOTS.png [odd|even]. Thresholds were set on the even files.
"""

import csv
import sys
from collections import Counter, defaultdict
from pathlib import Path

import cv2
import numpy as np

from hoopsight.analytics.tactics import game_events
from hoopsight.results.events import Event, Shot
from hoopsight_core.court import COURTS, CourtKind
from hoopsight_core.court.markings import FOOT_M
from hoopsight_core.passage import Passage
from hoopsight_core.skeleton import JOINTS

NBA = COURTS[CourtKind.NBA]
AT_RIM_M, PIXELS_PER_M, PLOTS = 0.7, 22, 12


def read(path: Path) -> Passage:
    """Each moment lists the ball, then one team, then the other."""
    rows = np.loadtxt(path, usecols=range(4)).reshape(-1, 11, 4)
    places, count = rows[..., 2:] * FOOT_M - NBA.half, len(rows)
    return Passage(
        size=(1, 1),
        court=NBA,
        time_s=rows[:, 0, 0] / 100,
        frame=np.arange(count),
        track_id=rows[0, 1:, 1].astype(int),
        team=np.repeat([0, 1], 5),
        xyxy=np.full((count, 10, 4), np.nan),
        keypoints=np.full((count, 10, len(JOINTS), 3), np.nan),
        posed=np.zeros((count, 10), bool),
        court_m=places[:, 1:],
        balls=np.full((count, 1, 4), np.nan),
        ball_seen=np.zeros((count, 1), bool),
        rims=np.empty((count, 0, 4)),
        ball_m=np.pad(places[:, 0], ((0, 0), (0, 1)), constant_values=np.nan),
    )


def at_rim(passage: Passage) -> np.ndarray:
    ball = np.asarray(passage.ball_m)[:, :2]
    return passage.time_s[np.hypot(*(abs(ball) - NBA.basket[:2]).T) < AT_RIM_M]


def plot(passage: Passage, events: list[Event]) -> np.ndarray:
    def pixels(metres: np.ndarray) -> np.ndarray:
        return np.rint((metres + NBA.half) * PIXELS_PER_M).astype(np.int32)

    image = np.full((*pixels(NBA.half)[::-1], 3), 255, np.uint8)
    cv2.polylines(image, [pixels(line) for line in NBA.lines()], False, (190, 190, 190))
    for path, team in zip(passage.court_m.swapaxes(0, 1), passage.team, strict=True):
        colour = ((230, 170, 110), (130, 200, 130))[team]
        cv2.polylines(image, [pixels(path)], False, colour, 1, cv2.LINE_AA)
        cv2.circle(image, pixels(path[-1]).tolist(), 5, colour, -1)
    ball = pixels(np.asarray(passage.ball_m)[:, :2])
    cv2.polylines(image, [ball], False, (0, 140, 255), 1, cv2.LINE_AA)
    notes = []
    for event in events:
        first, last = passage.time_s.searchsorted([event.time_s, event.end_s or event.time_s])
        if event.kind == "possession":
            cv2.polylines(image, [ball[first : last + 1]], False, (0, 100, 255), 3, cv2.LINE_AA)
        elif event.kind == "pass":
            cv2.arrowedLine(image, ball[first].tolist(), ball[last].tolist(), (0, 0, 0), 1, 16)
        elif event.kind in ("screen", "turnover"):
            cv2.putText(image, event.kind, ball[first].tolist(), 0, 0.5, (0, 0, 200), 1, 16)
        elif event.detail:
            notes.append(f"{event.detail} {event.distance_m or ''}")
    cv2.putText(image, ", ".join(notes), (8, 20), 0, 0.5, (0, 0, 0), 1, 16)
    return image


def main(folder: Path, plots: Path, half: str = "odd") -> None:
    labels = defaultdict(list)
    with (folder / "play_by_play.csv").open() as file:
        for row in csv.DictReader(file):
            labels[row["sequence"]].append((row["outcome"], int(row["player_id"] or 0)))
    counts, pictures = Counter[str](), list[np.ndarray]()
    for path in sorted(folder.glob("*/*.txt"))[half == "odd" :: 2]:
        passage, told = read(path), labels[f"{path.parent.name}/{path.name}"]
        rim_s = at_rim(passage)
        if path.parent.name == "rebound":
            # With tips and put-backs the log's clock cannot say which rebound is in the file.
            if [outcome for outcome, _ in told] != ["missed", "rebound"]:
                continue
            (_, shooter), (_, rebounder) = told
            if rebounder not in passage.track_id:
                continue
            when = rim_s[0] if len(rim_s) else 0
            miss = Shot(
                release_s=-1, rim_s=when, outcome="missed", zone="unknown", track_id=shooter
            )
            found = [e.track_id for e in game_events(passage, [miss]) if e.kind == "rebound"]
            counts.update(rebounds=1, rebounds_found=len(found), rebounder_right=rebounder in found)
        elif scorers := [player for outcome, player in told if outcome == "made"]:
            # The labels have no release time: it is taken to be when the scorer last had the ball.
            passage = passage.between(0, rim_s[-1] if len(rim_s) else np.inf)
            held = [e for e in game_events(passage, []) if e.kind == "possession"]
            ends = [e.end_s or 0 for e in held if e.track_id == scorers[-1]]
            counts.update(scores=1, scorer_had_the_ball=bool(ends))
            made = {"outcome": "made", "zone": "unknown", "track_id": scorers[-1]}
            shots = [{"release_s": t, "rim_s": passage.time_s[-1]} | made for t in ends[-1:]]
            events = game_events(passage, list(map(Shot.model_validate, shots)))
            counts.update(e.detail or e.kind for e in events)
            counts["seconds"] += round(passage.time_s[-1])
            if passage.time_s[-1] > 4 and len(pictures) < PLOTS:
                pictures.append(plot(passage, events))
    for name, count in counts.items():
        print(f"{name:20} {count:d}")
    rows = [np.hstack(pictures[i : i + 3]) for i in range(0, len(pictures) - 2, 3)]
    cv2.imwrite(str(plots), np.vstack(rows))


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]), *sys.argv[3:])
