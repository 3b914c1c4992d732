"""The modules that NVIDIA has removed, which purecuda.compat serves under their old names."""
