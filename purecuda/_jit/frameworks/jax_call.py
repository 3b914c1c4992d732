"""kernel.jax: a launch as an operation of JAX, which returns what the kernel writes."""

from __future__ import annotations

import json
from collections.abc import Callable, Sequence
from functools import cache, lru_cache, partial
from operator import index
from typing import Any

import jax
import numpy

from purecuda._jit.frameworks import xla_ffi
from purecuda._jit.frameworks.calls import Part, as_text, can_be_constant, items_of, launcher, uses_of
from purecuda._jit.tuning.stores import may_write_elsewhere, writes_variables
from purecuda._jit.variables import has_device_variables, kernels_in, users_of_variables, variables_in
from purecuda.bindings import driver
from purecuda.core._base.call import call
from purecuda.core._base.contexts import NativeContext
from purecuda.core._base.text import type_of
from purecuda.core._interop.arrays.description import NO_STREAM, ArrayDescription, Producer
from purecuda.core._interop.dlpack import CUDA
from purecuda.core._interop.element_types import BY_NAME
from purecuda.core._kernel.config import LaunchConfig
from purecuda.core._kernel.parameters import Parameter
from purecuda.core._stream import NativeStream, Stream

TARGET, PLATFORM = "purecuda_launch", "gpu"
# How a buffer of XLA's reaches the kernel: as an array, as its address, or as the number that it holds.
_ARRAY, _ADDRESS, _VALUE = range(3)
_NO_LAUNCH = b"none"
_may_write_elsewhere = lru_cache(maxsize=256)(may_write_elsewhere)


class Brackets:
    """What `kernel.jax` is."""

    def __init__(self, kernel: Any) -> None:
        self._kernel = kernel

    def __getitem__(self, brackets: Any) -> Callable[..., Any]:
        return partial(_apply, self._kernel, brackets)

    def __call__(self, *values: object, **keywords: object) -> None:
        raise TypeError("a kernel needs a grid and a block: call it as kernel.jax[grid, block](...)")

    __iter__ = None  # Or Python would iterate by indexing.


def _apply(kernel: Any, brackets: Any, /, *values: Any, **keywords: Any) -> Any:
    _register()
    shape = _shape_of(kernel, brackets)
    constants = {name: keywords[name] for name in kernel._template_names() if name in keywords}
    for name, value in constants.items():
        if isinstance(value, jax.core.Tracer):
            raise TypeError(f"the keyword {name} is traced, and a template needs a constant: see static_argnames")
    uses, operands = uses_of(kernel, values, keywords), _Operands()
    uses.require_true_const()
    parts = []
    for position, (parameter, value) in enumerate(uses.arguments):
        try:
            parts.append(operands.part(parameter, value))
        except TypeError as error:
            raise TypeError(f"{uses.label(position)}: {error}") from None
    operands.check(uses.instance, parts)
    # A plain kernel has been checked here, so it runs on bare addresses. A tuned kernel needs arrays to choose by.
    is_fixed = kernel._representative()[0] is kernel
    if is_fixed:
        uses.instance[brackets]  # Raises now if the brackets are wrong.
    named = [] if is_fixed else [(name, ("constant", value)) for name, value in constants.items()]
    text = as_text(uses.instance if is_fixed else kernel, shape, parts, named)
    build = uses.instance._code.find(uses.instance._name)[0]
    linked = build.cubin if build.is_linked else b""
    is_ordered, may_write = _variables_of(linked, *uses.code()) if uses.has_variables else (False, False)
    # A __constant__ variable may hold an address that the kernel writes to.
    writes_more = is_ordered or (uses.has_variables and _may_write_elsewhere(*uses.code()))
    if is_ordered:
        operands.inputs.append(dummy := _turn()(writer=uses.name if may_write else ""))
        operands.outputs.append(dummy)
    results = jax.ffi.ffi_call(
        TARGET,
        operands.outputs,
        has_side_effect=writes_more or not operands.outputs,
        vmap_method="sequential",
        input_output_aliases=operands.aliases,
    )(*operands.inputs, launch=json.dumps([text, operands.buffers(is_fixed)]))
    if is_ordered:
        *results, dummy = results
        _turn()(dummy, writer="")
    return tuple(results) if len(results) > 1 else results[0] if results else None


@lru_cache(maxsize=256)
def _variables_of(linked: bytes, ptx: bytes, symbol: str, pointers: tuple[int, ...]) -> tuple[bool, bool]:
    """Whether any kernel of the code may write a __device__ variable, and whether this one may.

    `linked` is the cubin if the code is linked, and else empty.
    """
    variables = variables_in(ptx, b"global")
    if not (variables or (linked and has_device_variables(linked))):
        return False, False
    if writes_variables(ptx, symbol, pointers, variables):
        return True, True
    others = {each.decode() for each in users_of_variables(ptx) & kernels_in(ptx)} - {symbol}
    return bool(linked) or any(writes_variables(ptx, each, (), variables) for each in others), False


@cache
def _turn() -> Callable[..., Any]:
    from purecuda._jit.frameworks.jax_order import turns  # It uses JAX's internals, so other kernels do without it.

    return turns(TARGET, launch=_NO_LAUNCH.decode())


def _shape_of(kernel: Any, brackets: Any) -> Part:
    """The brackets, with XLA's stream in them. That is the first operand."""
    given, place = items_of(kernel, brackets)
    items = [*given, *[None] * (place + 1 - len(given))]
    if items[place] is not None and not (type(items[place]) is int and items[place] == 0):
        raise TypeError(f"under JAX a kernel runs on XLA's stream: pass None for it, and not {type_of(items[place])}")
    return "tuple", [("operand", 0) if at == place else _static(item) for at, item in enumerate(items)]


def _static(item: Any) -> Part:
    if isinstance(item, jax.core.Tracer):
        raise TypeError("the grid, the block and the shared bytes cannot be traced: compute them from shapes")
    if isinstance(item, (tuple, list)):
        return "tuple", [*map(_static, item)]
    if isinstance(item, LaunchConfig):
        return "config", [*map(_static, item._values())]
    return "constant", item if item is None or isinstance(item, (int, float, str)) else index(item)


def _dtype_in_jax(parameter: Parameter, value: Any) -> Any:
    """JAX narrows 64-bit types. A kernel that does not ask for the narrow one would overrun the array."""
    dtype = jax.dtypes.canonicalize_dtype(value.dtype, allow_extended_dtype=True)
    if dtype != value.dtype:
        may_wrap = isinstance(value, numpy.ndarray) and value.dtype.kind in "iu"
        if parameter.element != str(dtype) or (may_wrap and (value.astype(dtype) != value).any()):
            raise TypeError(f"JAX would make {dtype} of its {value.dtype}: set jax_enable_x64, or give another dtype")
    return dtype


class _Operands:
    """The arrays of one call. The launch's operands are the stream, and then one for each of `_uses`."""

    def __init__(self) -> None:
        self.inputs: list[Any] = []
        self.outputs: list[Any] = []
        self.aliases: dict[int, int] = {}
        self._uses: list[tuple[int, bool, int, Any]] = []  # The way, whether it is an output, its index, the value.

    def part(self, parameter: Parameter, value: Any) -> Part:
        takes_array = parameter.kind in ("pointer", "tensor")
        way = _ADDRESS if parameter.kind == "pointer" else _ARRAY if takes_array else _VALUE
        if isinstance(value, jax.ShapeDtypeStruct):
            if not (takes_array and parameter.writes):
                raise TypeError(
                    f"a ShapeDtypeStruct stands for an output, and `{parameter.spelling}` cannot be written"
                )
            if (dtype := _dtype_in_jax(parameter, value)) != value.dtype:
                value = jax.ShapeDtypeStruct(value.shape, dtype)
            self.outputs.append(value)
        elif isinstance(value, jax.Array) or (takes_array and isinstance(value, numpy.ndarray)):
            if isinstance(value, numpy.ndarray):
                _dtype_in_jax(parameter, value)
            self.inputs.append(value := jax.numpy.asarray(value))
            if takes_array and parameter.writes:
                self.aliases[len(self.inputs) - 1] = len(self.outputs)
                self.outputs.append(value)
        elif takes_array and value is not None:
            raise TypeError(f"under JAX it takes an array, a ShapeDtypeStruct or None; got {type_of(value)}")
        elif isinstance(value, (tuple, list)):
            return "tuple", [self.part(parameter, each) for each in value]
        elif can_be_constant(value):
            return "constant", value
        else:
            raise TypeError(f"under JAX it takes a number, a tuple of numbers or a struct; got {type_of(value)}")
        if str(value.dtype) not in BY_NAME:
            raise TypeError(f"a kernel cannot take an array of {value.dtype}")
        is_output = takes_array and parameter.writes
        self._uses.append((way, is_output, len(self.outputs if is_output else self.inputs) - 1, value))
        return "operand", len(self._uses)

    def buffers(self, with_addresses: bool) -> list[tuple[int, int, str, list[int]]]:
        """For each operand: the way, its place among XLA's operands and then results, its dtype and its shape."""
        return [
            (
                _ARRAY if way == _ADDRESS and not with_addresses else way,
                len(self.inputs) * is_output + place,
                str(value.dtype),
                [*map(index, value.shape)],
            )
            for way, is_output, place, value in self._uses
        ]

    def check(self, instance: Any, parts: Sequence[Part]) -> None:
        """A grid of 0 checks the arguments and launches nothing, so a mistake is raised at the line that made it."""
        device_id = jax.local_devices(backend=PLATFORM)[0].local_hardware_id or 0
        samples = [
            numpy.ones(shape, dtype)[()] if way == _VALUE else _XlaArray(0, dtype, shape, device_id, NO_STREAM)
            for way, _, dtype, shape in self.buffers(with_addresses=False)
        ]
        launcher(as_text(instance, _static((0, 1)), parts, ()))([None, *samples])


class _XlaArray(ArrayDescription):
    """XLA's buffers are dense and in C order, since the call asks for no other layout."""

    __slots__ = ()

    def __init__(self, address: int, dtype: str, shape: Sequence[int], device_id: int, producer: Producer) -> None:
        self._element = element = BY_NAME[dtype]
        self._ptr, self._itemsize, self._shape, self._strides = address, element[1] // 8, tuple(shape), None
        self._device_type, self._device_id, self._home_device = CUDA, device_id, device_id
        self._readonly, self._producer, self._source, self._keeps = False, producer, None, None


class _XlaStream(Producer):
    """XLA writes and frees a call's buffers in the order of the call's stream, so nothing need wait or be held."""

    def __init__(self, stream: NativeStream) -> None:
        self._stream = stream

    @property
    def _frees_in_order(self) -> bool:
        return True

    def _streams(self, array: ArrayDescription, context: NativeContext, every: bool) -> Sequence[NativeStream]:
        return (self._stream,)


@lru_cache(maxsize=4096)
def _decoded(attribute: bytes) -> tuple[Callable[[Sequence[Any]], None], list[Any]]:
    text, buffers = json.loads(attribute)
    return launcher(text), buffers


def _run(attribute: bytes, stream_address: int, addresses: list[int]) -> None:
    if attribute == _NO_LAUNCH:
        return
    launch, buffers = _decoded(attribute)
    stream = Stream.from_handle(stream_address)
    operands: list[Any] = [stream]
    for way, place, dtype, shape in buffers:
        if way == _ADDRESS:
            operands.append(addresses[place])
        elif way == _ARRAY:
            native = stream._open()._pinned()
            operands.append(_XlaArray(addresses[place], dtype, shape, native._context._device_id, _XlaStream(native)))
        else:
            operands.append(_fetch(addresses[place], dtype, shape, stream))
    launch(operands)


def _fetch(address: int, dtype: str, shape: Sequence[int], stream: Stream) -> Any:
    """A traced number is on the GPU, and a launch needs it on the host."""
    value = numpy.empty(shape, dtype)
    with stream._open()._pinned()._context._current():
        call(driver.cuMemcpyDtoHAsync, value.ctypes.data, address, value.nbytes, stream.handle)
    stream.sync()
    return value[()]


@cache
def _register() -> object:
    """Gives the C function, which the cache keeps alive."""
    function = xla_ffi.handler(xla_ffi.version_in(jax.ffi.include_dir()), _run)
    jax.local_devices(backend=PLATFORM)  # It raises if this JAX cannot use a GPU.
    jax.ffi.register_ffi_target(TARGET, jax.ffi.pycapsule(function), platform=PLATFORM.replace("gpu", "CUDA"))
    return function
