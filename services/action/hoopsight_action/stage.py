"""The action stage: a passage in, what each player does in it out."""

from collections.abc import Sequence

import numpy as np

from hoopsight_action import crops, skeletons
from hoopsight_action.footage import Footage, required
from hoopsight_action.network import LocalNetwork, Network
from hoopsight_action.series import moving_sum, ticks
from hoopsight_action.spans import ACTIONS, WITH_BALL, Chances, Spans
from hoopsight_core.passage import Passage
from hoopsight_core.types import Floats

View = tuple[Passage, Footage]
# Even a lone player seldom dribbles or passes a ball that is not seen. A shot shows without one.
LEAST_CROWD = 4, 4, 1
MIN_CONTEST = 1.0  # another's hand has been within about half a height of the ball


class ActionRecogniser(Network):
    """Stateless, and safe to call from several threads.

    Inputs are made here, beside the passage. Only `run` needs the network.
    """

    def recognise(self, passage: Passage, footage: Footage | None = None) -> Spans:
        return self.chances(passage, footage).spans(passage.frame, passage.time_s)

    def chances(
        self, passage: Passage, footage: Footage | None = None, other_views: Sequence[View] = ()
    ) -> Chances:
        """Only EITNet uses the footage, and other cameras' views of the same times and ids."""
        step_s = crops.HOP * crops.FRAME_S if self.needs_footage() else skeletons.STEP_S
        time_s = ticks(passage.time_s, step_s)
        values = np.full((len(time_s), len(passage.track_id), len(ACTIONS)), np.nan, np.float32)
        if not self.needs_footage():
            self._from_skeletons(passage, time_s, values)
        elif values.size:
            views = [(passage, required(footage, "action")), *other_views]
            self._from_crops([view for view in views if len(view[0])], time_s, values)
        return Chances(step_s, time_s, passage.track_id, values)

    def _from_skeletons(self, passage: Passage, time_s: Floats, values: Floats) -> None:
        for rows, players, strips in skeletons.strips(passage, time_s):
            chances = _share_the_ball(self.run(strips)["chances"], strips)
            chances[strips[..., skeletons.PRESENT] == 0] = np.nan
            inner = chances[:, skeletons.CONTEXT :][:, : rows.stop - rows.start]
            values[rows, players] = inner.swapaxes(0, 1)

    def _from_crops(self, views: list[View], time_s: Floats, values: Floats) -> None:
        count, frames, side, *_ = self.takes().shape
        streams = [crops.windows(*view, time_s, frames, side) for view in views[:count]]
        for row, seen in enumerate(zip(*streams, strict=True)):
            if tracks := list(seen[0]):
                clips = [[view[track] for view in seen if track in view] for track in tracks]
                batch = np.array([(clip * count)[:count] for clip in clips])
                players = np.isin(views[0][0].track_id, tracks)
                values[row, players] = self.run(batch)["chances"]


class LocalActionRecogniser(LocalNetwork, ActionRecogniser):
    pass


def _share_the_ball(chances: Floats, strips: Floats) -> Floats:
    """The network sees one player at a time, and not how many want the one ball."""
    near, contested = (
        moving_sum(strips[..., feature].T, 3).T
        for feature in (skeletons.BALL_NEAR, skeletons.CONTESTED)
    )
    claim = np.where(contested > MIN_CONTEST, chances[..., WITH_BALL].sum(-1), np.nan)
    lead = np.nan_to_num(claim / np.fmax.reduce(claim, 0), nan=1)
    crowd = np.maximum(strips[..., skeletons.PRESENT].sum(0)[:, None], LEAST_CROWD)
    weighed = chances.copy()
    weighed[..., WITH_BALL] *= np.where(near[..., None] > 1, lead[..., None] ** 4, 1 / crowd)
    return weighed / weighed.sum(-1, keepdims=True).clip(1e-12)
