"""PURECUDA_CHECK: a launch is waited for, a fault names its kernel and line, and a Tensor checks its indices."""

import re
import sys

import numpy as np
import pytest

import purecuda
from purecuda._ffi import process
from purecuda.core._base import hot
from tests.core.jitted import AXPY, forget_builds, jit
from tests.core.kernels import SPIN_FOR, compiled
from tests.core.sources import captured, is_busy
from tests.core.subject import core, driver, upload
from tests.core.tensors import HEADER
from tests.support import run_python

pytestmark = [pytest.mark.ours, pytest.mark.usefixtures("device")]

PICK = f'{HEADER}extern "C" __global__ void pick(purecuda::Tensor<int, 2> x, int i, int j) {{ x(i, j) = 1; }}'
ONE = core.LaunchConfig(grid=1, block=1)


@pytest.fixture
def checking(monkeypatch):
    forget_builds()
    monkeypatch.setattr(process, "is_checking", True)
    yield
    forget_builds()


def next_line():
    frame = sys._getframe(1)
    return re.escape(f"{frame.f_code.co_filename}:{frame.f_lineno + 1}")


def test_every_way_to_launch_waits(checking, stream):
    kernel, time = compiled(SPIN_FOR + " ").get_kernel("spin_for"), np.uint32(20_000_000)
    bound = kernel.bind(stream, ONE, time)
    graph = captured(lambda builder: core.launch(builder, ONE, kernel, time), "global")
    for launch in 2 * [
        lambda: jit(SPIN_FOR)[1, 1, stream](time),
        lambda: core.launch(stream, ONE, kernel, time),
        bound,
        lambda: graph.launch(stream),
    ]:
        launch()
        assert not is_busy(stream.handle)


@pytest.mark.parametrize(("i", "j", "fault"), [(3, 0, "3 .* axis 0 of size 3"), (0, -1, "-1 .* axis 1 of size 2")])
def test_a_bad_index_is_named_and_the_context_survives(checking, torch, i, j, fault):
    whole = torch.zeros((4, 5), dtype=torch.int32, device="cuda")
    for _ in range(2):
        with pytest.raises(IndexError) as caught:
            line = next_line()
            jit(PICK)[1, 1](whole[:2, :3].T, i, j)
        caught.match(rf"argument 1 \(x\) of pick: index {fault}, in thread \(0, 0, 0\) of block \(0, 0, 0\).*{line}")
        jit(PICK)[1, 1](whole[:2, :3].T, 2, 1)
    assert np.argwhere(whole.tolist()).tolist() == [[1, 2]]


def test_core_checks_a_kernel_that_was_compiled_for_it(checking, cupy, stream):
    kernel, x = compiled(PICK, define_macro="PURECUDA_CHECK").get_kernel("pick"), cupy.zeros((2, 2), "int32")
    for launch in kernel.bind(stream, ONE, x, 0, 2), lambda: core.launch(stream, ONE, kernel, x, 0, 2):
        with pytest.raises(IndexError, match="index 2 is out of range for axis 1"):
            launch()


def test_reports_are_reused(checking, standin, cupy):
    x = cupy.zeros((2, 2), "int32")
    jit(PICK)[1, 1](x, 0, 0)
    with standin.logged_calls() as names:
        jit(PICK)[1, 1](x, 0, 0)
    assert "cuLaunchKernelEx" in names and not any(name.startswith("cuMemAlloc") for name in names)


def test_a_fault_is_laid_on_the_right_work(checking, standin, stream, monkeypatch):
    memory, fault, launch = upload(bytes(4), stream), driver.CUresult.CUDA_ERROR_ILLEGAL_ADDRESS, hot.cuLaunchKernelEx
    jit(AXPY)[1, 1, stream](1, memory, memory, 1)
    standin.fail("cuStreamSynchronize", fault)
    with pytest.raises(purecuda.CUDAError, match=r"earlier work.*before axpy was launched"):
        jit(AXPY)[1, 1, stream](1, memory, memory, 1)
    monkeypatch.setattr(
        hot, "cuLaunchKernelEx", lambda *all: standin.fail("cuStreamSynchronize", fault) or launch(*all)
    )
    with pytest.raises(purecuda.CUDAError) as caught:
        line = next_line()
        jit(AXPY)[1, 1, stream](1, memory, memory, 1)
    assert caught.match(f"while axpy ran, which was launched at {line}") and caught.value.status == fault
    stream.sync()


def test_a_captured_launch_is_not_waited_for(checking, cupy, stream):
    x = cupy.zeros((2, 2), "int32")
    jit(PICK)[1, 1](x, 0, 0)
    captured(lambda builder: jit(PICK)[1, 1, builder](x, 1, 1), "global").launch(stream)
    assert x.tolist() == [[1, 0], [0, 1]]


def test_only_checked_code_has_lines_and_checks_and_none_of_it_is_saved(monkeypatch, tmp_path):
    forget_builds()
    plain = jit(PICK).ptx
    monkeypatch.setattr(process, "is_checking", True)
    forget_builds()
    checked = jit(PICK)
    forget_builds()
    assert [(".loc" in ptx.replace(".local", ""), "out_of_range" in ptx) for ptx in (plain, checked.ptx)] == [
        (False, False),
        (True, True),
    ]
    checked.save(tmp_path / "k")
    assert purecuda.load(tmp_path / "k").ptx == plain


PROGRAM = f"""
import sys, numpy, purecuda
from purecuda import core
core.Device().set_current()
stream = core.Device().create_stream()
x = core.utils.StridedMemoryView.from_buffer(core.Device().allocate(64, stream=stream), (2, 2), dtype=numpy.dtype("i4"))
try:
    purecuda.jit({PICK!r}, cache=False)[1, 1](x, 2, 0)
except IndexError as error:
    print(error)
print("purecuda.core._kernel.checking" in sys.modules, sys.argv[1:])
"""


@pytest.mark.parametrize(
    ("command", "variable", "is_on"),
    [
        (["-m", "purecuda", "run", "--check"], None, True),
        pytest.param(["-m", "purecuda", "run", "--trace", "--check"], "0", True, marks=pytest.mark.slow),
        ([], "1", True),
        ([], "off", False),
    ],
)
def test_the_variable_and_the_option(command, variable, is_on):
    output = run_python(args=[*command, "-c", PROGRAM, "--check"], env={"PURECUDA_CHECK": variable}).stdout
    assert output.endswith(f"{is_on} ['--check']\n")
    assert ("index 2 is out of range for axis 0 of size 2" in output) == ("<string>:8" in output) == is_on


@pytest.mark.gpu
def test_the_thread_that_went_astray_is_named_and_nothing_else_is_written(checking, torch):
    kernel = jit(f"""{HEADER}
    template <class T> __global__ void fill(Tensor<const T, 1> values, Tensor<T, 3> out) {{
        int i = threadIdx.x == 5 && threadIdx.y == 2 && blockIdx.y == 7 ? 1 << 30 : 0;
        out[1][i][1] = values[0];
    }}""")
    out, values = torch.zeros(2, 3, 2, device="cuda"), torch.ones(1, device="cuda")
    place = r"in thread \(5, 2, 0\) of block \(0, 7, 0\)"
    with pytest.raises(IndexError, match=rf"2 \(out\) of fill<float>: index 1073741824 .* axis 1 of size 3, {place}"):
        kernel[(1, 9), (32, 4)](values, out)
    assert out.nonzero().tolist() == [[1, 0, 1]]
    with pytest.raises(IndexError, match=r"\(values\).*index 0 .* size 0"):
        kernel[100_000, 256](values[:0], out)


@pytest.mark.gpu
@pytest.mark.parametrize("command", [[], ["-m", "purecuda", "run", "--check"]], ids=["variable", "option"])
def test_a_real_fault_names_its_kernel_and_line(command):
    program = """import purecuda
purecuda.jit("__global__ void fine() {}")[1, 1]()
purecuda.jit("__global__ void wild(int *x) { *x = 1; }")[1, 1](None)
print("went on")"""
    result = run_python(args=[*command, "-c", program], env={"PURECUDA_CHECK": "1"}, check=False)
    assert re.search("(?s)ILLEGAL_ADDRESS.*wild.*launched at <string>:3", result.stderr) and not result.stdout


@pytest.mark.gpu
def test_a_bad_index_in_a_graph_is_an_assertion():
    program = PROGRAM.replace("[1, 1]", "[1, 1, (builder := core.Device().create_graph_builder().begin_building())]")
    program += "builder.end_building().complete().launch(stream)"
    errors = run_python(program, env={"PURECUDA_CHECK": "1"}, check=False).stderr
    assert "purecuda::Tensor is out of range" in errors and re.search("(?s)CUDA_ERROR_ASSERT.*a graph ran", errors)
