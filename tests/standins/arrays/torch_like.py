"""The imitation of PyTorch. Memory is reused in the order of the stream that was current when it was allocated."""

import operator
from types import SimpleNamespace

import numpy

from tests.standins.arrays import dlpack, runtime
from tests.standins.arrays import torch_cuda as cuda
from tests.standins.arrays.runtime import HOST, as_shape, same
from tests.standins.arrays.torch_cuda import Device, library, raw_stream

__version__ = "2.11.0"
device = cuda.as_device


class _Named:
    def __init__(self, name):
        self.name = name

    def __repr__(self):
        return f"torch.{self.name}"


class dtype(_Named):
    def __init__(self, name, stored):
        self.name, self.stored, self.itemsize = name, stored, stored.itemsize
        self.is_complex, self.is_floating_point = "complex" in name, "float" in name


_DTYPES = {stored: dtype(name, stored) for name, stored in dlpack.DTYPES.items()}
strided, sparse_coo = _Named("strided"), _Named("sparse_coo")


def __getattr__(name):
    if name not in dlpack.DTYPES:
        raise AttributeError(f"the imitation of torch has no {name}")
    return _DTYPES[dlpack.DTYPES[name]]


class Size(tuple):
    pass


class _Storage:
    def __init__(self, memory, address):
        self._memory, self._address = memory, address

    def data_ptr(self):
        return self._address

    def resize_(self, size):
        assert size == 0, "the imitation only frees"
        self._memory.free()


class Tensor:
    __module__ = "torch"
    layout, requires_grad, is_nested = strided, False, False
    _conj = _neg = _pinned = False

    @classmethod
    def _over(cls, memory, view, device):
        tensor = object.__new__(cls)
        tensor._memory, tensor._view, tensor.device, tensor._changes = memory, view, device, [0]
        return tensor

    @staticmethod
    def _make_wrapper_subclass(kind, size, dtype, device):
        return kind._over(None, numpy.empty(size, dtype.stored), device)

    def _alias(self, view=None, **changes):
        alias = object.__new__(Tensor)
        vars(alias).update(vars(self), _view=self._view if view is None else view, **changes)
        return alias

    dtype = property(lambda self: _DTYPES[self._view.dtype])
    shape = property(lambda self: Size(self._view.shape))
    ndim = property(lambda self: self._view.ndim)
    nbytes = property(lambda self: self._view.nbytes)
    itemsize = property(lambda self: self._view.itemsize)
    is_cuda = property(lambda self: self.device.type == "cuda")
    is_cpu = property(lambda self: self.device.type == "cpu")
    is_sparse = property(lambda self: self.layout is sparse_coo)
    _version = property(lambda self: self._changes[0])

    def data_ptr(self):
        if self.is_sparse:
            raise RuntimeError("Cannot access data pointer of Tensor that doesn't have storage")
        return 0 if self._memory is None else runtime.address_of(self._view)

    def stride(self, dim=None):
        strides = tuple(each // self.itemsize for each in self._view.strides)
        return strides if dim is None else strides[dim]

    def size(self, dim=None):
        return self.shape if dim is None else self.shape[dim]

    def dim(self):
        return self.ndim

    def numel(self):
        return self._view.size

    def element_size(self):
        return self.itemsize

    def get_device(self):
        return self.device.index if self.is_cuda else -1

    def is_contiguous(self):
        return not self.is_sparse and self._view.flags.c_contiguous

    def is_conj(self):
        return self._conj

    def is_neg(self):
        return self._neg

    def is_pinned(self):
        return self._pinned

    def is_complex(self):
        return self.dtype.is_complex

    def is_inference(self):
        return False

    def untyped_storage(self):
        memory = self._memory
        return _Storage(memory, 0 if memory is None else self.data_ptr())

    def record_stream(self, stream):
        if not self.is_cuda:
            raise NotImplementedError("Could not run 'aten::record_stream' with arguments from the 'CPU' backend")
        if isinstance(self._memory, runtime.Block):  # PyTorch passes over memory that is not its allocator's.
            self._memory.users.add((stream.device_index, stream.cuda_stream))

    def requires_grad_(self, requires_grad=True):
        self.requires_grad = requires_grad
        return self

    # Views.

    def __getitem__(self, key):
        return self._alias(runtime.part_of(self._view, key))

    def __len__(self):
        return len(self._view)

    def view(self, *size):
        is_dtype = isinstance(size[0], dtype)
        return self._alias(self._view.view(size[0].stored) if is_dtype else self._view.reshape(*size, copy=False))

    reshape = view

    def t(self):
        return self._alias(self._view.T)

    def detach(self):
        return self._alias(requires_grad=False)

    def conj(self):
        return self._alias(_conj=not self._conj) if self.is_complex() else self

    def to_sparse(self):
        return self._alias(layout=sparse_coo)

    T = property(t)
    real = property(lambda self: self._alias(self._view.real, _conj=False))
    imag = property(lambda self: self._alias(self._view.imag, _conj=False, _neg=self._conj != self._neg))

    # Work.

    def _assign(self, name, function, *operands):
        """Queue `self[...] = function(*operands)`, and wait for it if one end is on the host."""
        tensors = [self, *(each for each in operands if isinstance(each, Tensor))]
        views = [each._view if isinstance(each, Tensor) else each for each in operands]
        flags = [(getattr(each, "_conj", False), getattr(each, "_neg", False)) for each in operands]

        def resolved(*values):
            return function(*(_resolve(value, *flag) for value, flag in zip(values, flags, strict=True)))

        self._changes[0] += 1
        index = next((each.device.index for each in tensors if each.is_cuda), None)
        if index is None:
            runtime.on_host(self._view, writes=True)[...] = resolved(*map(runtime.on_host, views))
            return self
        library.queue(name, resolved, self._view, *views, device=index, stream=raw_stream(index))
        if not all(each.is_cuda for each in tensors):
            cuda.current_stream(index).synchronize()
        return self

    def _result(self, name, function, *operands):
        return empty_like(self)._assign(name, function, self, *operands)

    def fill_(self, value):
        return self._assign("fill_", same, value)

    def zero_(self):
        return self.fill_(0)

    def copy_(self, source):
        return self._assign("copy_", same, source)

    def add_(self, other):
        return self._assign("add_", operator.add, self, other)

    def __add__(self, other):
        return self._result("add", operator.add, other)

    def __mul__(self, other):
        return self._result("mul", operator.mul, other)

    def __setitem__(self, key, value):
        self[key].copy_(value)

    __iadd__ = add_

    def clone(self):
        return self._result("clone", same)

    def contiguous(self):
        return self if self.is_contiguous() else self.clone()

    def resolve_conj(self):
        return self.clone() if self._conj else self

    def resolve_neg(self):
        return self.clone() if self._neg else self

    def sum(self):
        return empty((), dtype=self.dtype, device=self.device)._assign("sum", numpy.sum, self)

    def to(self, target):
        return empty_like(self, **{"dtype" if isinstance(target, dtype) else "device": target}).copy_(self)

    def cuda(self):
        return self if self.is_cuda else self.to("cuda")

    def cpu(self):
        return self.to("cpu") if self.is_cuda else self

    def pin_memory(self):
        return empty(self.shape, dtype=self.dtype, pin_memory=True).copy_(self)

    def numpy(self):
        if self.is_cuda:
            raise TypeError("can't convert a cuda tensor to numpy")
        return runtime.view_at(self.data_ptr(), self.shape, self._view.dtype, self._view.strides, self._memory)

    def tolist(self):
        return self.to("cpu")._view.tolist()

    item = tolist

    # Protocols.

    @property
    def __cuda_array_interface__(self):
        if not self.is_cuda or self.is_sparse:
            raise AttributeError("Can't get __cuda_array_interface__ on this tensor type")
        if self.requires_grad:
            raise RuntimeError("Can't get __cuda_array_interface__ on Variable that requires grad")
        return runtime.array_interface(self._view, version=2) | {"data": (self.data_ptr(), False)}

    def __dlpack_device__(self):
        return (
            (dlpack.CUDA, self.device.index) if self.is_cuda else (dlpack.CUDA_HOST if self._pinned else dlpack.CPU, 0)
        )

    def __dlpack__(self, *, stream=-1, max_version=None, dl_device=None, copy=None):
        """As in PyTorch, a lazy negation is silently lost."""
        if self.requires_grad or self._conj or self.is_sparse:
            raise BufferError("Can't export tensors that require gradient, have the conjugate bit set or are sparse")
        if self.is_cuda and self.device.index != cuda.current_device():
            raise BufferError("Can't export tensors on a different CUDA device index")
        if stream is not None and type(stream) is not int:
            raise TypeError("stream must be an int or None")
        if self.is_cuda and stream == 2:
            raise BufferError("per-thread default stream is not supported")
        assert stream != 0 if self.is_cuda else stream in (None, -1), f"unsupported stream: {stream}"
        if self.is_cuda and stream != -1:
            runtime.order(self.device.index, raw_stream(self.device.index), stream)
        if self._memory is None:
            raise RuntimeError("Cannot access data pointer of Tensor that doesn't have storage")
        place = self.__dlpack_device__() if self.is_cuda else (dlpack.CPU, 0)
        return dlpack.export(self._view, self._memory, place, max_version)


def _resolve(value, conjugated, negated):
    value = numpy.conj(value) if conjugated else value
    return -value if negated else value


class Parameter(Tensor):
    __module__ = "torch.nn.parameter"

    def __init__(self, data, requires_grad=True):
        vars(self).update(vars(data), requires_grad=requires_grad)


def empty(*size, dtype=None, device=None, pin_memory=False, requires_grad=False):
    shape, stored = as_shape(*size), dtype.stored if dtype else "float32"
    if cuda.as_device(device).type == "cuda":
        index = cuda.index_of(device)
        tensor = Tensor._over(*library.allocate(shape, stored, index, raw_stream(index)), Device("cuda", index))
    elif pin_memory:
        tensor = Tensor._over(*library.allocate(shape, stored, HOST, 0), Device("cpu"))
    else:
        array = numpy.empty(shape, stored)
        tensor = Tensor._over(array, array, Device("cpu"))
    tensor._pinned = pin_memory
    return tensor.requires_grad_(requires_grad)


def empty_like(tensor, **options):
    return empty(tensor.shape, **{"dtype": tensor.dtype, "device": tensor.device} | options)


def tensor(data, dtype=None, **options):
    values = numpy.array(data)
    usual = {"f": "float32", "c": "complex64", "i": "int64"}.get(values.dtype.kind, values.dtype)
    made = empty(values.shape, dtype=dtype or _DTYPES[numpy.dtype(usual)], **options)._assign("fill", same, values)
    made._changes[0] = 0
    return made


def _nested_tensor(parts):
    """Like PyTorch's, it holds its parts end to end."""
    return tensor([each for part in parts for each in part.tolist()], device=parts[0].device)._alias(is_nested=True)


def full(size, value, **options):
    return tensor(numpy.full(size, value), **options)


def zeros(*size, **options):
    return full(as_shape(*size), 0.0, **options)


def ones(*size, **options):
    return full(as_shape(*size), 1.0, **options)


def arange(*limits, **options):
    return tensor(numpy.arange(*limits), **options)


def from_dlpack(producer):
    kind, index = producer.__dlpack_device__()
    memory = dlpack.Imported(producer, (raw_stream(index) or 1) if kind == dlpack.CUDA else None)
    if memory.device_type not in (dlpack.CPU, dlpack.CUDA):
        raise BufferError(f"Unsupported device_type: {memory.device_type}")
    return Tensor._over(memory, memory.view, Device("cuda", index) if kind == dlpack.CUDA else Device("cpu"))


def _increment_version(tensors):
    for each in tensors:  # As in PyTorch, a bare tensor is taken for a list of its rows.
        each._changes[0] += 1


def is_grad_enabled():
    return True


def _neg_view(tensor):
    return tensor._alias(_neg=not tensor._neg)


class TensorGuards:
    """Tells whether tensors are like the samples. An extent or a stride of None may be anything."""

    def __init__(self, *samples, dynamic_dims_sizes, dynamic_dims_strides):
        self._expected = list(zip(map(self._kind, samples), dynamic_dims_sizes, dynamic_dims_strides, strict=True))

    @staticmethod
    def _kind(tensor):
        flags = tensor.layout, tensor.requires_grad, tensor._conj, tensor._neg
        return type(tensor), tensor.dtype, tensor.device, tensor.ndim, flags

    def check(self, *tensors):
        if any(getattr(tensor, "is_nested", False) for tensor in tensors):
            raise SystemExit("PyTorch's TensorGuards aborts the process for a nested tensor")
        return len(set(map(id, tensors))) == len(tensors) and all(
            type(tensor) is kind[0]
            and self._kind(tensor) == kind
            and all(map(lambda wanted, got: wanted in (None, got), sizes + strides, tensor.shape + tensor.stride()))
            for tensor, (kind, sizes, strides) in zip(tensors, self._expected, strict=True)
        )


_C = SimpleNamespace(
    _cuda_getCurrentRawStream=raw_stream,
    _increment_version=_increment_version,
    _is_tracing=lambda: False,
    _dynamo=SimpleNamespace(guards=SimpleNamespace(TensorGuards=TensorGuards)),
)
nested = SimpleNamespace(nested_tensor=_nested_tensor)
nn = SimpleNamespace(Parameter=Parameter)
compiler = SimpleNamespace(is_compiling=lambda: False, is_dynamo_compiling=lambda: False)
