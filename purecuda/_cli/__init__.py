"""The parts of `python -m purecuda`."""
