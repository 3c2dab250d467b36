import json
import subprocess
import sys

import ezc3d
import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from hoopsight.results.biomechanics import write_motions
from hoopsight.results.summary import Summary
from hoopsight_core.errors import InputError
from hoopsight_core.skeleton import JOINT, JOINTS
from tests.body.figures import HEIGHT_M, a_shot, mirrored, write_folder

WRIST = JOINT["right_wrist"]
# In a process of its own, as OpenSim brings native libraries that clash with ezc3d's.
OPENSIM = """
import json, sys, opensim
markers = opensim.TimeSeriesTableVec3(sys.argv[1])
flat, angles = markers.flatten(), opensim.TimeSeriesTable(sys.argv[2])
print(json.dumps({
    "markers": markers.getColumnLabels(),
    "units": markers.getTableMetaDataAsString("Units"),
    "time_s": markers.getIndependentColumn(),
    "xyz": flat.getMatrix().to_numpy().tolist(),
    "degrees": opensim.Storage(sys.argv[2]).isInDegrees(),
    "angles": dict(zip(angles.getColumnLabels(), angles.getMatrix().to_numpy().T.tolist())),
}))
"""


def export(folder, suffix, name="out"):
    write_motions(suffix, folder, Summary.read(folder), target := folder / f"{name}{suffix[1:]}")
    return target


def read_by_opensim(folder):
    files = (next(export(folder, suffix).iterdir()) for suffix in (".trc", ".mot"))
    done = subprocess.run(
        [sys.executable, "-c", OPENSIM, *files], capture_output=True, check=True, cwd=folder
    )
    read = json.loads(next(line for line in done.stdout.splitlines() if line.startswith(b"{")))
    return read | {"xyz": np.reshape(read["xyz"], (-1, len(JOINTS), 3))}


@pytest.fixture
def in_space(tmp_path):
    """A folder in half speed, with a lost frame, a NaN joint and a null one; and its joints."""
    passage, _ = a_shot(solid=True)
    folder, joints = write_folder(tmp_path / "a", passage, slow_motion=2), passage.joints_m[:, 0]
    joints[5, WRIST] = np.nan
    rows = joints.reshape(len(joints), -1).tolist()
    rows[6][3 * WRIST] = None
    columns = {"frame": passage.frame, "time_s": 2 * passage.time_s, "track_id": [7] * len(rows)}
    table = pa.table(columns | {"keypoints": rows}).filter(passage.frame != 20)
    pq.write_table(table, folder / "poses3d.parquet")
    joints[6, WRIST] = joints[20] = np.nan
    return folder, joints


def test_a_referee_has_no_file_in_3d_either(in_space):
    folder = in_space[0]
    pq.write_table(pa.table({"track_id": [7], "role": ["referee"]}), folder / "tracks.parquet")
    assert not any(export(folder, ".trc").iterdir())


def test_opensim_reads_markers_and_angles(in_space):
    folder, joints = in_space
    read = read_by_opensim(folder)
    assert (read["markers"], read["units"], read["degrees"]) == (list(JOINTS), "m", True)
    assert read["time_s"] == pytest.approx(np.arange(len(joints)) / 30, abs=1e-5)
    np.testing.assert_allclose(read["xyz"], joints[..., [0, 2, 1]] * (1, 1, -1), atol=1e-5)
    at_dip = {name: values[40] for name, values in read["angles"].items()}
    expected = {
        "knee_angle_r": 65,
        "hip_flexion_l": 32.5,
        "ankle_angle_r": 32.5,
        "elbow_flex_r": 100,
    }
    assert {name: at_dip[name] for name in expected} == pytest.approx(expected, abs=0.5)
    assert read["angles"]["arm_flex_r"][60] == pytest.approx(145, abs=0.5)
    assert np.isnan(read["angles"]["elbow_flex_r"][5])


def test_ezc3d_reads_millimetres_with_z_up(in_space):
    folder, joints = in_space
    read = ezc3d.c3d(str(export(folder, ".c3d") / "P7.c3d"))
    point = read["parameters"]["POINT"]
    assert (point["LABELS"]["value"], point["UNITS"]["value"]) == (list(JOINTS), ["mm"])
    assert point["RATE"]["value"] == pytest.approx([30])
    np.testing.assert_allclose(read["data"]["points"][:3].T, joints * 1000, atol=0.01)


def test_one_camera_gives_a_labelled_plane_whichever_way_the_player_faces(tmp_path):
    folder = write_folder(tmp_path / "a", mirrored(a_shot()[0]))
    read = read_by_opensim(folder)
    assert np.ptp(read["xyz"][0, :, 1]) == pytest.approx(HEIGHT_M, abs=0.06)
    assert not read["xyz"][..., 2].any()
    assert read["angles"]["hip_flexion_l"][40] == pytest.approx(32.5, abs=0.5)
    assert "assumed height" in (folder / "outmot" / "P7_2d.mot").read_text()
    about = ezc3d.c3d(str(export(folder, ".c3d") / "P7_2d.c3d"))["parameters"]["HOOPSIGHT"]
    assert "assumed height" in about["ORIGIN"]["value"][0]


def test_a_file_name_gets_one_player_and_needs_one(tmp_path):
    passage, _ = a_shot()
    assert (
        export(write_folder(tmp_path / "a", passage), ".trc", "one.").read_text().startswith("Path")
    )
    passage.keypoints[..., 2] = 0
    nobody = write_folder(tmp_path / "b", passage)
    assert not any(export(nobody, ".trc").iterdir())
    with pytest.raises(InputError, match="no player's pose"):
        export(nobody, ".trc", "one.")
