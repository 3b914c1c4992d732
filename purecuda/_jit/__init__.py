"""purecuda.jit: a kernel from its source in one call. It is a thin layer over core."""
