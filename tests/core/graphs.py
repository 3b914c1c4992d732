"""What the tests of graphs share."""

import struct
import time
import weakref

from tests.core.subject import core, download, upload
from tests.support import eventually

GraphDefinition = core.graph.GraphDefinition
ONE = core.LaunchConfig(grid=1, block=1)


def number(stream, value=0):
    """A new buffer that holds one int."""
    return upload(struct.pack("i", value), stream)


def value_of(buffer, stream):
    return struct.unpack("i", download(buffer, stream))[0]


def play(graph, stream):
    """Launch a Graph, or a new one of a definition, and wait for it."""
    (graph.instantiate() if isinstance(graph, GraphDefinition) else graph).launch(stream)
    stream.sync()


def captured(device, work):
    """The definition of what `work(builder)` does."""
    builder = device.create_graph_builder().begin_building()
    work(builder)
    return builder.end_building().graph_definition


def only(definition):
    (node,) = definition.nodes()
    return node


class Token:
    def __init__(self, keeps=None):
        self.keeps = keeps

    def __call__(self):
        pass


class Watch:
    """Makes buffers and callables by name, and tells which of them are still alive."""

    def __init__(self, stream):
        self.stream, self.tokens = stream, weakref.WeakValueDictionary()

    def token(self, name, keeps=None):
        return self.tokens.setdefault(name, Token(keeps))

    def buffer(self, name):
        memory = number(self.stream)
        return core.Buffer.from_handle(memory.handle, memory.size, owner=self.token(name, memory))

    def array(self, name):
        memory = number(self.stream)
        array = self.token(name, memory)
        array.__cuda_array_interface__ = {"data": (memory.handle, False), "shape": (1,), "typestr": "<i4", "version": 3}
        return array

    def settles_on(self, *names):
        eventually(lambda: set(self.tokens) <= set(names))
        time.sleep(0.004)  # Time for a release too many to show.
        return set(self.tokens) == set(names)
