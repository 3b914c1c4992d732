# Written by `python -m codegen`. Change the generator or its rules, not this file.
RENAMED = {
    13: "",
}
# The symbols to try in order, where there is more to try than the function's name.
ADAPTED: dict[object, object] = {
    13: {},
}
# Results that are no C int.
RETURNED = {
    "nvFatbinGetErrorString": "string",
}
