"""Scores BPAN on games of one shot each."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from hoopsight_action.plays import CLASSES, ShotProposer
from hoopsight_training.actions.clips import SIMULATED
from hoopsight_training.actions.scoring import Watch, confusion
from hoopsight_training.plays.games import Game, read_games, simulated, watched

TEST_SEEDS = range(10**9, 10**9 + 100)  # training's are lower


def score_plays(stage: ShotProposer, data: Path, split: str, watch: Watch) -> dict[str, Any]:
    if data == SIMULATED:
        return score_games(stage, (simulated(seed, stage.needs_footage()) for seed in TEST_SEEDS))
    return score_games(stage, (watched(*clip, watch) for clip in read_games(data, split)))


def score_games(stage: ShotProposer, games: Iterable[Game]) -> dict[str, Any]:
    """Each game is called by its surest proposal. Any other proposal is a false one."""
    pairs, false = [], 0
    for game in games:
        found = stage.propose(game.passage, game.footage)
        said = CLASSES[found.chances[found.score.argmax()].argmax()] if len(found) else "none"
        pairs.append((CLASSES[game.shots[0].kind], said))
        false += max(len(found) - 1, 0)
    called = [pair for pair in pairs if pair[1] != "none"]
    return {
        "shots": len(pairs),
        "found": len(called),
        "false": false,
        "right_zone": sum(true[:2] == said[:2] for true, said in called),
        "right_outcome": sum(true[2] == said[2] for true, said in called),
    } | confusion(pairs, [*CLASSES, "none"])
