"""Other libraries' arrays: DLPack, the array interfaces and element types."""
