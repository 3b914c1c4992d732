# Written by `python -m codegen`. Change the generator or its rules, not this file.
# Base, storage, whether it is local to the process, then its kind and the other kinds that it accepts.
HANDLES = {
    "nvrtcProgram": ("Opaque", "uint64", True, "_nvrtcProgram"),
}
# Result, parameters, and what C is given when the Python callable raises.
CALLBACKS: dict[object, object] = {}
