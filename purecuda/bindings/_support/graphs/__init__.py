"""The one record of what graphs keep alive."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

captures: dict[int, Any] = {}  # It is never rebound, and is truthy while a capture that we began may be under way.


def keep_captured(stream_address: int, objects: list[Any]) -> bool:
    """If the stream is being captured, have its graph keep `objects` for the work just queued, and return True."""
    from purecuda.bindings import driver
    from purecuda.bindings._support.graph_holds import keep_with_graph

    status, state, _, graph, last, _, count = driver.cuStreamGetCaptureInfo(stream_address)
    if status or state != driver.CUstreamCaptureStatus.CU_STREAM_CAPTURE_STATUS_ACTIVE:
        return bool(state)
    # Memory from this capture must stay free to go, since that is what adds its free node.
    uses = [each for each in objects if each is not None and getattr(each, "made_by_graph", None) is not True]
    if uses and (ledger := captures.get(graph.value)) is not None:
        ledger.keep(last[0].value if count == 1 else 0, uses)
    elif uses:
        keep_with_graph(uses, graph)
    return True
