"""The ctypes layer under the bindings. It knows no CUDA function."""
