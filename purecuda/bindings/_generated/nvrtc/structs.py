# Written by `python -m codegen`. Change the generator or its rules, not this file.

# Size, alignment, and each field's name, offset and kind.
STRUCTS = {
    "nvrtcBundledHeadersInfo": (
        40,
        8,
        (
            ("available", 0, "int32"),
            ("compressedSize", 8, "uint64"),
            ("uncompressedSize", 16, "uint64"),
            ("cudaVersionMajor", 24, "int32"),
            ("cudaVersionMinor", 28, "int32"),
            ("numFiles", 32, "uint32"),
        ),
    ),
}
EXTRAS: dict[object, object] = {}
# By the major version of the loaded library: size and fields.
OLDER_LAYOUTS: dict[object, object] = {}
# The version that brought a field, and what it reads as with an older one.
NEWER_FIELDS: dict[object, object] = {}
TYPEDEFS: dict[object, object] = {}
ALIASES: dict[object, object] = {}
