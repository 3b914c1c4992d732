"""Where pickles of release 0.1.0 look for this class."""

from purecuda.bindings._libraries.nvml import MissingFunctionError

FunctionNotFoundError = MissingFunctionError
