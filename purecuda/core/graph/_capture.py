"""A graph under capture, and its owner until the last builder that shares it is gone."""

from __future__ import annotations

from ctypes import byref, c_uint64
from typing import Any

from purecuda._ffi.scalars import word
from purecuda.bindings._check import driver_error
from purecuda.bindings._libraries import libcuda
from purecuda.core._base.resource import Owned
from purecuda.core._context import context_error
from purecuda.core._stream import NativeStream, Stream

NEW, BUILDING, FINISHED, DISCARDED = "new", "building", "finished", "discarded"
ACTIVE, INVALIDATED = 1, 2  # CUstreamCaptureStatus
_CAPTURE_INVALIDATED = 901


class Family:
    """What a top-level graph shares with the bodies of its conditional nodes."""

    def __init__(self) -> None:
        self.owner: Owned | None = None  # The driver owns the top-level graph until its capture has ended.
        self.discarded = False
        self.open: list[Capture] = []  # Those under way, oldest first.

    def discard(self) -> None:
        """The driver frees a graph whose capture failed. If that was a body, destroying its parent would crash."""
        self.discarded = True
        if self.owner is not None:
            self.owner._claim.clear()


class Capture:
    """One graph and the state of its capture. A builder and its forks share one."""

    def __init__(self, stream: NativeStream, parent: Capture | None = None, body: int = 0) -> None:
        self.stream = stream
        self.parent = parent
        self.family: Family = parent.family if parent else Family()
        self.unjoined = 0  # How many builders from split() have not been joined.
        self.graph: Any = word(body)
        self.state = NEW

    def begin(self, mode: int) -> None:
        if self.parent:
            call = "cuStreamBeginCaptureToGraph"
            status = libcuda.cuStreamBeginCaptureToGraph(self.stream._handle, self.graph, None, None, word(0), mode)
        else:
            call = "cuStreamBeginCapture"
            status = libcuda.cuStreamBeginCapture(self.stream._handle, mode)
        if status:
            raise context_error(status, call)
        self.state = BUILDING
        self.family.open.append(self)

    def end(self, *, abandon: bool = False) -> None:
        """End the capture, so that its stream is usable again, and raise if it leaves no graph."""
        family = self.family
        opened_later = family.open[family.open.index(self) + 1 :]
        # If this fails, the driver frees the bodies too, and crashes when their captures end.
        if opened_later and (abandon or self.unjoined or Stream._of(self.stream)._capture_status() != ACTIVE):
            for body in reversed(opened_later):
                if body._descends_from(self):
                    body._end()
                    body.state = DISCARDED
        if status := self._end():
            raise driver_error(status, "cuStreamEndCapture")
        if family.discarded:
            raise driver_error(_CAPTURE_INVALIDATED, "cuStreamEndCapture", "The capture of a conditional body failed.")
        if abandon and self.parent is None:
            family.discarded = True  # So that no body begins in a graph that nobody can complete.

    def _descends_from(self, other: Capture) -> bool:
        return self.parent is not None and (self.parent is other or self.parent._descends_from(other))

    def _end(self) -> int:
        family, graph = self.family, c_uint64()
        family.open.remove(self)
        status: int = libcuda.cuStreamEndCapture(self.stream._handle, byref(graph))
        self.state = DISCARDED if status else FINISHED
        if status:
            family.discard()
        elif self.parent is None and not family.discarded:
            self.graph = word(graph.value)
            family.owner = Owned(self.graph, "cuGraphDestroy")
        return status

    def finished_graph(self, error: type[Exception]) -> Any:
        if self.state == DISCARDED or self.family.discarded:
            raise RuntimeError("the capture was invalidated, so there is no graph: start again with a new builder")
        if self.state != FINISHED:
            raise error("the graph has not finished building: call end_building() on its builder first")
        return self.graph
