"""What the generator cannot write: irregular calls, and the helpers that generated wrappers use."""
