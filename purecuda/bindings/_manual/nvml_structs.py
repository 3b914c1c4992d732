"""Where pickles of release 0.1.0 look for these classes."""

from purecuda.bindings._support import items, scalar_arrays

Items, _OneInt, _OneFloat = items.Items, scalar_arrays.OneInt, scalar_arrays.OneFloat
