"""Launches inside the programs that PyTorch and JAX trace and compile."""
