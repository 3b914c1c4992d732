"""Chooses the instance of a kernel template that a launch's arguments ask for."""
