"""Writes the bindings and their stubs from NVIDIA's headers: parse, model, rules, plan, emit."""
