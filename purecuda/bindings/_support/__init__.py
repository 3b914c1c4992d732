"""What generated code calls to convert, check and keep arguments."""
