"""Editing edges, and destroying nodes."""

import pickle
from collections.abc import MutableSet

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.core.graphs import ONE, GraphDefinition, captured, number, play, value_of
from tests.core.kernels import kernel
from tests.core.subject import core


@pytest.fixture
def definition(device):
    return GraphDefinition()


def test_edges_are_a_live_set(definition):
    a, b, c, d = (definition.empty() for _ in range(4))
    after = a.succ
    assert isinstance(after, MutableSet)
    after.add(b)
    after.add(b)
    after.update([c], d)
    assert (after, set(b.pred), after & {b, a}, len(after)) == ({b, c, d}, {a}, {b}, 3)
    assert next(iter(b.pred)) is a
    after -= [b, "other"]
    after.discard(b)
    after ^= {b, c}
    assert definition.edges() == {(a, b), (a, d)}
    d.pred = [b, c]
    assert definition.edges() == {(a, b), (b, d), (c, d)}
    assert (repr(after), "other" in after) == (f"{{{b!r}}}", False)
    assert after.pop() is b
    d.pred.clear()
    assert definition.edges() == set()


def test_bad_edges(definition):
    a, b, gone = (definition.empty() for _ in range(3))
    gone.destroy()
    for error, other in (TypeError, 1), (ValueError, GraphDefinition().empty()), (RuntimeError, gone):
        with pytest.raises(error):
            a.succ.update([b, other])
        a.succ.discard(other)
    with pytest.raises(core.CUDAError, match="INVALID_VALUE"):
        a.succ.add(a)
    with pytest.raises(KeyError):
        a.succ.remove(b)
    with pytest.raises(core.CUDAError, match="INVALID_VALUE"):
        a.join(b, b)
    assert definition.edges() == set()


@pytest.mark.ours
def test_assigning_edges_is_all_or_nothing(definition):
    a, b, c = (definition.empty() for _ in range(3))
    a.succ = [b, b]
    a.succ |= {c}
    for error, bad in (TypeError, [b, None]), (core.CUDAError, [a]):
        with pytest.raises(error):
            a.succ = bad
    assert a.succ == {b, c}
    a.succ -= {b}
    assert a.succ == {c}


@pytest.mark.ours
@settings(max_examples=25)
@given(st.lists(st.tuples(st.sampled_from(["add", "discard", "assign", "destroy"]), *[st.integers(0, 4)] * 2)))
def test_edits_agree_with_a_model(edits):
    definition = GraphDefinition()
    nodes, edges = [definition.empty() for _ in range(5)], set()
    for edit, start, end in (each for each in edits if each[1] != each[2]):
        a, b = nodes[start], nodes[end]
        if edit == "add":
            b.pred.add(a)
            edges.add((a, b))
        elif edit == "discard":
            a.succ.discard(b)
            edges.discard((a, b))
        elif edit == "assign":
            a.succ = [b]
            edges = {edge for edge in edges if edge[0] is not a} | {(a, b)}
        else:
            a.destroy()
            nodes[start] = b.join()
            edges = {edge for edge in edges if a not in edge} | {(b, nodes[start])}
        assert (definition.nodes(), definition.edges()) == (set(nodes), edges)
        assert (nodes[start] in b.pred) == ((nodes[start], b) in edges)


@pytest.mark.ours
@pytest.mark.gpu
def test_an_edge_with_data_can_be_read_and_removed(device):
    overlapping = core.LaunchConfig(grid=1, block=1, programmatic_stream_serialization=True)
    definition = captured(device, lambda b: [core.launch(b, each, kernel("nothing")) for each in (ONE, overlapping)])
    ((first, second),) = definition.edges()
    first.succ.remove(second)
    assert definition.edges() == set()


def test_a_cycle_cannot_be_instantiated(definition):
    first = definition.empty()
    first.join().succ.add(first)
    with pytest.raises(RuntimeError, match="cycle"):
        definition.instantiate()
    first.pred.clear()
    definition.instantiate()


@pytest.mark.ours
def test_a_faulty_graph_is_a_cuda_error_too(definition):
    first = definition.empty()
    first.join().succ.add(first)
    with pytest.raises(core.CUDAError, match="INVALID_STRUCTURE") as caught:
        definition.instantiate()
    twin = pickle.loads(data := pickle.dumps(caught.value))
    assert (str(twin), twin.status, b"._" in data) == (str(caught.value), caught.value.status, False)


def test_a_destroyed_node(definition, stream):
    buffer = number(stream)
    first = definition.empty()
    node = first.memset(buffer, 7, 4)
    last = node.join()
    node.destroy()
    node.destroy()
    assert (node.is_valid, node.handle, node.type, node.graph) == (False, None, None, definition)
    assert (set(node.pred), len(node.succ), node.value) == (set(), 0, 7)
    assert repr(node) == f"<MemsetNode handle=0x0 dptr={buffer.handle:#x} value=7>"
    assert (definition.nodes(), definition.edges()) == ({first, last}, set())
    for use in (
        node.join,
        node.succ.clear,
        lambda: node.update(value=1),
        lambda: last.join(node),
        lambda: node.local_id,
    ):
        with pytest.raises(RuntimeError, match="destroyed"):
            use()
    assert definition.empty() is not node  # Even if the driver reuses the address.
    play(definition, stream)
    assert value_of(buffer, stream) == 0


@pytest.mark.ours
def test_destroyed_nodes_keep_their_identity(definition):
    nodes = {definition.empty(), definition.empty()}
    for node in nodes:
        node.destroy()
    assert all(node in nodes for node in nodes)
    assert len(set(iter(nodes))) == 2
