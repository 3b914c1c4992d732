"""Finds the graph that a stream is being captured into. The driver is asked, so any spelling of the stream will do."""

from __future__ import annotations

import ctypes
from _thread import get_ident

from purecuda._ffi.handles import argument_value
from purecuda._ffi.scalars import word
from purecuda.bindings._generated.driver.hot_constants import CU_STREAM_PER_THREAD
from purecuda.bindings._libraries import libcuda
from purecuda.bindings._support.graphs import captures
from purecuda.bindings._support.graphs.record import WHOLE_GRAPH, GraphRecord, new_record, record_of, records

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from purecuda.bindings._support.graphs.record import Uses

INVALIDATED = -1  # What ask() gives as the graph of a capture that has failed.
_ACTIVE = 1

_latest_foreign = GraphRecord(0)


def _new_cells() -> tuple[Any, ...]:
    number = ctypes.c_uint64
    cells = ctypes.c_int(), number(), number(), ctypes.POINTER(number)(), number()
    return *cells, *map(ctypes.byref, cells)


_spare = [_new_cells(), _new_cells()]  # Two, since popping a list's last item frees its storage, which is slow.


def ask(stream: int) -> tuple[int, int, int]:
    """The graph that the stream is captured into, or 0; the capture's id; and its latest node, or else WHOLE_GRAPH."""
    try:
        cells = _spare.pop()
    except IndexError:
        cells = _new_cells()
    status, capture, graph, last, count, status_at, capture_at, graph_at, last_at, count_at = cells
    status.value = 0
    failed = libcuda.cuStreamGetCaptureInfo(word(stream), status_at, capture_at, graph_at, last_at, None, count_at)
    if failed or status.value != _ACTIVE:
        answer = INVALIDATED if status.value and not failed else 0, 0, WHOLE_GRAPH
    else:
        answer = graph.value, capture.value, last[0] if count.value == 1 else WHOLE_GRAPH
    _spare.append(cells)
    return answer


def keep_for_latest_work(stream: int, objects: list[Any]) -> bool:
    graph, capture, node = ask(stream)
    if graph > 0:
        # Memory that a capture allocated is not kept, nor is its Buffer: dropping it is what adds the free node.
        uses = [
            each
            for each in objects
            if each is not None and getattr(getattr(each, "_owner", each), "made_by_graph", None) is not True
        ]
        record = records.get(graph)
        if uses and record is not None and record.capture == capture:
            record.keep(node, uses)
        elif uses:
            keep_with_capture(graph, capture, uses)
    elif not graph and key_of(stream) in captures:  # Another library has ended the capture.
        ended(word(stream))
    return graph != 0


def keep_with_capture(graph: int, capture: int, uses: Uses) -> None:
    """Keep `uses` for as long as the graph. The first two arguments are from ask()."""
    global _latest_foreign
    record = records.get(graph)
    if record is None or record.capture != capture:
        # Another library began the capture and may destroy the graph unseen, so the record is not put in `records`.
        record = _latest_foreign
        if record.capture != capture or record.address != graph:
            record = GraphRecord(graph)
            record.capture, _latest_foreign = capture, record
    record.keep(WHOLE_GRAPH, uses)


def key_of(stream: int) -> int:
    """A stream's key in `captures`. The per-thread stream has one handle for all threads, so its key is the thread."""
    return stream if stream > CU_STREAM_PER_THREAD else -get_ident()


def begun(stream: Any, *, into_new_graph: bool = True) -> None:
    address = argument_value(stream)
    graph, capture, _ = ask(address)
    if graph > 0:
        record = new_record(graph) if into_new_graph else record_of(graph)
        record.seal()
        captures[key_of(address)], record.capture = record, capture


def begun_again(stream: Any) -> None:
    """After cuStreamBeginRecaptureToGraph, which releases the graph's user objects and so its shelves."""
    begun(stream, into_new_graph=False)
    if record := captures.get(key_of(argument_value(stream))):
        record.forget_shelves()


def ended(stream: Any) -> None:
    if record := captures.pop(key_of(argument_value(stream)), None):
        record.capture = 0


def not_ended(stream: Any) -> None:
    """cuStreamEndCapture has failed. Unless the capture goes on, the driver has freed its graph."""
    address = argument_value(stream)
    if (record := captures.get(key_of(address))) and not ask(address)[0]:
        record.end()
        ended(stream)
