"""Makes a graph keep the buffers and callbacks of its work. The kinds of a call's handles tell where that work goes."""

from __future__ import annotations

from codegen.conventions.tuples.classes import Classes
from codegen.conventions.tuples.roles import python_name
from codegen.plan.library import Wrapper


def keep_uses(wrapper: Wrapper, classes: Classes) -> None:
    used = [step for step in wrapper.steps.values() if step.uses]
    if not used:
        return
    names = ", ".join(step.uses for step in used)
    given, returned = {}, {}
    for param in wrapper.function.params:
        name = python_name(param.name)
        if handle := classes.handle_of(param.type):
            given[handle.kind] = name
        elif wrapper.steps[name].result and (handle := classes.handle_of(param.type.inner)):
            returned[handle.kind] = name
    graph, node, executable, stream = map(given.get, ("CUgraph_st", "CUgraphNode_st", "CUgraphExec_st", "CUstream_st"))
    if executable:
        done = f"graphs.hooks.executable_node_set(version, {executable}, {node})"
    elif graph:
        done = f"graphs.hooks.node_added(version, {graph}, {returned.get('CUgraphNode_st')})"
    elif node:
        done = f"graphs.hooks.node_set(version, {node})"
    else:
        if stream:
            wrapper.steps[stream].lines.insert(0, f"given_stream = {stream}")
            keep = f"keep_if_captured({stream}, given_stream, {names})"
            if all(step.hint == "_t.Pointer" for step in used):  # Skip the call if all are plain addresses.
                wrapper.before += [
                    f"if {' or '.join(f'{step.uses}._obj is not None' for step in used)}:",
                    f"    {keep}",
                ]
            else:
                wrapper.before.append(keep)
        return
    wrapper.before.append(f"version = graphs.hooks.new_version({names})")
    wrapper.on_failure.append("graphs.hooks.drop_version(version)")
    wrapper.on_success.insert(0, done)
