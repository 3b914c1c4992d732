"""Under torch.compile, a launch sees the strides, views and aliases that it sees in the eager program."""

from random import Random

import pytest

from tests.frameworks.kernels import add_ints, axpy, copy_ints, echo, pick
from tests.frameworks.programs import random_program
from tests.frameworks.torch_support import assert_as_eager, both_backends, compiled, run_and_get_code, scaled, torch
from tests.frameworks.torch_support import device as device
from tests.frameworks.torch_support import floats as floats
from tests.frameworks.torch_support import ints as ints


@both_backends
def test_tensors_keep_the_strides_of_the_eager_program(backend, floats):
    kernel = echo("purecuda::Tensor<const float,2> a; purecuda::Tensor<float,2> b; purecuda::Tensor<const float,2> c")

    def function(x):
        out = torch.zeros(3, 6, dtype=torch.int64, device=x.device)
        kernel[1, 1](out, x.T + 1, (x * 2)[1:, ::2], (x[0] + 1).expand(7, -1))
        return out[:, 1:5]

    assert compiled(function, backend)(floats(3, 5)).tolist() == [[5, 3, 1, 5], [2, 3, 5, 2], [7, 5, 0, 1]]


@both_backends
def test_a_pointer_gets_a_contiguous_tensor_where_inductor_would_transpose(backend, floats):
    assert_as_eager(lambda x: scaled(axpy, 2.0, (x.T + 1).contiguous()).T * 3, lambda: [floats(40, 50)], backend)


@both_backends
@pytest.mark.parametrize("mode", [torch.enable_grad, torch.inference_mode])
def test_views_and_aliases(backend, mode, ints):
    def function(x, given):
        y = x + 1
        before, row = y * 10, y[1]
        add_ints[1, 4](y[0], y[1], y[2], 4)
        add_ints[1, 4](row, row, row, 4)
        pick[1, 1](y.T[1:], 2, 2)
        copy_ints[1, 4](given[1], y[0], 4)
        pick[1, 1](given[:, ::2], 2, 1)
        return before, y, row + given[1]

    with mode():
        assert_as_eager(function, lambda: [ints(3, 4), ints(3, 4)], backend)


@both_backends
def test_arguments_that_share_memory_still_do(backend, floats):
    kernel = echo("const float *a; float *b; float *c")

    def function(x):
        y, out = x + 1, torch.zeros(3, dtype=torch.int64, device=x.device)
        kernel[1, 1](out, y[1:], y, y[3:])
        return out - out[1], y

    assert compiled(function, backend)(floats(8))[0].tolist() == [4, 0, 12]


@both_backends
@pytest.mark.parametrize("start", [0, 1])
def test_views_of_an_input_that_is_itself_a_view(backend, start, ints):
    def function(x):
        copy_ints[1, 2](x[2, 1:], x[0] + 50, 2)
        pick[1, 1](x[1:], 2, 0)
        return x + 0

    ours, theirs = ints(6, 5), ints(6, 5)
    compiled(function, backend)(ours[start:, start:4])
    function(theirs[start:, start:4])
    assert torch.equal(ours, theirs)


@both_backends
def test_views_of_a_transposed_and_of_a_complex_result(backend, floats):
    pairs = echo("purecuda::Tensor<const float2,2> z")

    def function(x):
        y, z = x.T + 1, torch.complex(x, x)
        axpy[1, 3](2.0, x[0], y[:, 2], 3)
        axpy[1, 3](2.0, x[0], torch.view_as_real(z)[1], 3)
        pairs[1, 1](out := torch.zeros(6, dtype=torch.int64, device=x.device), torch.complex(x, -x).T)
        return y * 2, z, out[1:5]

    assert_as_eager(function, lambda: [floats(3, 4)], backend)


def test_a_tensor_that_comes_with_other_strides_is_copied(floats):
    from purecuda._jit.frameworks.torch_layouts import pack_for, unpack_for

    base, packed, seen = floats(3, 4).T.clone(), [], []
    pack_for(lambda *given: packed.extend(given), "rrw", [floats(2, 3), floats(3).expand(2, 3), base[:, 1]])
    layout, read, written, numbers = packed
    read, written = [read[0].T.contiguous().T, read[1].contiguous()], [base.contiguous()]
    unpack_for(lambda operands: (seen.extend(operands), operands[2].fill_(-1)), layout, read, written, numbers)
    assert [each.stride() for each in seen] == [(3, 1), (0, 1), (1,)]
    assert torch.equal(seen[0], read[0]) and torch.equal(seen[1], read[1])
    base[:, 1] = -1
    assert torch.equal(written[0], base)


@both_backends
def test_parts_of_a_workspace_with_other_dtypes(backend, ints):
    def function(x):
        space = torch.empty(32, dtype=torch.uint8, device=x.device)
        first, second = space[:16].view(torch.int32), space[16:].view(torch.int32)
        copy_ints[1, 4](first, x, 4)
        add_ints[1, 4](second, first, x, 4)
        return space

    assert_as_eager(function, lambda: [ints(4)], backend)


@both_backends
def test_two_bases_of_one_memory_are_both_written(backend, ints):
    kernel = echo("int a; int b; float *other")

    def function(x):
        space, parts = x + 1, x + 2
        kernel[1, 1](space.detach()[2:], 50, 60, space.view(torch.float32))
        kernel[1, 1](parts[:6].view(torch.uint8)[:16], 70, 80, parts[2:].view(torch.float32)[3:])
        return space[:4], parts[:2]

    assert [each.tolist() for each in compiled(function, backend)(ints(8))] == [[1, 2, 50, 60], [70, 80]]


@both_backends
def test_outputs_of_rare_dtypes_and_outputs_viewed_as_another(backend, floats):
    kernel = echo("int value")

    def function(x):
        y, narrow, empty = x + 1, (x + 2).to(torch.float8_e4m3fn), torch.empty_like(x[:1])
        kernel[1, 1](y.view(torch.int32), 0)
        kernel[1, 1](empty.view(torch.int32), 0)
        kernel[1, 1](narrow, 0)
        return y * 2, narrow.float(), empty

    assert [each.tolist() for each in compiled(function, backend)(floats(5))] == [
        [0, 4, 6, 8, 10],
        [0, 0, 0, 0, 6],
        [0],
    ]


def test_what_was_computed_before_a_launch_has_the_old_values(ints):
    def function(x):
        doubled = x * 2
        copy_ints[1, 4](x, doubled + 1, 4)
        return doubled + x

    assert compiled(function, "inductor")(ints(4)).tolist() == [1, 5, 9, 13]


@both_backends
def test_a_clone_of_an_input_is_not_the_input(backend, ints):
    def function(x):
        y = x.clone()
        x.add_(5)
        pick[1, 1](y, 1, 1)
        pick[1, 1](y, 1, 2)
        return y

    assert_as_eager(function, lambda: [ints(3, 4)], backend)


@both_backends
@pytest.mark.parametrize("dynamic", [False, True])
def test_inputs_that_start_inside_their_storage(backend, dynamic, ints):
    def function(x, z):
        y, old = x.clone(), z.clone()
        pick[1, 1](y, 1, 1)
        for row in 1, -1, 2, -1:
            add_ints[1, 4](z[row], z[row], x[0], 4)
        return y + x, old + z

    assert_as_eager(function, lambda: [ints(5, 4)[2:], ints(5, 4)[1:4]], backend, dynamic=dynamic)


def test_a_backward_pass_leaves_alone_an_input_that_the_forward_pass_wrote(floats):
    def function(x, weight, total):
        axpy[1, 6](1.0, x, total, 6)
        return (x * weight * total.clone()).sum()

    def train(step):
        weight, total = floats(6).requires_grad_(), floats(6)
        for _ in range(2):
            step(floats(6), weight, total).backward()
        return total.tolist(), weight.grad.tolist()

    assert train(torch.compile(function, fullgraph=True)) == train(function)


def test_a_clone_of_an_input_that_was_written_is_not_the_input(floats):
    def function(x, state, places):
        state[places] = x[places]
        axpy[1, 6](1.0, x, state, 6)
        first = state[2:5].clone()
        axpy[1, 6](1.0, x, state, 6)
        return first, state.clone(), state.split(3)[1].clone(), state[1:4]

    def called_twice(step):
        arguments = floats(6), floats(6), floats(2).long()
        return [each.tolist() for each in (*step(*arguments), *step(*arguments))]

    assert called_twice(torch.compile(function, fullgraph=True)) == called_twice(function)


@pytest.mark.parametrize("dynamic", [False, True])
def test_a_saved_view_of_a_written_input_with_gaps_keeps_its_elements(dynamic, floats, ints):
    def function(state, weight):
        pick[1, 1](state, 1, 1)
        return (state.as_strided((2,), (5,), 1) * weight).sum()

    weight = floats(2).requires_grad_()
    torch.compile(function, fullgraph=True, dynamic=dynamic)(ints(3, 5)[:, :3], weight).backward()
    assert weight.grad.tolist() == [1, 1]


def test_a_clone_of_a_strided_view_of_a_written_input_with_gaps_is_not_the_input(ints):
    def function(state):
        pick[1, 1](state, 1, 1)
        rows = state[:2]
        return rows.clone(), rows.as_strided((2,), (5,), 1).clone(), state.as_strided((2, 2), (5, 1), 0)[1].clone()

    def after_an_overwrite(step):
        results = step(state := ints(3, 5)[:, :3])
        state.fill_(-1)
        return [each.tolist() for each in results]

    assert after_an_overwrite(torch.compile(function, fullgraph=True)) == after_an_overwrite(function)


@pytest.mark.parametrize("dynamic", [False, True])
def test_views_of_a_written_input_with_gaps(dynamic, ints):
    def function(x):
        pick[1, 1](x, 1, 1)
        return x.reshape(-1), x[1:, 1], x.t().clone()

    assert_as_eager(function, lambda: [ints(4, 6)[:, ::2]], "inductor", dynamic=dynamic)


def test_inductor_copies_nothing_for_the_usual_outputs(floats):
    def function(x, state):
        fresh, product = torch.empty_like(x), x @ x.T
        for each in fresh, product, state, fresh:
            axpy[1, 4](1.0, x, each, 4)
        return fresh, product

    _, (code,) = run_and_get_code(torch.compile(function, dynamic=True), floats(3, 4), floats(3, 4))
    assert code.count("purecuda.launch.default(") >= 4 and "_fused_" not in code and ".copy_(" not in code


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(24))
def test_random_programs_agree_with_their_eager_runs(seed, ints):
    random, names = Random(seed), {"torch": torch, "add_ints": add_ints, "copy_ints": copy_ints, "pick": pick}
    exec(source := random_program(random), names)
    print(source)
    start, dynamic = random.choice([0, 0, 1]), random.random() < 0.7

    def arguments():
        return [(ints(5 + start, 6) * factor)[start:] if start else ints(5, 6) * factor for factor in (1, 7)]

    with torch.inference_mode(random.random() < 0.3):
        assert_as_eager(names["program"], arguments, "inductor", dynamic=dynamic)


@both_backends
@pytest.mark.parametrize(
    "read",
    [lambda state: state.sin(), lambda state: state.clone(), lambda state: state[:, 1:].T.cos().T.sum(1, keepdim=True)],
    ids=["sin", "clone", "view"],
)
@pytest.mark.parametrize("start", [0, 1])
def test_gradients_come_from_the_values_that_an_input_had_before_a_launch_wrote_it(backend, read, start, floats):
    def function(state, weight):
        before = (read(state) * weight).sum()
        axpy[1, 4](1.0, torch.ones_like(state[0]), state[1], 4)
        return before + (state.exp() * weight).sum()

    def step(function):
        state, weight = (floats(3 + start, 4) / 8)[start:], floats(3, 4).requires_grad_()
        function(state, weight).backward()
        return state, weight.grad

    torch.testing.assert_close(step(compiled(function, backend)), step(function))
