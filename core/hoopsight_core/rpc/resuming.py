"""A call to a stateful service that outlives that service."""

from collections.abc import Callable, Iterator
from queue import SimpleQueue
from typing import Any

from hoopsight_core.rpc.calls import calling, metadata, patiently
from hoopsight_core.rpc.channel import Peer


class ResumingCall:
    """Keeps a snapshot and the steps since. Replayed on any replica, they give the same state.

    `opening` makes the request that continues from a snapshot, or from nothing if that is empty.
    """

    def __init__(self, peer: Peer, method: Any, opening: Callable[[bytes], Any]) -> None:
        self._peer, self._method, self._opening = peer, method, opening
        self.history = [opening(b"")]
        self._requests = SimpleQueue[Any]()
        self._responses: Iterator[Any] | None = None

    @patiently
    def step(self, request: Any) -> Any:
        requests = [request] if self._responses else [*self.history, request]
        if not self._responses:
            self._requests = SimpleQueue()
            self._responses = self._method(
                iter(self._requests.get, None), metadata=metadata(self._peer)
            )
        try:
            with calling(self._peer):
                for each in requests:
                    self._requests.put(each)
                    response = next(self._responses)
        except BaseException:
            self.hang_up()
            raise
        if response.snapshot:
            self.history = [self._opening(response.snapshot)]
        else:
            self.history.append(request)
        return response

    def hang_up(self) -> None:
        self._requests.put(None)
        self._responses = None
