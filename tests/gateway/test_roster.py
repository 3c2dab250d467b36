import pytest

from hoopsight.identity.roster import Roster
from hoopsight_core.errors import InputError
from hoopsight_core.types import NO_TEAM

SQUADS = {
    "Hawks": {"0": "Zero", "00": "Double", "7": "Séven, Jr."},
    "Owls": {"7": "Other", "12": "Twelve"},
}


def read(tmp_path, text):
    (tmp_path / "roster.csv").write_text(text, "utf-8")
    return Roster.read(tmp_path / "roster.csv")


@pytest.mark.parametrize(
    "text",
    [
        'team,number,name\nHawks,0,Zero\nHawks,00,Double\nHawks,7,"Séven, Jr."\n'
        "Owls,7,Other\nOwls,12,Twelve",
        "\ufeffSeason list\r\n\r\n#;Player;Club;Age\r\n#0;Zero;Hawks;9\r\n'00;Double;HAWKS\r\n"
        ";Coach;Hawks\r\n07; Séven,  Jr. ;hawks\r\n;;\r\n7,0;Other;Owls\r\n12.0;Twelve;Owls\r\n",
    ],
)
def test_a_roster_is_read_however_it_was_saved(tmp_path, text):
    assert read(tmp_path, text).squads == SQUADS


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("number,name\n7,A\n\nseven,B", "line 4: 'seven' is not a number"),
        ("number,name\n100,A", "line 2: '100' is not a number"),
        ("number,name\n0,A\n0,B", "line 3: A has the number 0 too; a spreadsheet"),
        ("number,name\n7,", "line 2: the name is missing"),
        ("number,name,team\n1,A,a\n1,B,b\n1,C,c", "line 4: 'c' is a third team"),
        ("7,A\n8,B", "line 1: expected"),
        ("number,name\n", "lists no player"),
    ],
)
def test_a_malformed_roster_is_refused_with_the_line(tmp_path, text, cause):
    with pytest.raises(InputError, match=cause):
        read(tmp_path, text)


@pytest.mark.parametrize(
    ("squads", "worn", "sides"),
    [
        (SQUADS, [(1, "00"), (0, "7")], {1: "Hawks", 0: "Owls"}),
        (SQUADS, [(1, "7"), (0, "7")], {}),
        ({"": {"5": "A", "6": "B"}}, [(0, "5"), (1, "5"), (1, "6")], {1: ""}),
        ({"": {"5": "A"}}, [(NO_TEAM, "5")], {NO_TEAM: ""}),
    ],
)
def test_squads_are_matched_to_teams_by_their_numbers(squads, worn, sides):
    assert Roster(squads).sides(worn) == sides
