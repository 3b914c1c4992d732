"""Small helpers around the bindings: PTX versions, native handles, and checks of the driver and of NVVM."""

from purecuda.bindings.utils._environment import envvar_bool, warn_if_cuda_major_version_mismatch
from purecuda.bindings.utils._handles import get_cuda_native_handle
from purecuda.bindings.utils._nvvm import check_nvvm_compiler_options
from purecuda.bindings.utils._ptx import get_minimal_required_cuda_ver_from_ptx_ver, get_ptx_ver

__all__ = [
    "check_nvvm_compiler_options",
    "envvar_bool",
    "get_cuda_native_handle",
    "get_minimal_required_cuda_ver_from_ptx_ver",
    "get_ptx_ver",
    "warn_if_cuda_major_version_mismatch",
]
