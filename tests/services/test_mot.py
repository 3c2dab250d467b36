import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from hoopsight_core import boxes
from hoopsight_core.errors import InputError
from hoopsight_tracker import mot

CLEAN = "1,-1,10.5,20,30,80,0.9,-1,-1,-1\n2,-1,12,21.25,30,80,0.5,-1,-1,-1\n"


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    def save(text):
        path = tmp_path_factory.getbasetemp() / "det.txt"
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return path

    return save


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        CLEAN.replace(",", " "),
        CLEAN.replace(",", ", "),
        CLEAN.replace(",", "\t").replace("\n", "\r\n"),
        CLEAN.replace(",", ";").replace(".", ","),
        "\ufeff" + CLEAN,
        "Game 3, camera 2\n\n" + CLEAN.replace("\n", ",\n,,,\n") + "# end",
        "".join(f",{line}\n" for line in CLEAN.splitlines()),
        "Frame,ID,BB_Left,BB_Top,BB_Width,BB_Height,Conf,x,y,z\n" + CLEAN,
        "x,y,conf,frame,bb_left,bb_top,w,h\n-1,-1,.9,1,10.5,20,30,80\n-1,-1,.5,2,12,21.25,30,80",
        ",frame,x1,y1,x2,y2,score\n0,1,10.5,20,40.5,100,0.9\n1,2,12,21.25,42,101.25,0.5",
        '"1","-1","10,5","20","30","80","90"\n"2.0","-1","12","21,25","30","80","50"',
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(saved, text):
    rows = mot.read_detections(saved(text))
    assert rows.frame.tolist() == [1, 2]
    assert rows.xyxy.tolist() == [[10.5, 20, 40.5, 100], [12, 21.25, 42, 101.25]]
    assert rows.score.tolist() == [0.9, 0.5]


@pytest.mark.parametrize("text", ["1,-1,1,2,30,80", "1,7,1,2,30,80,-1,-1,-1,-1"])
def test_boxes_without_scores_are_sure(saved, text):
    assert mot.read_detections(saved(text)).score.tolist() == [1]


@pytest.mark.parametrize("text", ["", "\n \n", "frame,id,left,top,width,height,score\n"])
def test_an_empty_file_has_no_rows(saved, text):
    assert len(mot.read_detections(saved(text))) == len(mot.read_tracks(saved(text))) == 0


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (CLEAN + "3,-1,10,20", "line 3: too few values"),
        (CLEAN + "3,-1,10,5,20,30,80,0,9,-1,-1,-1", "line 3: too many values"),
        (CLEAN.replace(".", ","), "line 1: 12 whole numbers"),
        ("1,-1,ten,20,30,80,0.9", "line 1: the left is 'ten'"),
        (CLEAN + ",-1,10,20,30,80,0.9,-1", "line 3: the frame is ''"),
        (CLEAN + "3,-1,10,nan,30,80,0.9", "line 3: the top is 'nan'"),
        (CLEAN + "\n3,-1,10,20,-30,80,0.9", "line 4: the width or the height is negative"),
        (CLEAN + "2.5,-1,10,20,30,80,0.9", "line 3: the frame must be a whole number"),
        (CLEAN + "1e30,-1,10,20,30,80,0.9", "line 3: the frame must be a whole number"),
        (CLEAN + "3,-1,1e20,20,30,80,0.9", "line 3: the box is beyond"),
        (CLEAN + "3,-1,10,20,30,80,7", "line 3: the score must be"),
        ("1,-1,0.1,0.2,0.05,0.2,0.9", "line 1: boxes must be in pixels"),
        ("1,-1,10,20,30,80,0.9\n" * 301, "line 1: its frame has over 300 boxes"),
        ("frame,id,left,top,width\n", "line 1: the header has no column for height"),
        ("not a table\nat all", "line 1: expected numbers"),
        (CLEAN.encode("utf-16"), "line 1: this is not UTF-8"),
    ],
)
def test_a_faulty_file_is_refused_with_line_and_cause(saved, text, message):
    with pytest.raises(InputError, match=message):
        mot.read_detections(saved(text))


@pytest.mark.parametrize(
    ("text", "message"),
    [(CLEAN, "line 1: the id is negative"), ("1,4,0,0,9,9\n" * 2, "line 2: its frame already")],
)
def test_tracks_need_one_row_an_id_and_frame(saved, text, message):
    with pytest.raises(InputError, match=message):
        mot.read_tracks(saved(text))


@given(st.text('0123456789,.; \t\n-e"#nx', max_size=80) | st.binary(max_size=40))
def test_anything_is_read_or_refused_in_one_line(saved, text):
    try:
        rows = mot.read_detections(saved(text))
    except InputError as error:
        assert ", line " in str(error) and "\n" not in str(error)
    else:
        assert np.isfinite(rows.xyxy).all()


@given(st.lists(st.tuples(*[st.floats(0, 4000)] * 4), max_size=8))
def test_written_tracks_read_back(saved, xywh):
    count = np.arange(len(xywh))
    rows = mot.MotRows(count // 3, count, boxes.from_xywh(np.reshape(xywh, (-1, 4))), count * 0.1)
    mot.write_mot(path := saved(""), rows)
    for name, values in vars(mot.read_tracks(path)).items():
        np.testing.assert_allclose(values, vars(rows)[name], atol=0.011)
