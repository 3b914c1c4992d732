"""A graph under capture."""

from __future__ import annotations

from purecuda._ffi import process
from purecuda._ffi.releaser import between_rounds
from purecuda.bindings import driver
from purecuda.bindings._support.graphs import captures
from purecuda.core._base.call import call, driver_error
from purecuda.core._base.ownership import Native
from purecuda.core.graph._ledger import Ledger, NativeGraph

TYPE_CHECKING = False
if TYPE_CHECKING:
    from purecuda.core._stream import NativeStream, Stream

NEW, BUILDING, FINISHED, DISCARDED = "new", "building", "finished", "discarded"


class Family:
    """What a top-level graph shares with the bodies of its conditional nodes."""

    def __init__(self) -> None:
        self.owner = NativeGraph()
        self.top: Ledger | None = None
        self.is_abandoned = False
        self.open: list[Capture] = []  # Those under way, oldest first.

    def discard(self, failed: Ledger) -> None:
        """The driver frees a graph whose capture failed. If that was a body, destroying its parent would crash."""
        self.is_abandoned = True
        self.owner._adopt(0, borrowed=True)
        failed.invalidate()
        if self.top is not None:
            self.top.invalidate(survives=True)


class Capture:
    """One graph and the state of its capture. A builder and its forks share one."""

    ledger: Ledger  # A top-level graph has none until its capture begins.

    def __init__(self, stream: NativeStream, parent: Capture | None = None, body: Ledger | None = None) -> None:
        self.stream = stream
        self.parent = parent
        self.family: Family = parent.family if parent else Family()
        self.unjoined = 0  # How many builders from split() have not been joined.
        self.state = NEW
        if body is not None:
            self.ledger = body

    def begin(self, mode: driver.CUstreamCaptureMode) -> None:
        address = self.stream._address
        if self.parent:
            call(driver.cuStreamBeginCaptureToGraph, address, self.ledger.require_valid().handle, None, None, 0, mode)
        else:
            between_rounds(call, driver.cuStreamBeginCapture, address, mode)
            self.ledger = self.family.top = Ledger(call(driver.cuStreamGetCaptureInfo, address)[2])
        self.family.open.append(self)
        self.state, self.ledger.is_capturing = BUILDING, True
        captures[self.ledger.handle.value] = self.ledger

    def status(self) -> driver.CUstreamCaptureStatus:
        return call(driver.cuStreamIsCapturing, self.stream._address)

    def end(self, *, abandon: bool = False) -> None:
        """End the capture, so that its stream is usable again, and raise if it leaves no graph."""
        family, under_way = self.family, self.family.open[:]
        opened_later = under_way[under_way.index(self) + 1 :] if self in under_way else []
        active = driver.CUstreamCaptureStatus.CU_STREAM_CAPTURE_STATUS_ACTIVE
        # If this fails, the driver frees the bodies too, and crashes when their captures end.
        if opened_later and (abandon or self.unjoined or self.status() != active):
            for body in reversed(opened_later):
                if body._descends_from(self):
                    body._end()
                    body.state = DISCARDED
        if status := self._end():
            raise driver_error(status, "cuStreamEndCapture")
        if not self.ledger.is_valid:
            invalidated = driver.CUresult.CUDA_ERROR_STREAM_CAPTURE_INVALIDATED
            raise driver_error(invalidated, "cuStreamEndCapture", "The capture of a conditional body failed.")
        if abandon and self.parent is None:
            family.is_abandoned = True  # So that no body begins in a graph that nobody can complete.

    def _descends_from(self, other: Capture) -> bool:
        ancestor = self.parent
        while ancestor is not None and ancestor is not other:
            ancestor = ancestor.parent
        return ancestor is not None

    def _end(self) -> int:
        try:
            self.family.open.remove(self)
        except ValueError:  # Another thread is ending it.
            return 0
        captures.pop(self.ledger.handle.value, None)
        self.state = DISCARDED
        status, graph = driver.cuStreamEndCapture(self.stream._address)
        self.ledger.is_capturing = False
        if status:
            self.family.discard(self.ledger)
            return status
        if self.parent is None and self.ledger.is_valid:
            self.family.owner._adopt(graph)
        self.state = FINISHED
        return 0

    def finished(self, error: type[Exception]) -> Ledger:
        if self.state == DISCARDED or self.family.is_abandoned:
            raise RuntimeError("the capture was invalidated, so there is no graph: start again with a new builder")
        if self.state != FINISHED:
            raise error("the graph has not finished building: call end_building() on its builder first")
        return self.ledger.require_valid()


class Branch(Native):
    """One builder's part in a capture. When the one that began it goes, the capture ends."""

    __slots__ = ("capture", "is_fork", "native", "stream")
    _what = "GraphBuilder"

    def __init__(self, stream: Stream, capture: Capture, *, is_fork: bool = False) -> None:
        self.stream, self.native, self.capture, self.is_fork = stream, stream._open(), capture, is_fork
        self._adopt(self.native._address, self.native._context)

    def is_ours_to_finish(self) -> bool:
        """Not in a forked child, after a reset, or on a thread that may not call CUDA."""
        return self._generation == process.generation and not self._context.probe()

    def finish(self) -> None:
        if not self.is_fork and self.capture.state == BUILDING:
            self.capture.end(abandon=True)

    def _try_release(self) -> bool:
        return (not self.is_fork and self.capture.state != BUILDING) or super()._try_release()

    def _release(self) -> None:
        self.finish()
