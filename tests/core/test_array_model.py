"""Seeded programs over Arrays and NumPy's arrays, on every kind of stream, with no sync() anywhere."""

import random

import numpy as np
import pytest

import purecuda
from tests.core.jitted import jit
from tests.core.kernels import ADD_INTS, slow_work
from tests.core.subject import call, core, driver

pytestmark = pytest.mark.ours

SEEDS = [*range(4), *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(4, 100))]


class Variable:
    def __init__(self, array, value):
        self.array, self.value = array, value
        self.stream = None  # The given stream that last used it. A launch on another one would be free to race.

    def read(self):
        return np.asarray(self.array).tolist()


@pytest.mark.parametrize("seed", SEEDS)
def test_values_are_right_and_nothing_races(device, torch, seed):
    chance, add = random.Random(seed), jit(ADD_INTS)
    raw = [int(call(driver.cuStreamCreate, 1)) for _ in range(chance.choice([2, 20]))]
    streams = [None, None, device.create_stream(), torch.cuda.Stream(), core.PER_THREAD_DEFAULT_STREAM]

    def fresh():
        host = np.full(4, value := chance.randrange(1, 100), "i4")
        return Variable(host if chance.random() < 0.2 else purecuda.to_device(host), value)

    variables = [fresh() for _ in range(6)]
    for _ in range(120):
        step, index = chance.random(), chance.randrange(len(variables))
        variable = variables[index]
        if step < 0.65:
            stream = chance.choice(raw if chance.random() < 0.4 else streams)
            free = [each for each in variables if stream is None or each.stream in (None, stream)] or [fresh()]
            out, a, b = chance.choices(free, k=3)
            slow_work(stream or device.default_stream, 1)
            add[1, 4, stream](out.array, a.array, b.array, 4)
            out.value, out.stream, a.stream, b.stream = (a.value + b.value) % 2**32, stream, stream, stream
        elif step < 0.75:
            variables[index] = fresh()
        elif step < 0.85:
            variables[index - 1] = Variable(purecuda.to_device(variable.array), variable.value)
        else:
            assert [number % 2**32 for number in variable.read()] == [variable.value] * 4
    for address in raw:
        call(driver.cuStreamDestroy, address)
    for variable in variables:
        assert [number % 2**32 for number in variable.read()] == [variable.value] * 4
