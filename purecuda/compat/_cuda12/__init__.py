"""The names and argument forms of CUDA 12, which the alias serves."""
