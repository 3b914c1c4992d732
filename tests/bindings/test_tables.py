"""The bounded cache and the weak table that every layer uses."""

import _thread
import sys
import weakref
from operator import methodcaller

import pytest

from purecuda._ffi.bounded import store
from purecuda._ffi.weak import living, recall, remember


class Value:
    pass


def test_a_full_cache_drops_its_oldest_entry():
    cache = {}
    for number in range(5):
        assert store(cache, number, -number, 3) == -number
    store(cache, 3, "again", 3)
    assert cache == {2: -2, 3: "again", 4: -4}


def test_the_death_of_a_replaced_value_leaves_the_new_one():
    table = {}
    old, new = remember(table, "key", Value()), Value()
    remember(table, "key", new)
    del old
    assert recall(table, "key") is new and living(table) == [new]
    del new
    assert not table


def drop_during_ctrl_c(holder):
    """`map` makes both calls from C, so the signal is still pending when the value dies."""
    list(map(methodcaller("__call__"), [_thread.interrupt_main, holder.clear]))
    for _ in range(100):  # Python handles signals in loops.
        pass


def test_a_ctrl_c_that_the_standard_weak_dict_loses_gets_through(monkeypatch):
    lost = []
    monkeypatch.setattr(sys, "unraisablehook", lambda unraisable: lost.append(unraisable.exc_type))
    holder, table = [Value()], {}
    remember(table, "key", holder[0])
    with pytest.raises(KeyboardInterrupt):
        drop_during_ctrl_c(holder)
    assert not table and not lost

    holder = [Value()]
    standard = weakref.WeakValueDictionary(key=holder[0])
    drop_during_ctrl_c(holder)
    assert lost == [KeyboardInterrupt] and "key" not in standard
