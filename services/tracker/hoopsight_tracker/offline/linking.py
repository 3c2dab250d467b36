"""Joins pieces into people: in rounds by motion and labels, or by a search if looks are known."""

from bisect import bisect
from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from hoopsight_core.assignment import best_pairs
from hoopsight_core.types import Bools, Floats, Ints, Kind
from hoopsight_tracker.layers import Layers, TrackerModel, load_model
from hoopsight_tracker.offline.ends import Chains
from hoopsight_tracker.offline.evidence import Votes
from hoopsight_tracker.offline.search import likeliest_links
from hoopsight_tracker.offline.splitting import GAP_S, split
from hoopsight_tracker.offline.timeline import Timeline, starts
from hoopsight_tracker.offline.traits import Traits

# The longest gap that a round bridges, and by what log odds a link must beat its rivals.
ROUNDS = ((1.5, 6.0), (1.5, 3.0), (4.0, 1.5), (15.0, 1.0), (15.0, -np.inf))
# The log odds that the tracker's own choice adds, across no gap and across a long one.
KEPT_ODDS, KEPT_LONG_ODDS, KEPT_FADES_S = 1.5, 0.5, 0.5
# One person under two ids is the worse mistake, so every link gets these.
LINK_ODDS = 2.5
# Beside appearance: the weight of motion, the least that it can say, and the two odds above.
MOTION_SHARE, LEAST_ODDS, SEEN_KEPT_ODDS, SEEN_LINK_ODDS = 0.3, -6.0, 1.25, 4.5
PILE_S, SEARCHES = 4.0, 2
SURE_SHIRT = 0.75
SCRAP_S = 1.0
LINKS_AT_ONCE = 1500


def relink(
    time_s: Floats,
    track_id: Ints,
    xyxy: Floats,
    score: Floats,
    kind: Ints,
    *,
    appearance: Floats | None = None,
    team: Ints | None = None,
    number: Ints | None = None,
    scene: Ints | None = None,
    players: int | None = None,
    model: TrackerModel | None = None,
) -> Ints:
    """A new id for each row, counted from 0 in order of appearance. Rows may come in any order.

    Rows of one frame have the same `time_s`, and never get the same id. The evidence is what was
    read on that row, not a vote over its track: `appearance` (N, D) with NaN, and `team` and
    `number` with -1, where nothing was. Only team and number carry an id from one `scene` to
    another. `players` is how many the court holds; by default, the most that stay in view.
    """
    if not len(time_s):
        return np.empty(0, np.int64)
    if not (np.isfinite(time_s).all() and np.isfinite(xyxy).all() and np.isfinite(score).all()):
        raise ValueError("Times, boxes and scores must be finite")
    timeline, order = arrange(time_s, track_id, xyxy, score, kind, scene)
    teams, numbers = (np.full(len(order), -1) if x is None else x[order] for x in (team, number))
    piece = split(timeline, [teams, numbers])
    kits, shirts = (
        Votes(timeline, piece, teams, 2, 1 - 1e-8, needed=0.7),
        Votes(timeline, piece, numbers, 6, 0.998),
    )
    net = (model or load_model()).layers
    seen = (
        order[:0] if appearance is None else np.flatnonzero(np.isfinite(appearance[order]).any(1))
    )
    if appearance is not None and len(seen):
        looks, labels = (seen, appearance[order[seen]]), [teams, numbers, kind[order]]
        chain = _by_search(net, timeline, piece, players, looks, labels)
    else:
        roles = Votes(timeline, piece, kind[order], 1.3, 0.97)
        chain = _by_rounds(net, timeline, piece, players, [kits, shirts, roles])
    person = _by_shirt(timeline, piece, chain, [kits, shirts])[chain][piece]
    person = _return_scraps(timeline, person)

    begun_s = np.full(person.max() + 1, np.inf)
    np.minimum.at(begun_s, person, timeline.time_s)
    ids = np.empty(len(order), np.int64)
    ids[order] = np.argsort(np.argsort(begun_s, kind="stable"))[person]
    return ids


def arrange(
    time_s: Floats, track_id: Ints, xyxy: Floats, score: Floats, kind: Ints, scene: Ints | None
) -> tuple[Timeline, Ints]:
    """The timeline, and the given row of each of its rows."""
    scene = (
        np.zeros(len(time_s), int) if scene is None else np.unique(scene, return_inverse=True)[1]
    )
    order = np.lexsort([xyxy[:, 0], time_s, track_id])
    time_s = time_s[order].astype(float) - time_s.min()
    begins = starts(track_id[order], scene[order])
    begins[1:] |= np.diff(time_s) == 0  # an id that was given twice on a frame
    player = kind[order] == Kind.PLAYER
    columns = xyxy[order].astype(np.float32), score[order], player, scene[order]
    return Timeline(time_s, begins.cumsum() - 1, *columns), order


def choose(earlier: Ints, later: Ints, odds: Floats, margin: float) -> Ints:
    """The links, one to one, of greatest total odds, less those that a rival comes close to.

    Links come in time order. They are solved a stretch at a time, each with a look ahead.
    """
    if margin > 0:
        rivals = np.maximum(_best_rival(earlier, odds), _best_rival(later, odds))
        return np.flatnonzero(odds - rivals > margin)
    likely = np.flatnonzero(odds > 0)
    ended, begun = (np.zeros(side.max(initial=0) + 1, bool) for side in (earlier, later))
    taken = [likely[:0]]
    for start in range(0, len(likely), LINKS_AT_ONCE):
        links = likely[start : start + 2 * LINKS_AT_ONCE]
        links = links[~ended[earlier[links]] & ~begun[later[links]]]
        rows, columns = (
            np.unique(side[links], return_inverse=True)[1] for side in (earlier, later)
        )
        grid = np.full((rows.max(initial=0) + 1, columns.max(initial=0) + 1), -1)
        grid[rows, columns] = links
        best = grid[best_pairs(np.where(grid < 0, 0, odds[grid]))]
        best = best[best <= likely[start : start + LINKS_AT_ONCE][-1]]
        ended[earlier[best]] = begun[later[best]] = True
        taken.append(best)
    return np.concatenate(taken)


def join(chain: Ints, earlier: Ints, later: Ints) -> Ints:
    """The chain of each piece once each `later` chain continues its `earlier` one."""
    root = np.arange(chain.max() + 1)
    root[later] = earlier
    while not np.array_equal(root, further := root[root]):
        root = further
    return np.unique(root, return_inverse=True)[1][chain]


def _by_rounds(
    net: Layers, timeline: Timeline, piece: Ints, players: int | None, votes: Sequence[Votes]
) -> Ints:
    """The chain of each piece. The surest links come first, so doubtful ones see long chains."""
    chain: Ints = np.arange(piece[-1] + 1)
    for max_gap_s, margin in ROUNDS:
        chains = Chains(timeline, chain[piece], players)
        earlier, later = chains.pairs(max_gap_s)
        tail, head = chains.last.row[earlier], chains.first.row[later]
        recent = np.exp((timeline.time_s[tail] - timeline.time_s[head]) / KEPT_FADES_S)
        bonus = KEPT_LONG_ODDS + (KEPT_ODDS - KEPT_LONG_ODDS) * recent
        odds = chains.odds(net, earlier, later) + _kept(timeline, tail, head) * bonus + LINK_ODDS
        odds += sum(each.odds(chain, earlier, later) for each in votes)
        taken = choose(earlier, later, odds, margin)
        chain = join(chain, earlier[taken], later[taken])
    return chain


def _by_search(
    net: Layers,
    timeline: Timeline,
    piece: Ints,
    players: int | None,
    looks: tuple[Ints, Floats],
    labels: Sequence[Ints],
) -> Ints:
    """The chain of each piece. One search teaches the next what people look like."""
    pieces, alone = Chains(timeline, piece, players), np.arange(piece[-1] + 1)
    first, last, time_s = pieces.first.row, pieces.last.row, timeline.time_s
    # Only a box that appears can be somebody who has been away for long.
    appears = starts(timeline.track)[first] | (time_s[first] - time_s[first - 1] > GAP_S)
    earlier, later = pieces.pairs(np.where(appears, ROUNDS[-1][0], PILE_S))
    odds = np.maximum(MOTION_SHARE * pieces.odds(net, earlier, later), LEAST_ODDS)
    odds += _kept(timeline, last[earlier], first[later]) * SEEN_KEPT_ODDS + SEEN_LINK_ODDS
    chain: Ints = alone
    for _ in range(SEARCHES):
        traits = Traits.of(timeline, piece, chain, looks, labels)
        links = likeliest_links(time_s[first], time_s[last], earlier, later, odds, traits)
        chain = join(alone, *links)
    return chain


def _kept(timeline: Timeline, tail: Ints, head: Ints) -> Bools:
    """Whether the online tracker went from one row to the other."""
    return (head == tail + 1) & (timeline.track[tail] == timeline.track[head])


def _best_rival(end: Ints, odds: Floats) -> Floats:
    """For each link, the best odds of another at the same end, or of none at all."""
    order = np.lexsort([-odds, end])
    leads = starts(end[order])
    best, second = np.zeros((2, end.max(initial=0) + 1))
    best[end[order[leads]]] = odds[order[leads]]
    np.maximum.at(second, end[order[~leads]], odds[order[~leads]])
    rival = best[end]
    rival[order[leads]] = second[end[order[leads]]]
    return rival.clip(0)


def _return_scraps(timeline: Timeline, person: Ints) -> Ints:
    """Gives a short leftover to whoever has the track before or after it, if they are free."""
    size = np.bincount(person)
    frames_per_s = len(timeline.times) / max(float(timeline.times[-1]), 1e-6)
    scrap = size < SCRAP_S * frames_per_s
    seams = np.flatnonzero((np.diff(timeline.track) == 0) & (np.diff(person) != 0))
    slots = np.sort(person * len(timeline.times) + timeline.frame)
    first, home = size.cumsum() - size, np.arange(len(size))
    filled: set[int] = set()
    sides = person[seams], person[seams + 1]
    for host, guest in zip(np.append(*sides), np.append(*sides[::-1]), strict=True):
        if scrap[guest] and not scrap[host] and home[guest] == guest:
            wanted = slots[first[guest] :][: size[guest]] + (host - guest) * len(timeline.times)
            taken = slots[np.searchsorted(slots, wanted).clip(max=len(slots) - 1)] == wanted
            if not taken.any() and filled.isdisjoint(wanted):
                filled.update(wanted)
                home[guest] = host
    return home[person]


def _by_shirt(timeline: Timeline, piece: Ints, chain: Ints, votes: Sequence[Votes]) -> Ints:
    """The person of each chain: those in one team's one number are one, unless seen together."""
    (team, sure_team), (number, sure_number) = (each.verdict(chain) for each in votes)
    sure = np.minimum(sure_team, sure_number)
    person = np.arange(len(sure))
    begun_s, ended_s = np.full(len(sure), np.inf), np.zeros(len(sure))
    np.minimum.at(begun_s, chain[piece], timeline.time_s)
    np.maximum.at(ended_s, chain[piece], timeline.time_s)
    wearers: dict[tuple[int, int], int] = {}
    spells: dict[int, list[float]] = defaultdict(list)
    for each in np.argsort(-sure, kind="stable")[: (sure >= SURE_SHIRT).sum()]:
        wearer = wearers.setdefault((team[each], number[each]), each)
        marks = spells[wearer]  # beginnings and ends, in turn
        at = bisect(marks, ended_s[each])
        if at % 2 == 0 and (at == 0 or marks[at - 1] < begun_s[each]):
            marks[at:at] = begun_s[each], ended_s[each]
            person[each] = wearer
    return person
