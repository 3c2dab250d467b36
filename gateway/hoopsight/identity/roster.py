"""Names for shirt numbers, from a user's file."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from itertools import permutations
from pathlib import Path
from typing import Self

from hoopsight_core.errors import InputError
from hoopsight_core.sheets import read_sheet, word
from hoopsight_core.types import NO_TEAM

ALIASES = {
    **dict.fromkeys(
        ("#", "no", "nr", "num", "jersey", "shirt", "jersey_number", "shirt_number"), "number"
    ),
    **dict.fromkeys(("player", "player_name", "full_name"), "name"),
    **dict.fromkeys(("club", "team_name"), "team"),
}
_NUMBER = re.compile(r"""[#'=" ]*([0-9]{1,2})(?:[.,]0+)?"?""")
Shirt = tuple[int, str]  # a team and a number


@dataclass(frozen=True)
class Roster:
    squads: dict[str, dict[str, str]]  # names by number, by the team's name, which may be empty

    @classmethod
    def read(cls, path: Path) -> Self:
        squads: dict[str, dict[str, str]] = {}
        spellings: dict[str, str] = {}
        for line, row in read_sheet(path, ("number", "name"), ("team",), ALIASES):
            name, team, written = (
                " ".join(row.get(key, "").split()) for key in ("name", "team", "number")
            )
            if not written:  # a coach, or a player without a shirt yet
                continue
            squad = squads.setdefault(spellings.setdefault(word(team), team), {})
            try:
                number = _number(written)
                if not name or "\N{REPLACEMENT CHARACTER}" in name + team:
                    raise ValueError(
                        "the text is not UTF-8: save it as such" if name else "the name is missing"
                    )
                if squad.setdefault(number, name) != name:
                    hint = "; a spreadsheet turns 00 into 0 unless the cell is text" * (
                        number == "0"
                    )
                    raise ValueError(f"{squad[number][:40]} has the number {number} too{hint}")
                if len(squads) > 2:
                    raise ValueError(f"'{team[:40]}' is a third team, and a game has two")
            except ValueError as error:
                raise InputError(f"{path}, line {line}: {error}") from None
        if not squads:
            raise InputError(f"{path} lists no player with a number")
        return cls(squads)

    def sides(self, worn: Collection[Shirt]) -> dict[int, str]:
        """Which squad each team is, by the numbers that it wears. Empty if they do not tell."""
        if len(self.squads) == 1 and all(team == NO_TEAM for team, _ in worn):
            return {NO_TEAM: next(iter(self.squads))}

        def matches(sides: dict[int, str]) -> int:
            return sum(
                team in sides and number in self.squads[sides[team]] for team, number in set(worn)
            )

        ways = (dict(zip(order, self.squads, strict=False)) for order in permutations((0, 1)))
        worse, better = sorted(ways, key=matches)
        return better if matches(better) > matches(worse) else {}


def _number(written: str) -> str:
    if not (found := _NUMBER.fullmatch(written)):
        raise ValueError(f"'{written[:40]}' is not a number from 0 to 99, or 00")
    return found[1] if found[1] == "00" else str(int(found[1]))
