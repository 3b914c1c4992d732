"""A graph under capture, and its owner until the last builder that shares it is gone."""

from __future__ import annotations

from ctypes import byref, c_uint64
from typing import Any

from purecuda._ffi.scalars import word
from purecuda.bindings._check import driver_error
from purecuda.bindings._libraries import libcuda
from purecuda.core._context import context_error
from purecuda.core._resource import Owned
from purecuda.core._stream import NativeStream

NEW, BUILDING, FINISHED, DISCARDED = "new", "building", "finished", "discarded"
NOT_CAPTURING, ACTIVE, INVALIDATED = 0, 1, 2  # CUstreamCaptureStatus


class Family:
    """What a top-level graph shares with the bodies of its conditional nodes."""

    def __init__(self) -> None:
        self.owner: Owned | None = None  # The driver owns the top-level graph until its capture has ended.
        self.discarded = False  # The driver has destroyed it, and the bodies with it.
        self.open_bodies: list[Capture] = []
        self.retained: dict[int, object] = {}


class Capture:
    """One graph and the state of its capture. A builder and its forks share one."""

    def __init__(self, stream: NativeStream, family: Family | None = None, body: int = 0) -> None:
        self.stream = stream
        self.family = family or Family()
        self.is_body = family is not None
        self.graph: Any = word(body)
        self.state = NEW

    def begin(self, mode: int) -> None:
        if self.is_body:
            call = "cuStreamBeginCaptureToGraph"
            status = libcuda.cuStreamBeginCaptureToGraph(self.stream._handle, self.graph, None, None, word(0), mode)
        else:
            call = "cuStreamBeginCapture"
            status = libcuda.cuStreamBeginCapture(self.stream._handle, mode)
        if status:
            raise context_error(status, call)
        self.state = BUILDING
        if self.is_body:
            self.family.open_bodies.append(self)

    def end(self) -> None:
        self.state = DISCARDED
        if self.is_body:
            self.family.open_bodies.remove(self)
        graph = c_uint64()
        if status := libcuda.cuStreamEndCapture(self.stream._handle, byref(graph)):
            self.family.discarded = True
            raise driver_error(status, "cuStreamEndCapture")
        self.state = FINISHED
        if not self.is_body:
            self.graph = word(graph.value)
            self.family.owner = Owned(self.graph, "cuGraphDestroy")

    def abandon(self) -> None:
        """End a capture that nobody will finish, so that its stream is usable again."""
        if not self.is_body:
            for body in self.family.open_bodies[::-1]:
                body.end()
        self.end()

    def finished_graph(self, error: type[Exception]) -> Any:
        if self.state == DISCARDED or self.family.discarded:
            raise RuntimeError("the capture was invalidated, so there is no graph: start again with a new builder")
        if self.state != FINISHED:
            raise error("the graph has not finished building: call end_building() on its builder first")
        return self.graph
