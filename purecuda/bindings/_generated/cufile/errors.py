# Written by `python -m codegen`. Change the generator or its rules, not this file.
from purecuda.bindings._support.cufile import cuFileError as cuFileError
