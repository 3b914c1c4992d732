"""Child graphs and conditionals, and moving between capture and definition."""

import ctypes
import pickle
import struct

import pytest

from tests.core.graphs import ONE, GraphDefinition, captured, number, only, play, value_of
from tests.core.kernels import kernel
from tests.core.subject import call, core, download, driver, upload

graph = core.graph
conditionals = pytest.mark.needs_driver(12030)


@pytest.fixture
def definition(device):
    return GraphDefinition()


def incrementing(counter):
    definition = GraphDefinition()
    definition.launch(ONE, kernel("increment"), counter)
    return definition


def test_a_child_is_a_copy_that_can_be_edited(definition, stream):
    counter = number(stream)
    child = incrementing(counter)
    node = definition.embed(child).embed(child)
    assert node.child_graph == node.child_graph != child
    inner = only(node.child_graph)
    assert (inner is only(child), inner.graph, inner.kernel) == (False, node.child_graph, kernel("increment"))
    inner.launch(ONE, kernel("increment"), counter)
    only(child).destroy()
    play(definition, stream)
    assert value_of(counter, stream) == 3


@pytest.mark.needs_driver(12020)
@pytest.mark.parametrize("how", ["update", "destroy"])
def test_a_replaced_child_becomes_invalid(definition, stream, tmp_path, how):
    counter, middle = number(stream), GraphDefinition()
    middle.embed(incrementing(counter))
    node = definition.embed(middle)
    old = only(node.child_graph).child_graph
    inner, executable = only(old), definition.instantiate()
    node.update(incrementing(counter)) if how == "update" else node.destroy()
    assert (old.is_valid, inner.is_valid, int(old.handle), inner.grid) == (False, False, 0, (1, 1, 1))
    assert node.child_graph.is_valid == (how == "update")
    inner.destroy()
    uses = [old.nodes, old.edges, old.empty, old.instantiate, inner.join, lambda: old.debug_dot_print(str(tmp_path))]
    for use in *uses, lambda: definition.embed(old), lambda: executable.update(old), lambda: executable[inner]:
        with pytest.raises(RuntimeError, match="valid"):
            use()
    play(definition, stream)
    assert value_of(counter, stream) == (how == "update")


@pytest.mark.needs_driver(12020)
def test_what_a_child_cannot_do(definition):
    node = definition.embed(GraphDefinition())
    child = node.child_graph
    for use in child.instantiate, lambda: child.allocate(8), lambda: GraphDefinition().embed(child):
        with pytest.raises(core.CUDAError, match="NOT_SUPPORTED"):
            use()
    with pytest.raises(TypeError):
        node.update(node)
    assert child.is_valid


@pytest.mark.ours
def test_a_graph_cannot_contain_itself(definition):
    node = definition.embed(GraphDefinition())
    for target in definition, node, node.child_graph:
        with pytest.raises(ValueError, match="itself"):
            target.embed(definition)
    for child in definition, node.child_graph:
        with pytest.raises(core.CUDAError, match="independent"):
            node.update(child)


@conditionals
@pytest.mark.parametrize("default", [0, 1])
def test_if_then(definition, stream, default):
    counter, condition = number(stream), definition.create_condition(default)
    node = definition.if_then(condition)
    assert (type(node), node.condition, node.cond_type, node.branches) == (graph.IfNode, condition, "if", (node.then,))
    assert repr(node) == f"<IfNode handle={int(node.handle):#x} condition={condition.handle:#x}>"
    node.then.embed(incrementing(counter))
    play(definition, stream)
    assert value_of(counter, stream) == default


@pytest.mark.needs_driver(12080)
@pytest.mark.parametrize(
    ("kind", "value", "expected"), [("if", 5, 1), ("if", 0, 2), ("switch", 0, 1), ("switch", 2, 3), ("switch", 3, 0)]
)
def test_a_kernel_chooses_the_branch(definition, stream, kind, value, expected):
    result, condition = number(stream), definition.create_condition()
    setter = definition.launch(ONE, kernel("set_condition"), condition, ctypes.c_uint(value))
    node = setter.if_else(condition) if kind == "if" else setter.switch(condition, 3)
    assert node.cond_type is core.typing.GraphConditionalType(kind)
    assert kind == "switch" or node.branches == (node.then, node.else_)
    for index, branch in enumerate(node.branches, 1):
        branch.memset(result, index, 1)
    play(definition, stream)
    assert value_of(result, stream) == expected


@conditionals
def test_a_loop_that_is_built_and_then_edited(definition, stream):
    def floats(*values):
        return upload(struct.pack("4f", *values), stream)

    def result(executable):
        play(executable, stream)
        return struct.unpack("4f", download(y, stream))

    def axpy(a, source):
        return ctypes.c_float(a), source, y, ctypes.c_int(4)

    x, other, y, left = floats(1, 2, 3, 4), floats(10, 20, 30, 40), floats(9, 9, 9, 9), number(stream)
    four, condition = core.LaunchConfig(grid=1, block=4), definition.create_condition(1)
    rounds = definition.memset(y, 0, 16).memset(left, struct.pack("i", 3), 1)
    loop = rounds.while_loop(condition)
    step = loop.body.launch(four, kernel("axpy"), *axpy(2, x))
    check = step.launch(ONE, kernel("count_down"), condition, left)
    executable = definition.instantiate()
    assert result(executable) == (6, 12, 18, 24)

    rounds.update(value=struct.pack("i", 5))
    step.update(args=axpy(0.5, x))
    assert result(executable) == (6, 12, 18, 24)
    executable.update(definition)
    assert result(executable) == (2.5, 5, 7.5, 10)
    executable[step].update(config=four, kernel=kernel("axpy"), args=axpy(1, other))
    assert result(executable) == (50, 100, 150, 200)
    executable.close()

    check.pred = [loop.body.launch(four, kernel("axpy"), *axpy(-1, other))]
    step.destroy()
    loop.launch(four, kernel("axpy"), *axpy(1, x))
    assert result(definition) == (-49, -98, -147, -196)


@conditionals
def test_conditions(definition):
    condition = definition.create_condition()
    assert pickle.loads(pickle.dumps(condition)) == condition != definition.create_condition()
    with pytest.raises(RuntimeError, match="condition"):
        definition.instantiate()
    with pytest.raises(core.CUDAError, match="INVALID_VALUE"):
        GraphDefinition().if_then(condition)
    body = (node := definition.while_loop(condition)).body
    for error, use in [
        (core.CUDAError, lambda: definition.if_then(condition)),
        (core.CUDAError, lambda: GraphDefinition().embed(definition)),
        (core.CUDAError, body.instantiate),
        (TypeError, lambda: definition.if_then(condition.handle)),
        (OverflowError, lambda: definition.create_condition(-1)),
    ]:
        with pytest.raises(error):
            use()
    node.destroy()
    assert (body.is_valid, node.body.is_valid, node.condition) == (False, False, condition)
    assert definition.if_then(condition).is_valid


@pytest.mark.needs_driver(12080)
@pytest.mark.parametrize(("count", "error"), [(0, core.CUDAError), (-1, OverflowError), ("2", TypeError)])
def test_a_bad_count_of_branches(definition, count, error):
    with pytest.raises(error):
        definition.switch(definition.create_condition(), count)


@conditionals
def test_a_body_cannot_call_the_host(definition):
    definition.if_then(definition.create_condition(1)).then.callback(int)
    with pytest.raises(RuntimeError, match="unsupported operation"):
        definition.instantiate()


@conditionals
def test_a_conditional_from_the_bindings(definition, device):
    condition, params = definition.create_condition(), driver.CUgraphNodeParams()
    params.type = driver.CUgraphNodeType.CU_GRAPH_NODE_TYPE_CONDITIONAL
    params.conditional.type = driver.CUgraphConditionalNodeType.CU_GRAPH_COND_TYPE_WHILE
    params.conditional.handle, params.conditional.size = condition.handle, 1
    params.conditional.ctx = device.context.handle
    call(driver.cuGraphAddNode, definition.handle, [], None, 0, params)
    node = only(definition)
    if call(driver.cuDriverGetVersion) >= 13020:
        assert (node.condition, int(node.body.handle)) == (condition, int(params.conditional.phGraph_out[0]))
    else:
        assert (type(node), node.condition, node.cond_type, node.branches) == (graph.ConditionalNode, None, None, ())


@pytest.mark.ours
@conditionals
def test_our_own_conditionals_are_known_on_any_driver(device):
    node = only(captured(device, lambda builder: builder.while_loop(builder.create_condition(0))))
    assert (type(node), node.body.nodes()) == (graph.WhileNode, set())


def test_a_capture_can_be_read_and_extended(device, stream):
    counter, result, calls = number(stream), number(stream), []
    builder = device.create_graph_builder().begin_building()
    first, second = builder.split(2)
    core.launch(first, ONE, kernel("increment"), counter)
    second.callback(function := lambda: calls.append(1))
    graph.GraphBuilder.join(first, second)
    result.copy_from(counter, stream=builder)
    definition = builder.end_building().graph_definition
    nodes = {type(node): node for node in definition.nodes()}
    add, host, copy = nodes[graph.KernelNode], nodes[graph.HostCallbackNode], nodes[graph.MemcpyNode]
    assert (definition, definition.edges()) == (builder.graph_definition, {(add, copy), (host, copy)})
    assert (add.kernel, host.callback, copy.src, copy.size) == (kernel("increment"), function, counter.handle, 4)
    copy.launch(ONE, kernel("increment"), result)
    play(builder.complete(), stream)
    builder.close()
    play(definition, stream)
    assert (value_of(result, stream), calls) == (3, [1, 1])


@conditionals
def test_a_captured_conditional_with_an_explicit_body(device, stream):
    counter = number(stream)
    builder = device.create_graph_builder().begin_building()
    body = builder.if_then(builder.create_condition(1))
    view = body.graph_definition
    view.launch(ONE, kernel("increment"), counter)
    play(builder.end_building().complete(), stream)
    assert (value_of(counter, stream), body.graph_definition) == (1, view)


def test_when_there_is_no_definition(device):
    builder = device.create_graph_builder()
    with pytest.raises(RuntimeError, match="before begin_building"):
        _ = builder.graph_definition
    _, fork = builder.begin_building().split(2)
    with pytest.raises(RuntimeError, match="in progress"):
        _ = builder.graph_definition
    with pytest.raises(RuntimeError, match="forked"):
        _ = fork.graph_definition
    graph.GraphBuilder.join(builder, fork).close()
    with pytest.raises(RuntimeError, match="closed"):
        _ = builder.graph_definition


@pytest.mark.ours
@conditionals
def test_a_body_that_is_being_captured_cannot_be_destroyed(device):
    builder = device.create_graph_builder().begin_building()
    bodies = [builder.if_then(builder.create_condition(1)) for _ in range(2)]
    nodes = {node.then: node for node in builder.end_building().graph_definition.nodes()}
    busy, idle = (nodes[body.graph_definition] for body in bodies)
    bodies[0].begin_building()
    with pytest.raises(RuntimeError, match="being captured"):
        busy.destroy()
    bodies[0].end_building()
    idle.destroy()
    with pytest.raises(RuntimeError, match="no longer valid"):
        bodies[1].begin_building()


@pytest.mark.ours
@conditionals
def test_a_failed_capture_invalidates_its_views(device):
    builder = device.create_graph_builder().begin_building()
    node = builder.if_then(builder.create_condition(1)).graph_definition.launch(ONE, kernel("nothing"))
    for fail in builder.stream.sync, builder.end_building:
        with pytest.raises(core.CUDAError):
            fail()
    assert (node.is_valid, node.graph.is_valid, repr(node)) == (False, False, "<KernelNode handle=0x0>")
