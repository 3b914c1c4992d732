# Written by `python -m codegen`. Change the generator or its rules, not this file.
FUNCTIONS = {
    "_generated.nvfatbin.functions": """
        get_error_string
        create
        destroy
        add_ptx
        add_cubin
        add_ltoir
        add_index
        add_reloc
        add_tile_ir
        size
        get
        version
    """,
    "_generated.nvfatbin.errors": """
        nvFatbinError
    """,
}
CONSTANTS: dict[object, object] = {}
TYPES = """
    Result
"""
