"""What every calling convention plans alike: which functions there are, and the role of each parameter."""
