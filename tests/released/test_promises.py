"""What a release offered keeps working, and what it pickled still opens."""

import json

import pytest

from tests.released.record import HERE, standins
from tests.released.surface import describe, describe_class
from tests.support import WINDOWS, run_python

RELEASES = sorted(path.parent for path in HERE.glob("*/names.json"))
each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)


def accepts_every_call(now, then):
    """Whether parameters `now` take all that `then` took, to the same effect."""
    if now is None:
        return False
    if "*args" in now and "**kwargs" in now:
        return True
    new = {each.lstrip("/^").partition("=")[0]: each for each in now}
    for index, old in enumerate(then):
        name, _, default = old.lstrip("/^").partition("=")
        if old[0] == "/":
            name = next(iter(list(new)[index:]), None)
        if name not in new or (old[0] not in "^*" and (new[name][0] == "^" or list(new).index(name) != index)):
            return False
        if (old[0] != "/" and new[name][0] == "/") or (default and new[name].partition("=")[2] != default):
            return False
        new[name] = "*"
    return all("=" in each or each[0] == "*" for each in new.values())


def breaks(name, now, then):
    if isinstance(then, dict):
        for member, old in then.items():
            yield from breaks(f"{name}.{member}", now[member], old) if member in now else [f"{name}.{member} is gone"]
    elif then is not None and not (accepts_every_call(now, then) if isinstance(then, list) else now == then):
        yield f"{name} was {then} and is {now}"


def lacks(now, then):
    """Whether something recorded is missing or different. A class may have gained fields."""
    if isinstance(then, dict):
        return not isinstance(now, dict) or any(key not in now or lacks(now[key], then[key]) for key in then)
    if isinstance(then, list):
        return not isinstance(now, list) or len(now) != len(then) or any(map(lacks, now, then))
    return now != then


@pytest.mark.parametrize(
    ("now", "then", "kept"),
    [
        (["a", "b=1", "^c=None"], ["a", "b"], True),
        (["a", "b"], ["a", "^b"], True),
        (["/y"], ["/x"], True),
        (["b", "a"], ["a", "b"], False),
        (["a", "^b"], ["a", "b"], False),
        (["a=2"], ["a=1"], False),
        (["a", "b"], ["a"], False),
        ([], ["a=1"], False),
    ],
)
def test_which_changes_of_parameters_break_a_caller(now, then, kept):
    assert accepts_every_call(now, then) == kept


@each_release
def test_names_parameters_and_values_are_kept(release):
    found = []
    for name, then in json.loads((release / "names.json").read_text()).items():
        module, _, member = name.rpartition(".")
        value = getattr(__import__(module, fromlist=[member]), member)
        found += breaks(name, describe_class(value) if isinstance(then, dict) else describe(value), then)
    assert found == []


@each_release
@pytest.mark.standin
def test_pickles_open_whole(release):
    code = """
        import base64, json, pickle, sys
        recorded = json.load(open(sys.argv[1]))
        values = {key: pickle.loads(base64.b64decode(data)) for key, (data, _) in recorded.items()}
        from tests.released.samples import contents
        from tests.released.surface import describe_class
        print(json.dumps({key: [contents(value), describe_class(type(value))] for key, value in values.items()}))
    """
    now = json.loads(run_python(code, args=[release / "pickles.json"], env=standins()).stdout)
    pickles, members = (json.loads((release / name).read_text()) for name in ("pickles.json", "members.json"))
    if WINDOWS:  # These were recorded on Linux, and hold an `unsigned long` that is too large for Windows' 32 bits.
        del pickles["system FieldValues"], pickles["system InforomInfo"]
    assert {key: now[key][0] for key, (_, then) in pickles.items() if lacks(now[key][0], then)} == {}
    assert [problem for key, then in members.items() for problem in breaks(key, now[key][1], then)] == []


@pytest.mark.standin
def test_new_pickles_name_only_public_modules():
    code = """
        import pickle, pickletools
        from tests.released.samples import samples
        for key, value in samples().items():
            for _, word, _ in pickletools.genops(pickle.dumps(value, 4)):
                if isinstance(word, str) and word.startswith("purecuda") and "._" in word:
                    print(key, word)
    """
    assert run_python(code, env=standins()).stdout.splitlines() == []
