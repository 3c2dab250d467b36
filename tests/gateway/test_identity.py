import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from hoopsight.identity.cast import NOBODY, Cast
from hoopsight.identity.numbers import vote_number
from hoopsight.identity.sightings import Sightings
from hoopsight.identity.stances import Stances
from hoopsight.identity.teams import Kits, vote_team
from hoopsight_core.court.panning import Panning
from hoopsight_core.numbers import NUMBERS, UNREAD
from hoopsight_core.types import LOOK_SIZE, NO_TEAM, Shirts, Tracks

WHITE, RED, NAVY, GREEN = (88, 0, 3), (45, 55, 35), (18, 8, -28), (55, -45, 30)


def readings(kits, frames=30, seed=0):
    time_s, track_id = (grid.ravel() for grid in np.mgrid[:frames, : len(kits)])
    noise = np.random.default_rng(seed).normal(0, (6, 2, 2), (len(time_s), 3))
    return time_s / 5, track_id, np.array(kits, float)[track_id] + noise


@given(st.permutations([WHITE] * 5 + [RED] * 4 + [GREEN]), st.integers(0, 99))
def test_two_kits_are_found_and_a_stranger_is_in_neither(kits, seed):
    time_s, track_id, colours = readings(kits, seed=seed)
    teams = Kits.among(time_s, track_id, colours).teams(colours)
    expected = [{WHITE: 0, RED: 1, GREEN: NO_TEAM}[kit] for kit in kits]
    assert [vote_team(teams[track_id == i]) for i in range(10)] == expected


def test_one_kit_makes_no_teams():
    assert Kits.among(*readings([NAVY] * 6)) is None


def test_people_who_are_never_seen_together_are_no_teams():
    time_s, track_id, colours = readings([WHITE, NAVY])
    assert Kits.among(time_s + 100 * track_id, track_id, colours) is None


@pytest.mark.parametrize(
    ("read", "number"),
    [
        ("23 23 23 - - 28", "23"),
        ("23 23 23 3 3 3 2", "23"),
        ("3 3 3 3 3 3 3 3 3 23", "3"),
        ("00 00 00 00", "00"),
        ("0 0 0 0", "0"),
        ("23 23", ""),
        ("23 23 23 28 28 28", ""),
        ("- - -", ""),
        ("15 15 15 15" + " -" * 100, ""),
    ],
)
def test_a_number_is_voted_and_empty_when_unsure(read, number):
    assert (
        vote_number(np.array([UNREAD if n == "-" else NUMBERS.index(n) for n in read.split()]))
        == number
    )


def standing(spells, cuts_s=()):
    """Each spell is a track id, a place, a start and an end, a kit and a number."""
    rows = [(t / 10, *spell) for spell in spells for t in range(10 * spell[2], 10 * spell[3])]
    time_s, ids, places, _, _, kits, numbers = map(np.array, zip(*rows, strict=True))
    xyxy = places[:, None] * (150, 0, 150, 0) + (100, 200, 160, 360)
    tracks = Tracks(xyxy, np.full(len(ids), 0.9), 0 * ids, ids < 0, ids)
    shirts = Shirts(ids, kits, numbers, np.full((len(ids), LOOK_SIZE), np.nan))
    unknown = np.full((len(ids), 4), np.nan)
    stances = Stances(unknown[:, :2], unknown[:, 0], unknown, ids < 0, ids < 0)
    cuts_s = np.array(cuts_s, float)
    return Sightings(time_s, tracks, stances, time_s, shirts, cuts_s, Panning.of([]))


def test_only_a_shirt_carries_an_id_across_a_cut():
    before = [(0, 0, 0, 3, WHITE, 23), (1, 1, 0, 3, RED, 23), (2, 2, 0, 3, RED, UNREAD)]
    after = [(3, 0, 3, 6, RED, 23), (4, 1, 3, 6, WHITE, 23), (5, 2, 3, 6, RED, UNREAD)]
    cast = Cast.of(standing(before + after, cuts_s=[3]), keep_ids=False)
    person = cast.person(np.arange(6), np.repeat([1.05, 4.05], 3))
    assert person[3:5].tolist() == [person[1], person[0]]
    assert person[5] not in person[:5]
    assert cast.team[person].tolist() == [0, 1, 1, 1, 0, 1]
    assert cast.number[person].tolist() == ["23", "23", "", "23", "23", ""]


def test_a_track_that_changes_team_is_split_and_the_rows_between_are_nobody():
    others = [(i, 2 * i, 0, 8, (WHITE, RED)[i % 2], UNREAD) for i in range(1, 5)]
    cast = Cast.of(
        standing([(0, 0, 0, 4, WHITE, UNREAD), (0, 0, 4, 8, RED, UNREAD), *others]), False
    )
    first, between, second = cast.person(np.zeros(3, int), np.array([1, 3.95, 7]))
    assert (cast.team[first], between, cast.team[second]) == (0, NOBODY, 1)


def test_team_mates_in_view_together_do_not_share_a_number():
    spells = [(0, 0, 0, 2, WHITE, 34), (1, 2, 0, 4, WHITE, 34), (2, 4, 0, 4, RED, 34)]
    assert Cast.of(standing(spells), keep_ids=True).number.tolist() == ["", "34", "34"]
