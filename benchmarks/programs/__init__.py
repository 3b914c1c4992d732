"""Programs that are timed whole. One that takes an argument runs on the package that it names."""
