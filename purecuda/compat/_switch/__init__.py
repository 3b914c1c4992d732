"""Puts stand-in packages in the place of NVIDIA's two in one environment, and puts NVIDIA's back."""


class Refusal(Exception):
    """The environment cannot be switched safely. Nothing has been changed."""
