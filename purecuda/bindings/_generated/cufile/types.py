# Written by `python -m codegen`. Change the generator or its rules, not this file.
from purecuda.bindings._support.records.registry import RecordRegistry

__getattr__ = RecordRegistry(globals(), "purecuda.bindings.cufile")
