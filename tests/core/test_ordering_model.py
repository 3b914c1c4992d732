"""Random programs that mix libraries, streams, parts, temporaries and captures. No access may be unordered.

A program orders only what the manual leaves to its author: later use of an array after work on a given stream, a
change of a library's current stream, and the launch of a graph.
"""

import random
from dataclasses import dataclass, field

import numpy as np
import pytest

from tests.core.jitted import jit
from tests.core.kernels import ADD_INTS, kernel, slow_work
from tests.core.sources import KINDS, captured, new_source, wait
from tests.core.subject import core

pytestmark = [pytest.mark.ours, pytest.mark.usefixtures("device")]

WIDTH, STEPS = 4, 120


@dataclass(eq=False)
class Held:
    """An array of two halves, and what it must hold once all work is done."""

    source: object
    array: object
    expected: np.ndarray
    used_on: set = field(default_factory=set)  # Other streams, which its own does not yet follow.

    def catch_up(self):
        while self.used_on:
            wait(self.source.address, self.used_on.pop())


@dataclass
class Operand:
    array: object
    expected: np.ndarray
    held: Held | None = None  # None for a temporary.


class Program:
    def __init__(self, seed, request, standin):
        self.random, self.standin = random.Random(seed), standin
        self.sources = {kind: new_source(kind, request) for kind in KINDS}
        self.torch, self.cupy, self.jax = map(request.getfixturevalue, ("torch", "cupy", "jax"))
        self.streams = [core.Device().create_stream() for _ in range(2)]
        self.streams.append(self.random.choice([core.LEGACY_DEFAULT_STREAM, core.PER_THREAD_DEFAULT_STREAM]))
        self.torch_streams = [self.sources["torch"].stream, self.torch.cuda.default_stream(), self.torch.cuda.Stream()]
        self.held = [self.new(source) for source in self.sources.values() for _ in range(2)]
        self.add = jit(ADD_INTS)

    def new(self, source):
        value = self.random.randrange(1000)
        return Held(source, source.full(value, 2 * WIDTH), np.full(2 * WIDTH, value, np.int32))

    def pick(self, kinds=KINDS):
        sources = [self.sources[kind] for kind in kinds]
        held = self.random.choice([each for each in self.held if any(each.source is source for source in sources)])
        held.catch_up()
        return held

    def output(self, kinds=KINDS):
        held, start = self.pick(kinds), self.random.choice([0, WIDTH])
        return Operand(held.source.part(held.array, start, WIDTH), held.expected[start : start + WIDTH], held)

    def input(self, kinds=KINDS):
        luck, value = self.random.random(), self.random.randrange(1000)
        if luck < 0.6:
            return self.output(kinds)
        if luck < 0.7:
            return Operand(self.jax.numpy.ones(WIDTH, "int32") * value, np.full(WIDTH, value, np.int32))
        return Operand(self.sources[self.random.choice(kinds)].full(value), np.full(WIDTH, value, np.int32))

    def operands(self, kinds=KINDS):
        return self.output(kinds), self.input(kinds), self.input(kinds)

    def added(self, out, a, b, on=None):
        out.expected[:] = a.expected + b.expected
        for operand in out, a, b:
            if operand.held and on is not None:
                operand.held.used_on.add(on)

    def check(self, held):
        held.catch_up()
        assert held.source.read(held.array) == held.expected.tolist()

    # The steps.

    def launch(self):
        out, a, b = self.operands()
        self.add[1, WIDTH](out.array, a.array, b.array, WIDTH)
        self.added(out, a, b)

    def launch_on_a_stream(self):
        (out, a, b), stream = self.operands(), self.random.choice([*self.streams, self.sources["buffer"].stream])
        self.add[1, WIDTH, stream](out.array, a.array, b.array, WIDTH)
        self.added(out, a, b, on=int(stream.handle))

    def launch_with_core(self):
        (out, a, b), stream = self.operands(["interface", "torch", "cupy"]), self.random.choice(self.streams)
        config = core.LaunchConfig(grid=1, block=WIDTH)
        core.launch(stream, config, kernel("add_ints"), out.array, a.array, b.array, np.int32(WIDTH))
        self.added(out, a, b, on=int(stream.handle))

    def copy_in(self):
        out, x = self.output(["buffer", "part"]), self.input(["interface", "torch", "cupy"])
        out.array.copy_from(x.array, stream=out.held.source.stream)
        self.added(out, x, Operand(None, 0), on=out.held.source.address)

    def copy_out(self):
        out, x = self.output(["interface", "torch", "cupy"]), self.output(["buffer", "part"])
        x.array.copy_to(out.array, stream=x.held.source.stream)
        self.added(out, x, Operand(None, 0), on=x.held.source.address)

    def export(self):
        name = self.random.choice(["torch", "cupy"])
        out, x, library = self.output([name]), self.output(["buffer", "part"]), getattr(self, name)
        out.array[:] = library.from_dlpack(x.array).view(library.int32)
        self.added(out, x, Operand(None, 0), on=out.held.source.address)
        if self.random.random() < 0.5:
            self.replace(x.held)

    def capture(self):
        (out, a, b), stream = (self.output() for _ in range(3)), self.random.choice(self.streams)
        mode = self.random.choice(["global", "relaxed"])
        graph = captured(lambda builder: self.add[1, WIDTH, builder](out.array, a.array, b.array, WIDTH), mode)
        for operand in out, a, b:
            wait(int(stream.handle), operand.held.source.address)
        graph.launch(stream)
        self.added(out, a, b, on=int(stream.handle))

    def capture_with_torch(self):
        operands, graph = [self.output(["torch"]), self.output(), self.output()], self.torch.cuda.CUDAGraph()
        self.random.shuffle(operands)
        with self.torch.cuda.graph(graph):
            self.add[1, WIDTH](*(operand.array for operand in operands), WIDTH)
        graph.replay()
        self.added(*operands, on=self.sources["torch"].address)
        for operand in operands:  # PyTorch's graph keeps nothing alive.
            operand.held.catch_up()

    def fill(self):
        held, value = self.pick(), self.random.randrange(1000)
        held.source.fill(held.array, value)
        held.expected[:] = value

    def replace(self, held=None):
        """Drop an array whatever is pending on it, and make another, which may get its memory."""
        index = self.held.index(held) if held else self.random.randrange(len(self.held))
        source, self.held[index].array = self.held[index].source, None
        self.held[index] = self.new(source)

    def change_stream(self):
        source = self.sources[self.random.choice(["torch", "cupy"])]
        old, old_address = source.stream, source.address
        for held in self.held:  # The old stream may be destroyed.
            if old_address in held.used_on:
                held.used_on.remove(old_address)
                wait(held.source.address, old_address)
        if source is self.sources["torch"]:
            source.use(self.random.choice(self.torch_streams))
        else:
            source.use(self.cupy.cuda.Stream(non_blocking=self.random.random() < 0.7))
        wait(source.address, old_address)
        del old

    def delay(self):
        addresses = [source.address for source in self.sources.values()] + [int(each.handle) for each in self.streams]
        slow_work(self.random.choice(addresses), 3)

    def let_time_pass(self):
        if self.standin:
            self.standin.finish()

    def read(self):
        self.check(self.pick())

    def run(self):
        often = [self.launch, self.launch_on_a_stream, self.fill, self.replace, self.delay]
        sometimes = [self.launch_with_core, self.copy_in, self.copy_out, self.export]
        seldom = [self.capture, self.capture_with_torch, self.change_stream, self.let_time_pass, self.read]
        for step in self.random.choices(often * 6 + sometimes * 3 + seldom, k=STEPS):
            print(step.__name__)  # Pytest shows the program if it fails.
            step()
            assert not self.standin or self.standin.take_faults() == []
        for held in self.held:
            self.check(held)


@pytest.mark.parametrize("seed", [*range(8), *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(8, 100))])
def test_a_random_program(request, seed):
    standin = None if request.config.getoption("--gpu") else request.getfixturevalue("standin")
    if standin:
        standin.keep_unfinished(seed % 2 == 0)
    Program(seed, request, standin).run()
