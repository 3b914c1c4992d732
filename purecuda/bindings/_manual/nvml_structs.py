"""Where pickles of release 0.1.0 look for these classes."""

from purecuda.bindings._support import items

Items, _OneInt, _OneFloat = items.Items, items.OneInt, items.OneFloat
