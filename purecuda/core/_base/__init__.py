"""What all of core stands on: the checked call, the hot set, ownership and argument checks."""
