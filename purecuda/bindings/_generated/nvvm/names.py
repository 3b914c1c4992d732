# Written by `python -m codegen`. Change the generator or its rules, not this file.
FUNCTIONS = {
    "_generated.nvvm.functions": """
        get_error_string
        version
        ir_version
        llvm_version
        create_program
        destroy_program
        add_module_to_program
        lazy_add_module_to_program
        compile_program
        verify_program
        get_compiled_result_size
        get_compiled_result
        get_program_log_size
        get_program_log
    """,
    "_generated.nvvm.errors": """
        nvvmError
    """,
}
CONSTANTS: dict[object, object] = {}
TYPES = """
    Result
"""
