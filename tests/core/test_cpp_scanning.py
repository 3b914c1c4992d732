"""The tokeniser, the preprocessor and the scanner for host code, on text that is odd, broken or huge."""

import contextlib
import shutil
import subprocess
import sys
import tracemalloc

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from purecuda._jit.host_code.device_code import DeviceCode
from purecuda._jit.host_code.macros import Macros, UnreadableError, words_of
from purecuda._jit.host_code.preprocessor import File, Preprocessed
from purecuda._jit.host_code.system_headers import Headers
from purecuda.core._base.cpp_text import tokens, without_comments
from purecuda.core._compile.nvrtc_options import NvrtcOptions
from purecuda.core._kernel.signatures.declarations import declared_kernels

pytestmark = pytest.mark.ours

WORDS = """
// /* */ R"( )" :: ... ## 1 A B f std int const static void struct enum namespace template typedef using operator extern
"C" friend virtual requires try constexpr public: _Pragma __device__ __global__ __host__ default defined () {} <> <A>
(A) f() }; (*f) __has_include __VA_OPT__
"""
PIECES = [
    *"{}()[]<>;,:=*&~#\"'\\\n\n\n",
    *WORDS.split(),
    *["struct A {", "namespace B {", "} __align__(8)", "= (A) {", "[] __device__ (auto", "{ .", "register"],
    *(f"\n#{each} " for each in ["if", "ifdef", "else", "elif", "endif", "define", "define A(", "define B", "include"]),
    *["\n#pragma", "\n#undef"],
]
SOUP = st.lists(st.sampled_from(PIECES), max_size=30).map(" ".join)


def scan(source, **options):
    return DeviceCode(source, NvrtcOptions(arch="sm_80", **options), [], {})


def check_any_text(text):
    assert len(without_comments(text)) == len(text)
    assert all(text.startswith(word, start) for word, start in tokens(text))
    declared_kernels(text)
    with contextlib.suppress(UnreadableError):
        assert scan(text).source.count("\n") == text.count("\n")


@settings(max_examples=50)
@given(SOUP)
def test_any_text_keeps_its_lines_or_is_refused(text):
    check_any_text(text)


@pytest.mark.slow
@settings(max_examples=10_000)
@given(SOUP | st.text(max_size=30))
def test_much_more_text(text):
    check_any_text(text)


def test_tokens():
    text = 'a/*\n*/1\'0e+3 u8"\\"//" R"x()")x"\'"\'>>=b//\\\nc\nd'
    expected = ["a", "1'0e+3", 'u8"\\"//"', 'R"x()")x"', "'\"'", ">>=", "b", "\n", "d"]
    assert [word for word, _ in tokens(text)] == expected
    assert without_comments(text, keep_strings=False).split() == ["a", "1'0e+3", ">>=b", "d"]


MACROS = r"""
#define CAT(a, b) a##b
#define XCAT(a, b) CAT(a, b)
#define TEXT(...) #__VA_ARGS__
#define XTEXT(x) TEXT(x)
#define SELF SELF + OTHER
#define OTHER SELF
#define LOG(format, args...) f(format, ##args)
#define MAYBE(a, ...) a __VA_OPT__(, (__VA_ARGS__))
#define LATER CAT
#define N 4
#define ID(x) x
XCAT(v, N) CAT(v, N) CAT(, N) CAT(,) TEXT(add.f32  "\n", b) XTEXT(a N+1) SELF ID(SELF) ID(ID)(1) LATER
(x, y) LOG(1) LOG(1, 2, (3, 4)) MAYBE(1) MAYBE(1, 2) CAT
#if N * 2 > 7 && !defined NONE && (0x10 >> 2 == N ? -7 / 2 == -3 : 0) && 010 == 8ul
yes
#elif 1
no
#endif
#pragma push_macro("N")
#undef N
N
#pragma pop_macro("N")
N
"""


@pytest.mark.linux
@pytest.mark.skipif(not shutil.which("cc"), reason="needs a C compiler")
def test_the_preprocessor_agrees_with_the_c_compiler():
    theirs = subprocess.run(["cc", "-E", "-P", "-"], input=MACROS, capture_output=True, text=True, check=True).stdout
    assert Preprocessed([File("k.cu", MACROS)], Headers([]), Macros(), {}).words == words_of(theirs)


@pytest.mark.parametrize("inside", ["a" * 8_000_000, "\\n" * 1_000_000], ids=["letters", "escapes"])
def test_a_huge_literal_takes_little_memory(inside):
    source = f'const char *text = "{inside}";\n__global__ void k(int n) {{}}'
    tracemalloc.start()
    try:
        assert declared_kernels(source) == {"k": [("int", "n")]}
        assert "text" not in scan(source).source
        assert tracemalloc.get_traced_memory()[1] < 8 * len(source)
    finally:
        tracemalloc.stop()


def steps(action):
    """How many lines of Python it runs, which unlike time does not depend on the machine's load."""
    count, earlier = 0, sys.gettrace()

    def trace(*_):
        nonlocal count
        count += 1
        return trace

    sys.settrace(trace)
    try:
        with contextlib.suppress(UnreadableError):
            action()
    finally:
        sys.settrace(earlier)
    return count


@pytest.mark.parametrize(
    "piece",
    ["/* ", '"', "a < ", "struct A *", "f(x) ", "A::", "int f(); __device__ int g() { f(); }", "#if 1\n", "using "],
)
def test_the_work_is_linear(piece):
    scan("")
    few, more, most = (steps(lambda count=count: scan(piece * count)) for count in (50, 100, 200))
    assert most - more <= 2.1 * (more - few)


def test_unclosed_comments_end_the_text():
    assert declared_kernels("__global__ void k() {}" + "/* __global__ void no() {}" * 20_000) == {"k": []}


@pytest.mark.parametrize(
    ("source", "limit"),
    [
        ("namespace a {" * 200 + "}" * 200, "nested more than 100"),
        ("#define F(x) x\n" + "F(" * 200 + ")" * 200, "nested more than 100"),
        ("#define F(x) x x x x x x x x x x\n#define G(x) " + "x " * 10_000 + "\nG(F(F(F(1))))", "5,000,000 tokens"),
        ('#include "self.h"', "included more than 100 deep"),
    ],
    ids=["namespaces", "arguments", "expansion", "includes"],
)
def test_limits(tmp_path, source, limit):
    (tmp_path / "self.h").write_text('#include "self.h"')
    with pytest.raises(UnreadableError, match=limit):
        scan(source, name=str(tmp_path / "k.cu"))
