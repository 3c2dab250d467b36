"""The network: a memory encoder, and a transformer decoder over candidate and track queries.

Inputs are those of `queries.describe` with a batch axis, in which a row of zeros is padding.
"""

from dataclasses import dataclass
from typing import Any

import numpy as np

from hoopsight_tracker.bptn.buffer import LONG, SHORT
from hoopsight_tracker.layers import Array, Arrays, Layers

ABSENT = -1e4
WIDTH, PAIR_WIDTH, SIGHTING_WIDTH, HEADS = 64, 32, 24, 4


@dataclass(frozen=True)
class Architecture:
    """`short` and `long` count sightings; 0 turns that memory off. `poses` reads postures."""

    short: int = SHORT
    long: int = LONG
    depth: int = 2
    poses: bool = False


def judge(net: Layers, shape: Architecture, queries: Arrays) -> Arrays:
    """The verdict on one frame of N tracks and M candidates.

    `match` (N, M) is the chance that a candidate, if real, is that track's. `candidate_scores`
    (M, 2) and `track_scores` (N, 2) are visibility and distinctiveness. `boxes` (N, M, 4) and
    `expected` (N, 4) are the refined box of each pair, and a track's box should it go undetected.
    """
    tracks, candidates = queries["pairs"].shape[:2]
    # Where there are no tracks or no candidates, a row of padding stands in.
    batch = {
        name: rows[None] if rows.size else np.zeros((1, *np.maximum(rows.shape, 1)), np.float32)
        for name, rows in queries.items()
    }
    padded = not (tracks and candidates)
    out = {name: rows[0] for name, rows in logits(net, shape, batch, padded).items()}
    owner = net.softmax(np.concatenate([out["match"], out["new"][None]]), 0)[:, :candidates]
    return {
        "match": owner[:tracks],
        "candidate_scores": np.array([net.sigmoid(out["real"][:candidates]), owner[-1]]).T,
        "track_scores": net.sigmoid(out["track_scores"][:tracks]),
        "boxes": out["boxes"],
        "expected": out["expected"],
    }


def logits(net: Layers, shape: Architecture, batch: Arrays, padded: bool = True) -> Arrays:
    """Boxes are offsets from a track's Kalman prediction, in its heights."""
    xp, offset = net.xp, batch["pairs"][..., :4]
    no_pair, padding = _masks(xp, batch) if padded else (0, 0)

    tracks = _encode_memory(net, shape, batch["memory"], batch["tracks"])
    if shape.poses and "postures" in batch:
        postures = batch["postures"]
        tracks = tracks + net.mlp("posture", postures, WIDTH, WIDTH) * postures[..., -1:]
    candidates = net.mlp("candidate", batch["candidates"], WIDTH, WIDTH)
    forecast = net.linear("forecast", tracks, 8)
    centre, log_spread = forecast[..., :4] * 0.1, net.clip(forecast[..., 4:], -3, 5) - 3
    miss = offset - centre[:, :, None]
    surprise = miss * xp.exp(-log_spread)[:, :, None]
    size = 1 + abs(surprise)
    pairs = xp.concatenate([xp.log(size), surprise / size, batch["pairs"][..., 4:]], 3)
    pairs = net.linear("pair_in", pairs, 2 * PAIR_WIDTH)
    pairs = pairs + _spread(net, "pair", tracks, candidates, 2 * PAIR_WIDTH)
    pairs = net.linear("pair_out", net.relu(pairs), PAIR_WIDTH)
    for layer in range(shape.depth):
        tracks, candidates, pairs = _decode(
            net, f"decoder{layer}", tracks, candidates, pairs, padding, no_pair
        )

    of_pair, of_track = net.linear("pair_head", pairs, 9), net.linear("track_head", tracks, 7)
    of_candidate = net.linear("candidate_head", candidates, 2)
    return {
        "match": of_pair[..., 0] + no_pair,
        "real": of_candidate[..., 0],
        "new": of_candidate[..., 1],
        "track_scores": of_track[..., :2],
        "undetected": of_track[..., 2],
        # A refined box lies between the detection and the forecast.
        "boxes": offset - net.sigmoid(of_pair[..., 1:5]) * miss + 0.005 * of_pair[..., 5:],
        "expected": centre + 0.05 * of_track[..., 3:],
        "forecast": centre,
        "log_spread": log_spread,
    }


def _masks(xp: Any, batch: Arrays) -> tuple[Array, Array]:
    """What to add to the logits of pairs, and of queries, so that padding is never chosen."""
    no_track, no_candidate = (
        xp.sign(abs(batch[name]).sum(2)) * -ABSENT + ABSENT for name in ("tracks", "candidates")
    )
    no_query = xp.concatenate([no_track, no_candidate], 1)[:, None, None]
    return no_track[:, :, None] + no_candidate[:, None], no_query


def _encode_memory(net: Layers, shape: Architecture, memory: Array, tracks: Array) -> Array:
    """Each track attends to its short and its long memory, and then to those two summaries."""
    state = net.mlp("state", tracks, WIDTH, WIDTH)
    if lengths := {name: n for name, n in (("short", shape.short), ("long", shape.long)) if n}:
        memory = memory[:, :, : max(lengths.values())]
        sightings = net.relu(net.mlp("sighting", memory, SIGHTING_WIDTH, SIGHTING_WIDTH))
        empty = (1 - memory[:, :, None, :, -1]) * ABSENT
        recalled = [
            _recall(net, name, state, sightings[:, :, :length], HEADS, empty[..., :length])
            for name, length in lengths.items()
        ]
        state = state + _recall(net, "fusion", state, net.xp.stack(recalled, 2), 2, 0)
    return state + net.mlp("track", state, WIDTH, WIDTH)


def _recall(net: Layers, name: str, state: Array, keys: Array, heads: int, bias: Array) -> Array:
    """Multi-head cross-attention from one query, which makes projecting the keys needless."""
    batch, tracks, _, width = keys.shape
    query = net.linear(f"{name}_query", state, heads * width).reshape(batch, tracks, heads, width)
    weights = net.softmax(query @ keys.swapaxes(2, 3) * width**-0.5 + bias)
    return net.linear(f"{name}_out", (weights @ keys).reshape(batch, tracks, -1), WIDTH)


def _decode(
    net: Layers,
    name: str,
    tracks: Array,
    candidates: Array,
    pairs: Array,
    padding: Array,
    no_pair: Array,
) -> tuple[Array, Array, Array]:
    """Queries attend to their pairs, and then to each other; the pairs learn the outcome."""
    xp = net.xp
    odds = xp.exp(net.clip(net.linear(f"{name}_affinity", pairs, 1)[..., 0] + no_pair, -30, 30))
    # The 1 lets a query attend to nothing.
    by_track, by_candidate = odds / (1 + odds.sum(2)[:, :, None]), odds / (1 + odds.sum(1)[:, None])
    for_tracks = (by_track[:, :, None] @ pairs)[:, :, 0]
    for_candidates = (by_candidate.swapaxes(1, 2)[:, :, None] @ pairs.swapaxes(1, 2))[:, :, 0]
    tracks = tracks + net.linear(f"{name}_track_reads", for_tracks, WIDTH)
    candidates = candidates + net.linear(f"{name}_candidate_reads", for_candidates, WIDTH)

    queries = xp.concatenate([tracks, candidates], 1)
    heads = net.linear(f"{name}_qkv", net.norm(queries), 3 * WIDTH)
    heads = heads.reshape(*queries.shape[:2], 3 * HEADS, -1).swapaxes(1, 2)
    query, key, value = heads[:, :HEADS], heads[:, HEADS : 2 * HEADS], heads[:, 2 * HEADS :]
    weights = net.softmax(query @ key.swapaxes(2, 3) * (WIDTH // HEADS) ** -0.5 + padding)
    attended = (weights @ value).swapaxes(1, 2).reshape(queries.shape)
    queries = queries + net.linear(f"{name}_attended", attended, WIDTH)
    queries = queries + net.mlp(f"{name}_feed", net.norm(queries), WIDTH, WIDTH)
    tracks, candidates = queries[:, : tracks.shape[1]], queries[:, tracks.shape[1] :]

    news = net.linear(
        f"{name}_rivals",
        xp.concatenate([by_track[..., None], by_candidate[..., None]], 3),
        PAIR_WIDTH,
    )
    news = news + _spread(net, name, tracks, candidates, PAIR_WIDTH)
    return tracks, candidates, pairs + net.mlp(f"{name}_pair", pairs + news, PAIR_WIDTH, PAIR_WIDTH)


def _spread(net: Layers, name: str, tracks: Array, candidates: Array, width: int) -> Array:
    """What each pair hears from its track and its candidate."""
    from_track = net.linear(f"{name}_from_track", tracks, width)
    return from_track[:, :, None] + net.linear(f"{name}_from_candidate", candidates, width)[:, None]
