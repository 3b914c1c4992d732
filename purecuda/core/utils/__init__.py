"""Views of other libraries' arrays."""

from purecuda.core.utils._decorator import args_viewable_as_strided_memory
from purecuda.core.utils._view import StridedMemoryView

__all__ = ["StridedMemoryView", "args_viewable_as_strided_memory"]
