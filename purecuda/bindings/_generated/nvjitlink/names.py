# Written by `python -m codegen`. Change the generator or its rules, not this file.
FUNCTIONS = {
    "_generated.nvjitlink.functions": """
        create
        destroy
        add_data
        add_file
        complete
        get_linked_cubin_size
        get_linked_cubin
        get_linked_ptx_size
        get_linked_ptx
        get_linked_ltoir_size
        get_linked_ltoir
        get_error_log_size
        get_error_log
        get_info_log_size
        get_info_log
        version
    """,
    "_generated.nvjitlink.errors": """
        nvJitLinkError
    """,
}
CONSTANTS: dict[object, object] = {}
TYPES = """
    InputType
    Result
"""
