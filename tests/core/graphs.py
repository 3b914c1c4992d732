"""What the tests of graphs share."""

import struct

from tests.core.subject import core, download, upload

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
