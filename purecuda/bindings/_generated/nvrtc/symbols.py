# Written by `python -m codegen`. Change the generator or its rules, not this file.
# By ABI, a function's symbol and its symbol for per-thread default streams, where they are not its name.
RENAMED = {
    13: """
    """,
}
# By ABI, what to try in order for the rest: those two symbols, and how to adapt the call.
ADAPTED: dict[object, object] = {
    13: {},
}
# Results that are no status: a string, or the size of a struct.
RETURNED = {
    "nvrtcGetErrorString": "string",
}
# The driver's call that serves each of these where the library lacks it.
TWINS: dict[object, object] = {}
