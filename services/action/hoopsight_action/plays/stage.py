"""The stage that proposes shots: a passage in, scored proposals out."""

import numpy as np

from hoopsight_action.footage import Footage, required
from hoopsight_action.network import LocalNetwork, Network
from hoopsight_action.plays.merging import NOBODY, Proposals, merge
from hoopsight_action.plays.windows import Windows, all_windows, pixel_windows
from hoopsight_core.passage import Passage


class ShotProposer(Network):
    """Stateless, and safe to call from several threads. Only `run` needs the network."""

    def propose(self, passage: Passage, footage: Footage | None = None) -> Proposals:
        """Only a model with MViT uses the footage."""
        found = []
        for windows in all_windows(passage):
            if self.needs_footage():
                side = self.takes().shape[1]
                windows = pixel_windows(passage, required(footage, "plays"), windows, side)
            found.append(self._ask(passage, windows))
        return merge(Proposals.concat(found))

    def _ask(self, passage: Passage, windows: Windows) -> Proposals:
        output = self.run(windows.inputs)
        shot = output["chances"][..., :-1]  # the last class is no shot
        score = shot.sum(-1)
        time_s = windows.time_s[:, None, None] + output["times"]
        slots = np.pad(windows.players, ((0, 0), (0, 1)), constant_values=-1)
        player = np.take_along_axis(slots, output["shooters"].argmax(-1), 1)
        track_id = np.append(passage.track_id, NOBODY)[player]
        chances = shot / score[..., None].clip(1e-9)
        return Proposals(time_s[..., 0], time_s[..., 1], track_id, score, chances)


class LocalShotProposer(LocalNetwork, ShotProposer):
    pass
