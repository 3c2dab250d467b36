"""Seeded random plays."""

from collections.abc import Sequence
from typing import TypeVar

import numpy as np

from hoopsight_core.court import FIBA, Court
from hoopsight_core.types import Floats
from hoopsight_training.simulator.footwork import Defence
from hoopsight_training.simulator.game import SPOTS, TEAM
from hoopsight_training.simulator.play import Play
from hoopsight_training.simulator.script import Script, Throw
from hoopsight_training.simulator.shooting import MAKES, MISSES, Finish, Style

T = TypeVar("T")
DEFENCES: tuple[Defence, ...] = ("man", "zone")
THROWS: tuple[Throw, ...] = ("chest", "chest", "chest", "bounce", "lob")
STYLES: tuple[Style, ...] = ("jump", "jump", "jump", "jump", "layup", "layup", "dunk")


def random_shot(seed: int, sides: tuple[int, int] = (TEAM, TEAM), court: Court = FIBA) -> Play:
    """A few seconds at the positive end: perhaps a pass, then a shot of any kind from anywhere."""
    rng = np.random.default_rng([seed, 1])
    spots = court.basket[:2] + SPOTS[: sides[0]]
    spots[0] = _spot(rng, court.basket[:2])
    holder = int(rng.integers(sides[0]))
    script = Script(spots, sides=sides, holder=holder, court=court, seed=seed)
    if rng.random() < 0.15:
        return script.free_throw(_finish(rng, "free_throw")).play()
    script.move(0, spots[0]).dribble(rng.uniform(0.5, 1.2))
    if holder:
        script.pass_to(0, _pick(rng, THROWS))
    style = _pick(rng, STYLES)
    return script.shoot(style, _finish(rng, style)).play()


def random_play(seed: int, sides: tuple[int, int] = (TEAM, TEAM), court: Court = FIBA) -> Play:
    """Half a minute at both ends: a set attack, a change of hands, and a break or another attack.

    Each side needs two players.
    """
    rng = np.random.default_rng([seed, 2])
    holder = int(rng.integers(sum(sides)))
    script = Script(
        sides=sides, holder=holder, defence=_pick(rng, DEFENCES), court=court, seed=seed
    )
    _attack(script, rng)
    if rng.random() < 0.35:
        script.steal(_pick(rng, script.defenders), _pick(rng, [None, _mate(script, rng)]))
    else:
        script.shoot("jump", _pick(rng, ("rim", "rim", "bank_out", "rattle_out")))
        if rng.random() < 0.4:
            script.rebound(_rebounder(script, script.attackers, rng)).dribble(0.5)
            script.pass_to(_mate(script, rng)).hold(0.4).shoot("jump", "rim")
        script.rebound(_rebounder(script, script.defenders, rng))
    style = _pick(rng, STYLES)
    if rng.random() < 0.5:
        return script.fast_break(style, _finish(rng, style)).play()
    _attack(script.bring_up().defend(_pick(rng, DEFENCES)), rng)
    return script.shoot(style, _finish(rng, style)).play()


def _attack(script: Script, rng: np.random.Generator) -> None:
    for _ in range(rng.integers(3, 6)):
        order, mate = rng.random(), _mate(script, rng)
        if order < 0.2 and np.hypot(*(script.where(script.holder) - script.basket)) > 5:
            script.screen(mate)
        elif order < 0.5:
            script.move(mate, _spot(rng, script.basket, 3)).dribble(rng.uniform(1, 2))
        elif order < 0.75:
            script.hold(rng.uniform(0.2, 1.2))
        else:
            script.dribble(0.5, _spot(rng, script.basket, 4))
        script.pass_to(_mate(script, rng), _pick(rng, THROWS))
    script.dribble(rng.uniform(0, 1))


def _pick(rng: np.random.Generator, options: Sequence[T]) -> T:
    return options[int(rng.integers(len(options)))]


def _mate(script: Script, rng: np.random.Generator) -> int:
    return _pick(rng, [person for person in script.attackers if person != script.holder])


def _rebounder(script: Script, side: list[int], rng: np.random.Generator) -> int:
    return _pick(rng, sorted(side, key=lambda p: np.hypot(*(script.where(p) - script.basket)))[:2])


def _spot(rng: np.random.Generator, basket: Floats, nearest_m: float = 1.5) -> Floats:
    turn, reach = rng.uniform(-1.6, 1.6), rng.uniform(nearest_m, 8.6)
    x, y = reach * np.cos(turn), np.clip(reach * np.sin(turn), -7.1, 7.1)
    return basket + np.array([-np.sign(basket[0]) * x, y])


def _finish(rng: np.random.Generator, style: Style) -> Finish:
    if style == "dunk":
        return "swish" if rng.random() < 0.8 else "rim"
    return _pick(rng, ("swish", *MAKES) if rng.random() < 0.5 else ("rim", "rim", *MISSES))
