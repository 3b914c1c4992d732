"""Lets the stand-in driver take PyTorch's CPU tensors for those of device 0. Its device memory is the host's anyway."""

from purecuda.core._interop.arrays.pytorch import PyTorch
from purecuda.core._interop.arrays.readers import _library
from purecuda.core._interop.dlpack import CUDA


def take_for_device_memory(set_attribute=setattr):
    library, read = _library("torch"), PyTorch.read

    def read_as_cuda(self, into, tensor):
        read(self, into, tensor)
        into._device_type, into._producer, into._device_id, into._home_device = CUDA, self, 0, 0
        return True

    set_attribute(PyTorch, "read", read_as_cuda)
    set_attribute(PyTorch, "shortcut", lambda *given: None)
    set_attribute(library, "current_stream", lambda device_id: 0)
