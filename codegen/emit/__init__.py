"""What every calling convention prints alike: tables, sections of wrappers, and the report."""
