# Written by `python -m codegen`. Change the generator or its rules, not this file.
# By ABI, what to try in order: symbol, symbol for per-thread default streams, and how to adapt the call.
# A function that is not listed has its own name as its symbol.
ENTRIES: dict[object, object] = {
    13: {},
}
# Results that are no status: a string, or the size of a struct.
RETURNED = {
    "nvrtcGetErrorString": "string",
}
HOLD_GIL = ()
