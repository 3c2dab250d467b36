from datetime import UTC, datetime

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hoopsight.wearables import Recording, files, read_recordings
from hoopsight_core.errors import InputError
from tests.sensors import HEADER, body, csv_text, samples

TABLE = samples(body(0, 4))
CLEAN = Recording.of("", "", TABLE[:, 0], TABLE[:, 1:]).signal
TEXT, BARE = csv_text(TABLE), "time,ax,ay,az,gx,gy,gz"


def scaled(time=1, acceleration=1, rotation=1):
    return TABLE * [time, *[acceleration] * 3, *[rotation] * 3]


def turning(rad_s):
    """A sensor that is only turned to and fro, so that gravity shows by how much."""
    time_s = np.arange(200) / 50
    angle, zero = rad_s * np.sin(3 * time_s) / 3, 0 * time_s
    turn = rad_s * np.cos(3 * time_s)
    return np.column_stack([time_s, zero, np.sin(angle), np.cos(angle), turn, zero, zero])


def dated(line):
    time_s, rest = line.split(",", 1)
    return f"{datetime.fromtimestamp(1.7e9 + float(time_s), UTC):%Y-%m-%d %H:%M:%S.%f},{rest}"


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    path = tmp_path_factory.mktemp("sensor") / "wrist.csv"

    def read(text):
        path.write_text(text, "utf-8")
        return read_recordings([path])

    return read


FORMS = {
    "no units": csv_text(scaled(1000, 9.81), BARE),
    "nanoseconds": csv_text(scaled(1e9), BARE),
    "suffixes": csv_text(
        scaled(1e6, 9.81, np.pi / 180),
        "t_us,acc_x_ms2,acc_y_ms2,acc_z_ms2,gyro_x_rad_s,gyro_y_rad_s,gyro_z_rad_s",
    ),
    "words": csv_text(
        scaled(1, 9.81),
        ",".join(
            ["Time (s)"]
            + [f"Acceleration {axis} (m/s²)" for axis in "xyz"]
            + [f"Gyroscope {axis} [°/s]" for axis in "xyz"]
        ),
    ),
    "only units tell": csv_text(
        scaled(1000, 1000),
        ",".join(["epoch (ms)"] + [f"{a}-axis ({u})" for u in ("mg", "deg/s") for a in "xyz"]),
    ),
    "thousands marked": "\n".join(
        ["t (s);x (mg);y (mg);z (mg);gx;gy;gz"]
        + [
            ";".join([str(t), *(f"{1000 * a:,.0f}" for a in (x, y, z)), *map(str, turn)])
            for t, x, y, z, *turn in TABLE.tolist()
        ]
    ),
    "a row of units": csv_text(scaled(1, 1000), f"{BARE}\ns,mg,mg,mg,dps,dps,dps"),
    "a spreadsheet's": "\ufeffPractice\r\n\r\n"
    + TEXT.upper().replace(",", ";").replace(".", ",").replace("\n", "\r\n"),
    "dates": "\n".join([HEADER, *map(dated, TEXT.splitlines()[1:])]),
    "a last row cut off": TEXT + "4.0,0.3",
    "a late batch": csv_text(TABLE[np.r_[:20, 120 : len(TABLE), 20:120]]),
    "sent twice": csv_text(np.vstack([TABLE, TABLE])),
    "stamped by the packet": csv_text(
        np.column_stack([np.arange(len(TABLE)) // 5 / 10, TABLE[:, 1:]])
    ),
}


@pytest.mark.parametrize("form", FORMS)
def test_a_file_reads_alike_however_it_was_saved(read, form):
    [recording] = read(FORMS[form])
    assert (recording.sensor, recording.samples) == ("wrist", len(TABLE))
    np.testing.assert_allclose(recording.signal.acceleration_g, CLEAN.acceleration_g, atol=1e-3)
    np.testing.assert_allclose(recording.signal.rotation_deg_s, CLEAN.rotation_deg_s, atol=0.1)


@settings(max_examples=15)
@given(st.permutations(range(len(TABLE))), st.lists(st.integers(0, len(TABLE) - 1)))
def test_order_and_repeats_change_nothing(read, order, repeats):
    [recording] = read(csv_text(TABLE[[*order, *repeats]]))
    np.testing.assert_array_equal(recording.signal.acceleration_g, CLEAN.acceleration_g)


@given(st.integers(0, len(TEXT)), st.text(max_size=8))
def test_a_damaged_file_is_read_or_refused_in_one_line(read, place, damage):
    try:
        assert read(TEXT[:place] + damage + TEXT[place + 3 :])[0].samples
    except InputError as error:
        assert "wrist.csv, line" in str(error)
        assert len(str(error).splitlines()) == 1


@pytest.mark.parametrize("unit", [1, 180 / np.pi])
def test_gravity_tells_the_unit_of_a_slow_turn(read, unit):
    [recording] = read(csv_text(turning(0.8) * [1, 1, 1, 1, unit, unit, unit], BARE))
    assert recording.signal.rotation_deg_s.max() == pytest.approx(np.degrees(0.8), 0.01)


REFUSED = {
    "line 1: the unit of acceleration is ambiguous": csv_text(scaled(1, 1000), BARE),
    "cannot be in g": csv_text(scaled(1, 9.81)),
    "with gravity": csv_text(turning(1) * [1, 0, 1, 0, 1, 1, 1], BARE),
    "the unit of rotation is ambiguous": csv_text(turning(0) + np.eye(7)[4] * 3, BARE),
    "the unit of time is ambiguous": csv_text(scaled(50), BARE),
    "'ax .counts.' is not one of": TEXT.replace("ax (g)", "ax (counts)"),
    "differ in unit": TEXT.replace("ax (g)", "ax (mg)"),
    "column gz is missing": TEXT.replace("gz (deg/s)", "battery"),
    "could be ax": TEXT.replace("gz (deg/s)", "acc_x"),
    "line 3: 'x' is not a number": f"{HEADER}\n0,0,0,1\n0.02,0,x,1",
    "no samples": HEADER,
    "expected UTF-8 text with the columns time, ax": "a,b\n1,2",
    "5 samples a second": csv_text(scaled(10)),
    "line 2: a recording may span 4 hours": csv_text(np.vstack([TABLE[0] - 1e9, TABLE])),
    f"line {len(TABLE) + 2}: the clock starts again": csv_text(
        np.vstack([TABLE, samples(body(1, 4), offset_s=0.007)])
    ),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_what_is_ambiguous_is_refused_with_its_cause(read, cause):
    with pytest.raises(InputError, match=cause):
        read(REFUSED[cause])


def test_a_large_file_is_refused(read, monkeypatch):
    monkeypatch.setattr(files, "MAX_BYTES", 5000)
    with pytest.raises(InputError, match="over the limit of 5 kB"):
        read(TEXT)


def test_sensors_and_wearers_are_named_by_columns_or_before_the_path(read, tmp_path):
    rows = [f"{row},{who}" for row in TEXT.splitlines()[1:] for who in ("a,7", "b,Ada")]
    found = read("\n".join([f"{HEADER},Device,Player", *rows]))
    assert [(r.sensor, r.player) for r in found] == [("wrist a", "7"), ("wrist b", "Ada")]
    (path := tmp_path / "a=b.csv").write_text(csv_text(TABLE[:, :4], "t,x,y,z"))
    plain, named = read_recordings([path, f"#23={path}"])
    assert (plain.player, named.player) == ("", "#23")
    assert np.isnan(plain.signal.rotation_deg_s).all()
