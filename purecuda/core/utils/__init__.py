"""Views of other libraries' arrays, batches of copies and prefetches, and the program cache."""

from purecuda._ffi.lazy import serve as _serve

_HOMES = {
    "core.utils._decorator": "args_viewable_as_strided_memory",
    "core.utils._view": "StridedMemoryView",
    "core._memory.copy_batch": "copy_batch",
    "core._memory.copy_options": "CopyOptions MemcpyOverlapMode MemcpySrcAccessOrder",
    "core._memory.managed_batch": "discard_batch discard_prefetch_batch prefetch_batch",
    "core._compile.cache": "InMemoryProgramCache ProgramCacheResource",
    "core._compile.cache_key": "make_program_cache_key",
    "core._compile.disk_cache": "FileStreamProgramCache",
}

__all__ = [
    "CopyOptions",
    "FileStreamProgramCache",
    "InMemoryProgramCache",
    "MemcpyOverlapMode",
    "MemcpySrcAccessOrder",
    "ProgramCacheResource",
    "StridedMemoryView",
    "args_viewable_as_strided_memory",
    "copy_batch",
    "discard_batch",
    "discard_prefetch_batch",
    "make_program_cache_key",
    "prefetch_batch",
]

TYPE_CHECKING = False
if TYPE_CHECKING:
    from purecuda.core._compile.cache import InMemoryProgramCache, ProgramCacheResource
    from purecuda.core._compile.cache_key import make_program_cache_key
    from purecuda.core._compile.disk_cache import FileStreamProgramCache
    from purecuda.core._memory.copy_batch import copy_batch
    from purecuda.core._memory.copy_options import CopyOptions, MemcpyOverlapMode, MemcpySrcAccessOrder
    from purecuda.core._memory.managed_batch import discard_batch, discard_prefetch_batch, prefetch_batch
    from purecuda.core.utils._decorator import args_viewable_as_strided_memory
    from purecuda.core.utils._view import StridedMemoryView
else:
    _serve(globals(), _HOMES)
