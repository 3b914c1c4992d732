"""Tools that document or validate a class ask for its type hints."""

import importlib
import typing

import pytest


@pytest.mark.parametrize("name", ["driver", "nvml", "nvjitlink"])
def test_classes_have_no_hints_about_private_members(name):
    module = importlib.import_module(f"purecuda.bindings.{name}")
    classes = [each for member in dir(module) if isinstance(each := getattr(module, member), type)]
    assert classes
    assert [hint for each in classes for hint in typing.get_type_hints(each) if hint.startswith("_")] == []
