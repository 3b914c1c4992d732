"""Buffers, the allocations behind them, and one file for each kind of memory resource."""
