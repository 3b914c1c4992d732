"""Host-side cost of purecuda beside NVIDIA's packages, CuPy, textbook ctypes and two floors."""
