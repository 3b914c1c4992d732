"""A graph under capture."""

from __future__ import annotations

from purecuda._ffi import process
from purecuda._ffi.releaser import between_rounds
from purecuda.bindings import driver
from purecuda.bindings._support.graphs import captures, capturing
from purecuda.core._base.call import driver_error
from purecuda.core._base.ownership import Native
from purecuda.core.graph._native import NativeGraph, valid

TYPE_CHECKING = False
if TYPE_CHECKING:
    from purecuda.bindings._support.graphs.record import GraphRecord
    from purecuda.core._base.contexts import NativeContext
    from purecuda.core._stream import NativeStream, Stream

NEW, BUILDING, FINISHED, DISCARDED = "new", "building", "finished", "discarded"


class Family:
    """What a top-level graph shares with the bodies of its conditional nodes."""

    __slots__ = ("is_abandoned", "open", "owner", "top")

    def __init__(self) -> None:
        self.owner = NativeGraph()
        self.top: GraphRecord | None = None
        self.is_abandoned = False
        self.open: list[Capture] = []  # Those under way, oldest first.

    def discard(self, failed: GraphRecord) -> None:
        """The driver frees a graph whose capture failed. If that was a body, destroying its parent would crash."""
        self.is_abandoned = True
        self.owner._adopt(0, borrowed=True)
        failed.end()
        if self.top is not None:
            self.top.end(survives=True)


class Capture:
    """One graph and the state of its capture. A builder and its forks share one."""

    __slots__ = ("family", "handle", "parent", "record", "state", "stream", "unjoined")
    record: GraphRecord  # A top-level graph has none until its capture begins.

    def __init__(self, stream: NativeStream, parent: Capture | None = None, body: GraphRecord | None = None) -> None:
        self.stream, self.handle = stream, driver.CUstream(stream._address)
        self.parent = parent
        self.family: Family = parent.family if parent else Family()
        self.unjoined = 0  # How many builders from split() have not been joined.
        self.state = NEW
        if body is not None:
            self.record = body

    def begin(self, mode: driver.CUstreamCaptureMode, context: NativeContext) -> None:
        key = capturing.key_of(self.stream._address)
        earlier = captures.get(key)
        body = valid(self.record).address if self.parent else 0
        try:
            if body:
                (status,) = driver.cuStreamBeginCaptureToGraph(self.handle, body, None, None, 0, mode)
            else:
                (status,) = between_rounds(driver.cuStreamBeginCapture, self.handle, mode)
            if not status:
                self._note_beginning(captures[key], context)
        except BaseException:  # An interrupt. If the capture has begun, closing or dropping the builder must end it.
            if (earlier is None or captures.get(key) is not earlier) and self._is_empty_capture():
                capturing.begun(self.handle, into_new_graph=not body)
                self._note_beginning(captures[key], context)
            raise
        if status:
            raise driver_error(status, "cuStreamBeginCaptureToGraph" if body else "cuStreamBeginCapture")

    def _is_empty_capture(self) -> bool:
        """Whether the stream is capturing and has no work yet. A capture with work in it is not the one just begun."""
        status, state, _, _, _, _, last_nodes = driver.cuStreamGetCaptureInfo(self.handle)
        return not status and state == driver.CUstreamCaptureStatus.CU_STREAM_CAPTURE_STATUS_ACTIVE and not last_nodes

    def _note_beginning(self, record: GraphRecord, context: NativeContext) -> None:
        self.record, record.context, record.contexts[context._address] = record, context._address, context
        family = self.family
        if self.parent is None:
            family.top = record
        if self not in family.open:
            family.open.append(self)
        self.state = BUILDING

    def end(self, *, abandon: bool = False) -> None:
        """End the capture, so that its stream is usable again, and raise if it leaves no graph."""
        family = self.family
        # If cuStreamEndCapture is going to fail, end the bodies' captures first: it frees them, and they would crash.
        if len(family.open) > 1 and (abandon or self.unjoined or capturing.ask(self.stream._address)[0] <= 0):
            for body in family.open[::-1]:
                if body._descends_from(self):
                    body._end()
                    body.state = DISCARDED
        if status := self._end():
            raise driver_error(status, "cuStreamEndCapture")
        if not self.record.is_valid:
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
        family, is_mine, graph = self.family, False, None
        try:
            try:
                is_mine = family.open.remove(self) is None  # type: ignore[func-returns-value]
            except ValueError:  # Another thread is ending it.
                return 0
            status, graph = driver.cuStreamEndCapture(self.handle)
            self._note_end(graph)
        except BaseException:  # An interrupt. The stream must not go on capturing with nobody to end that.
            if self.state == BUILDING and (is_mine or self not in family.open):
                self._recover(graph)
            raise
        return status

    def _note_end(self, graph: driver.CUgraph | None) -> None:
        if graph is None:
            self.family.discard(self.record)
        elif self.parent is None and self.record.is_valid:
            self.family.owner.own(graph)
        self.state = DISCARDED if graph is None else FINISHED

    def _recover(self, graph: driver.CUgraph | None) -> None:
        if capturing.ask(self.stream._address)[0]:
            self.family.open.append(self)
        else:  # Without the result, nothing tells whether the driver has freed the graph, so it may leak.
            capturing.ended(self.handle)
            self._note_end(graph)

    def forget(self) -> None:
        """Its context has ended, and the capture with it."""
        if captures.get(capturing.key_of(self.stream._address)) is self.record:
            capturing.ended(self.handle)
        self.record.end()

    def finished(self, error: type[Exception]) -> GraphRecord:
        if self.state == DISCARDED or self.family.is_abandoned:
            raise RuntimeError("the capture was invalidated, so there is no graph: start again with a new builder")
        if self.state != FINISHED:
            raise error("the graph has not finished building: call end_building() on its builder first")
        return valid(self.record)


class Branch(Native):
    """One builder's part in a capture. When the one that began it goes, the capture ends."""

    __slots__ = ("_began_in", "capture", "is_fork", "native", "stream")
    _what = "GraphBuilder"

    def __init__(self, stream: Stream, native: NativeStream, capture: Capture, is_fork: bool) -> None:
        self.stream, self.native, self.capture, self.is_fork = stream, native, capture, is_fork
        self._began_in = process.generation
        self._adopt(native._address, native._context)

    def is_ours_to_finish(self) -> bool:
        """False in a forked child, after a reset, and on a thread that may not call CUDA."""
        if self._began_in != process.generation:
            return False
        if (status := self._context.probe()) and self._context.ended and self.capture.state == BUILDING:
            self.capture.forget()
        return not status

    def finish(self) -> None:
        if not self.is_fork and self.capture.state == BUILDING:
            self.capture.end(abandon=True)

    def _try_release(self) -> bool:
        if self.is_fork or self.capture.state != BUILDING:
            return True
        return super()._try_release() if self.is_ours_to_finish() else self._context.ended

    def _is_surely_unreleased(self) -> bool:
        return self.capture.state == BUILDING and not self.is_fork  # Finishing twice does no harm.

    def _release(self) -> None:
        self.finish()
