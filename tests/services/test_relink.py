import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from hoopsight_core import boxes
from hoopsight_tracker import relink
from hoopsight_tracker.mot import MotRows
from hoopsight_tracker.offline import linking
from hoopsight_tracker.offline.smoothing import smooth


def walk(paths, seconds, fps=25):
    """Columns with the true ids, for people whose left edge is a function of time, or None."""
    rows = [
        (time_s, person, x, 300, x + 60, 450)
        for time_s in np.arange(0, seconds, 1 / fps)
        for person, path in enumerate(paths)
        if (x := path(time_s)) is not None
    ]
    table = np.array(rows)
    jitter = np.random.default_rng(0).normal(0, 1.5, (len(table), 4))
    return {
        "time_s": table[:, 0],
        "track_id": table[:, 1].astype(int),
        "xyxy": table[:, 2:] + jitter,
        "score": np.full(len(table), 0.9),
        "kind": np.zeros(len(table), int),
    }


def swapped(rows, after_s):
    ids = rows["track_id"]
    return rows | {"track_id": np.where((rows["time_s"] > after_s) & (ids < 2), 1 - ids, ids)}


def agrees(ids, rows, rows_that_count=slice(None)):
    pairs = set(zip(ids[rows_that_count], rows["track_id"][rows_that_count], strict=True))
    return len(pairs) == len({a for a, _ in pairs}) == len({b for _, b in pairs})


@pytest.mark.parametrize("fps", [10, 25, 60])
def test_a_swap_where_runners_cross_is_undone(fps):
    rows = walk([lambda t: 100 + 200 * t, lambda t: 900 - 200 * t], 4, fps)
    assert agrees(relink(**swapped(rows, 2)), rows, abs(rows["time_s"] - 2) > 0.2)


@pytest.mark.parametrize("cue", ["team", "number", "appearance"])
def test_evidence_outweighs_motion(cue):
    # They meet and turn back, which by motion alone looks like a crossing.
    paths = [lambda t: 500 - 60 * abs(t - 3), lambda t: 500 + 60 * abs(t - 3)]
    paths += [lambda t, x=x: x for x in range(800, 2400, 200)]
    rows = walk(paths, 6)
    rng, person = np.random.default_rng(1), rows["track_id"]
    evidence = {
        "team": person % 2,
        "number": np.where(rng.random(len(person)) < 0.3, person + 20, -1),
        "appearance": rng.normal(size=(10, 100))[person] + rng.normal(0, 0.4, (len(person), 100)),
    }
    clear = abs(rows["time_s"] - 3) > 0.5
    assert not agrees(relink(**swapped(rows, 3)), rows, clear)
    assert agrees(relink(**swapped(rows, 3), **{cue: evidence[cue]}), rows, clear)


def test_a_track_that_changes_team_in_the_open_is_split():
    rows = walk([lambda t: 500], 16)
    team = (rows["time_s"] >= 8).astype(int)
    assert relink(**rows, team=team).tolist() == team.tolist()


def test_the_one_missing_player_comes_back_as_themself():
    def leaver(t):
        return None if 3 < t < 7 else 1200 - 150 * max(3 - t, t - 7)

    rows = walk([leaver, *(lambda t, x=x: x + 20 * np.sin(t + x) for x in range(0, 630, 70))], 10)
    broken = np.where((rows["track_id"] == 0) & (rows["time_s"] > 5), 99, rows["track_id"])
    assert agrees(relink(**rows | {"track_id": broken}, players=10), rows)


def test_only_team_and_number_carry_an_id_across_a_cut():
    rows = walk([lambda t: 100, lambda t: 600], 6)
    scene, person = (rows["time_s"] >= 3).astype(int), rows["track_id"]
    assert len(set(relink(**rows, scene=scene))) == 4
    assert len(set(relink(**rows, scene=scene, number=person))) == 4
    shirt = person ^ scene
    ids = relink(**rows, scene=scene, team=np.zeros_like(person), number=shirt)
    assert ids.tolist() == shirt.tolist()


def test_links_solved_in_stretches_are_the_best_links(monkeypatch):
    rng = np.random.default_rng(0)
    later = np.repeat(np.arange(200), 3)
    earlier, odds = later + np.tile(np.arange(3), 200), rng.normal(1, 2, 600)
    whole = linking.choose(earlier, later, odds, -np.inf)
    monkeypatch.setattr(linking, "LINKS_AT_ONCE", 60)
    assert sorted(linking.choose(earlier, later, odds, -np.inf)) == sorted(whole)


row = st.tuples(
    st.integers(0, 30), st.integers(0, 4), st.floats(0, 200), st.floats(0, 90), st.integers(-1, 1)
)


@given(st.lists(row, max_size=60), st.sampled_from([0.01, 0.1, 3]))
def test_no_frame_gets_an_id_twice(rows, step_s):
    frame, track_id, x, size, label = np.reshape(rows, (-1, 5)).T
    xyxy, label = boxes.from_xywh(np.column_stack([x, x / 9, size, 2 * size])), label.astype(int)
    ids = relink(
        frame * step_s,
        track_id.astype(int),
        xyxy,
        np.ones(len(x)),
        abs(label),
        appearance=np.where(label[:, None] < 0, np.nan, xyxy),
        team=label,
        number=label,
        scene=frame // 12,
    )
    assert len(set(zip(frame, ids, strict=True))) == len(frame)
    assert set(ids) == set(range(len(set(ids))))


def test_smoothing_fills_short_gaps_and_comes_nearer_the_truth():
    frame = np.r_[0:40, 44:80, 160:200]

    def truth(frames):
        return np.array([100.0, 300, 160, 450]) + frames[:, None] * [4, 0, 4, 0]

    noisy = truth(frame) + np.random.default_rng(0).normal(0, 3, (len(frame), 4))
    rows = smooth(MotRows(frame, np.ones(len(frame)), noisy, np.ones(len(frame))), 25)
    assert rows.frame.tolist() == [*range(80), *range(160, 200)]
    assert abs(rows.xyxy - truth(rows.frame)).mean() < 0.75 * abs(noisy - truth(frame)).mean()


def test_whoever_leaves_a_pile_is_known_by_a_look_with_hidden_parts():
    def path(side):
        return lambda t: 500 + side * 90 * max(abs(t - 4) - 1, 0.02)

    rows = walk([path(-1), path(1), *(lambda t, x=x: x for x in (900, 1100, 1300))], 8, 10)
    rng, person, clear = np.random.default_rng(2), rows["track_id"], abs(rows["time_s"] - 4) > 1.6
    looks = rng.normal(size=(5, 40))[person] + rng.normal(0, 0.7, (len(person), 40))
    looks[~clear[:, None] | (rng.random(looks.shape) < 0.3)] = np.nan
    for given_rows in (rows, swapped(rows, 4)):
        assert agrees(relink(**given_rows, appearance=looks), rows, clear)


def test_a_lone_shooter_is_one_person_however_the_light_changes():
    rows = walk([lambda t: None if 8 < t < 10 else 500 + 10 * t], 18, 10)
    later = rows["time_s"] > 9
    looks = np.random.default_rng(0).normal(5 * later[:, None], 1, (len(later), 30))
    assert not relink(**rows | {"track_id": later.astype(int)}, appearance=looks).any()
