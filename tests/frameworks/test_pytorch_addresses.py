"""Kernels that are given addresses, bare or in an array, under torch.compile."""

import ctypes

import numpy as np
import pytest

import purecuda
from tests.core.jitted import jit
from tests.frameworks.kernels import copy_ints, echo
from tests.frameworks.torch_support import compiled, torch
from tests.frameworks.torch_support import device as device
from tests.frameworks.torch_support import floats as floats
from tests.frameworks.torch_support import ints as ints

first = jit("__global__ void first(int *out, const int *const *table) { *out = **table; }")
untyped = jit("__global__ void untyped(int *out, const long long *table) { *out = *(int *)*table; }")
clear = jit("__global__ void clear(int *out, const long long *table) { *(int *)*table = 0; }")
gather = jit("__global__ void gather(int *out, const long long *at, const int *x) { *out = x[*at]; }")


def table_of(*tensors):
    return torch.tensor([each.data_ptr() for each in tensors], device=tensors[0].device)


def directly(kernel, out, x):
    kernel[1, 1](out, torch.tensor([(x + 1).data_ptr()], device=x.device))


def in_a_helper(kernel, out, x):
    kernel[1, 1](out, table_of(x + 1))


def before_a_loop(kernel, out, x):
    table = table_of(x + 1)
    for _ in range(2):
        kernel[1, 1](out, table)


def in_numpy(kernel, out, x):
    kernel[1, 1](out, np.array([(x + 1).data_ptr()]))


def launch(kernel, out, table):
    kernel[1, 1](out, table)


def for_a_helper(kernel, out, x):
    launch(kernel, out, table_of(x + 1))


@pytest.mark.parametrize("function", [directly, in_a_helper, before_a_loop, in_numpy, for_a_helper])
@pytest.mark.parametrize("kernel", [first, untyped], ids=["typed", "untyped"])
def test_a_table_that_is_built_in_the_compiled_function_is_refused(kernel, function, ints):
    out, x = ints(1), ints(4)
    compiled(launch, fullgraph=False)(kernel, out, table_of(x))  # Being compiled already must not let it through.
    with pytest.raises(RuntimeError, match=r"argument 2 \(table\) of \w+ may be a table.*calls data_ptr"):
        compiled(function, fullgraph=False)(kernel, out, x)


def test_a_first_launch_is_refused_even_where_pytorch_has_given_up_on_the_function(ints):
    kernel = purecuda.jit("__global__ void fresh(int *out, int **table) { *out = **table; }", cache=False)

    def function(out, x):
        table = table_of(x + 1)
        for _ in range(2):
            torch._dynamo.graph_break()
            kernel[1, 1](out, table)

    with pytest.raises(RuntimeError, match="may be a table"):
        compiled(function, fullgraph=False)(ints(1), ints(4))


def test_a_table_from_outside_is_followed_in_the_order_of_the_program(ints, on_gpu, monkeypatch):
    from purecuda.core._kernel.launch import Prepared

    out, x, seen, run = ints(1), ints(4), [], Prepared.run
    compiled(lambda x: table_of(x), fullgraph=False)(x)  # Another function's data_ptr() does not count.
    table = table_of(x)

    def function(out, x):
        x.add_(5)
        untyped[1, 1](out, table)
        x.add_(5)

    monkeypatch.setattr(Prepared, "run", lambda *given: seen.append(x[0].item()) or run(*given))
    compiled(function, fullgraph=False)(out, x)
    assert (out.tolist() if on_gpu else seen) == [5]  # The stand-in runs no device code.


def test_a_table_may_be_built_and_used_with_the_compiler_disabled(ints, on_gpu):
    out, disabled = ints(1), torch.compiler.disable(lambda y: first[1, 1](out, table_of(y)))
    assert compiled(lambda x: disabled(x + 3) or x + 1, fullgraph=False)(ints(1)).item() == 1
    assert out.item() == 3 or not on_gpu


def test_indices_are_no_table(ints):
    def function(out, at, x):
        at = at + table_of(x) % 4
        gather[1, 1](out, at, x + 1)
        return out + 1

    function = compiled(function, fullgraph=False)
    function(ints(1), ints(1).long(), ints(4))
    assert "traced_launch" in function.counter.graphs[-1].code


WEIGHT = torch.tensor(2.0, requires_grad=True)


class Clear(torch.autograd.Function):
    """Dynamo puts its forward in a graph of its own."""

    @staticmethod
    def forward(ctx, y, table):
        clear[1, 1](y.int(), table)
        return y + 1

    @staticmethod
    def backward(ctx, grad):
        return grad, None


@pytest.mark.parametrize(
    "use, is_safe",
    [
        (lambda out, table, x, address: (first[1, 1](out, table), x + 1), True),
        (lambda out, table, x, address: (clear[1, 1](out, table), out + 1), True),
        (lambda out, table, x, address: (copy_ints[1, 1](out, address, 1), x + 1), True),
        (lambda out, table, x, address: (x.add_(1), first[1, 1](out, table[:1])), False),
        (lambda out, table, x, address: (copy_ints[1, 1](x[1:], out, 1), first[1, 1](out, table)), False),
        (lambda out, table, x, address: (clear[1, 1](out, table), x + 1), False),
        (lambda out, table, x, address: (x.add_(1), copy_ints[1, 1](out, address, 1)), False),
        (lambda out, table, x, address: (copy_ints[1, 1](address, out, 1), x + 1), False),
        (lambda out, table, x, address: (Clear.apply(out * WEIGHT, table), x + 1), False),
    ],
)
@pytest.mark.parametrize("dynamic, inference", [(True, False), (False, False), (True, True)])
def test_one_graph_may_not_race_with_a_launch_for_what_an_address_leads_to(use, is_safe, dynamic, inference, ints):
    function = compiled(use, dynamic=dynamic)

    @torch.inference_mode(inference)
    def call():
        x = ints(4).add_(1)
        function(ints(1), table_of(x), x, x.data_ptr() + 4)

    if is_safe:
        call()
        assert "traced_launch" in function.counter.graphs[0].code
    else:
        with pytest.raises(RuntimeError, match=r"leads by an address to L\['x'\]"):
            call()


class Job(ctypes.Structure):
    _fields_ = (("at", ctypes.c_uint64),)


def after_a_break(out, y):
    address = y.data_ptr()
    torch._dynamo.graph_break()
    for _ in range(2):  # A break in a loop would make PyTorch run the rest as it is, and the launch could not tell.
        copy_ints[1, 2](out, address, 2)


@pytest.mark.parametrize("use", [after_a_break, lambda out, y: copy_ints[1, 2](out, ctypes.c_void_p(y.data_ptr()), 2)])
def test_an_address_is_refused_where_pytorch_may_have_freed_its_tensor(use, ints):
    with pytest.raises(RuntimeError, match=r"argument 2 \(x\) of copy_ints holds a bare address"):
        compiled(lambda out, x: use(out, x + 1), fullgraph=False)(out := ints(2), ints(4))
    assert out.tolist() == [0, 1]


@pytest.mark.parametrize(
    "parameter, given",
    [
        ("const int *a", lambda y: y.data_ptr()),
        ("const int *a", lambda y: y.data_ptr() + 4),
        ("unsigned long long a", lambda y: y.data_ptr()),
        ("Job a", lambda y: Job(y.data_ptr())),
    ],
)
def test_data_ptr_is_refused_unless_pytorch_leaves_the_function_uncompiled(parameter, given, ints, on_gpu, monkeypatch):
    if not on_gpu:  # The stand-in driver does not know PyTorch's memory.
        monkeypatch.setattr("purecuda._jit.addresses.is_device_address", lambda word: word > 2**32)
    kernel = echo(parameter, "struct Job { int *at; };")

    def function(out, x):
        y = x + 1
        kernel[1, 1](out, given(y))

    function = compiled(function, fullgraph=False)
    try:
        function(ints(2), ints(4))
    except RuntimeError as error:
        assert "argument 2 (a) of echo holds a bare address" in str(error)
    else:
        assert function.counter.frame_count == 0


def test_null_and_an_address_that_is_taken_with_the_compiler_disabled_are_accepted(ints):
    @torch.compiler.disable
    def copy(out, y):
        copy_ints[1, 2](out, y.data_ptr() + 4, 2)

    def function(out, x):
        copy_ints[1, 2](out, 0, 0)
        copy(out, x + 1)

    compiled(function, fullgraph=False)(out := ints(2), ints(4))
    assert out.tolist() == [2, 3]


def test_a_symbolic_int_is_a_null_pointer_only_while_it_is_0(ints):
    kernel, out, other = echo("const int *a"), ints(2), ints(2)
    function = compiled(lambda out, address: kernel[1, 1](out, address), fullgraph=False)
    function(out, 0)
    assert out.tolist() == [0, 0] and function.counter.frame_count == 1
    with pytest.raises(RuntimeError, match=r"^argument 2 \(a\) of echo holds a bare address.*fullgraph=True"):
        function(out, other.data_ptr())
