"""A source and the user's headers without their host code, and with what nvcc would have given them."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping

from purecuda._jit.host_code import promotions, standard_names, system_headers
from purecuda._jit.host_code.extensions import Extensions
from purecuda._jit.host_code.layouts import Layouts
from purecuda._jit.host_code.macros import words_of
from purecuda._jit.host_code.prelude import Prelude, headers_for_long, is_replaced
from purecuda._jit.host_code.rewriting import Rewriting
from purecuda._jit.host_code.selection import Selection
from purecuda.core._base.cpp_text import is_name
from purecuda.core._compile.headers.host import is_of_host

TYPE_CHECKING = False
if TYPE_CHECKING:
    from purecuda._jit.host_code.preprocessor import Place
    from purecuda.core._compile.nvrtc_options import NvrtcOptions

# NVRTC defines assert before the source starts, so a `#define NDEBUG` in the source would have no effect.
_WITHOUT_ASSERTIONS = "#ifdef NDEBUG\n#undef assert\n#define assert(condition) ((void)0)\n#endif\n"
_REQUIRES_CPP20 = """
#if __cplusplus <= 201703L
#error Before C++20 NVRTC ignores [[no_unique_address]], which nvcc obeys: pass std="c++20", or no std.
#endif
"""
_OPENINGS = (["namespace", "{"], ["extern", "{"])  # The first and last words of `namespace a {` and `extern "C" {`.


class DeviceCode(Rewriting):
    """`references` is other text that will be compiled with the source, such as the names of instances.

    `int64` is what int64_t must be, if the caller has a choice. `suppose` has answers for the conditions about
    libraries' macros, and `supposed` those that were then used.
    `differs` is false if nothing was left out or added, so that compiling the result would only repeat an error.
    """

    def __init__(
        self,
        source: str,
        options: NvrtcOptions,
        references: Iterable[str],
        answers: Mapping[Place, bool],
        int64: str | None = None,
        suppose: Mapping[str, bool] | None = None,
    ) -> None:
        super().__init__(source, options, answers, suppose or {})
        text, parser, headers, macros = self._text, self._parser, self._text.headers, self._text.macros
        self.supposed, self.defining, self.reaches_error = text.supposed, text.defining, text.reaches_error
        included = [name for *_, name in text.includes]
        self._selection = selection = Selection(
            parser,
            has_templates=any(name.startswith(system_headers.TEMPLATE_LIBRARIES) for name in included),
            has_host_library=any(is_of_host(name) > is_of_host(name, with_libraries=False) for name in included),
            is_unknown=macros.is_unknown,
            device_by_default=bool(options.device_as_default_execution_space),
            is_relocatable=bool(options.relocatable_device_code),
        )
        for reference in references:
            selection.use(macros.expand(words_of(reference)))
        layouts = Layouts(parser, selection.kept, selection.inserted, text.packs_from)
        extensions = Extensions(parser, selection.kept, selection.inserted)
        extensions.respell_all()
        shares_addresses = "no_unique_address" in selection.used and os.name != "nt"
        self.needs_cpp20 = extensions.needs_cpp20 or shares_addresses
        asked = {name for name in text.asked if name not in macros.table or macros.table[name].assumed}
        prelude = Prelude(selection, included, headers, int64, asked)
        uses_int64 = not selection.used.isdisjoint({"int64_t", "uint64_t"})
        may_need_long = uses_int64 and prelude.int64 == "long long" and os.name != "nt"
        self.other_int64 = "long long" if prelude.may_clash else "long" if may_need_long else None  # To try next.
        self.replaced = {name for name in included if is_replaced(name, selection, headers)}
        self.uses_int128 = not selection.used.isdisjoint({"__int128", "__int128_t", "__uint128_t"})
        self.uses_cutlass = any(name.startswith(system_headers.CUTLASS) for name in included)
        # Many functions of CUTLASS lack __device__, and a generic lambda cannot be given it.
        self.needs_device_by_default = self.uses_cutlass or extensions.has_generic_lambda
        self.differs = (
            bool(
                selection.left_out
                or selection.inserted
                or self.replaced
                or prelude.supplied
                or self.needs_device_by_default
                or self.uses_int128
                or self.needs_cpp20
            )
            or text.asks_about_the_host
            or headers.has_recoded
        )
        if "<thrust/complex.h>" in prelude.text and (path := headers.installed("thrust/complex.h")):
            self.headers |= standard_names.headers_for_thrusts_complex(path)
        if prelude.may_clash:
            self.headers |= headers_for_long(included, headers)
        self._redirect_calls()
        includes = dict.fromkeys(self.replaced, "")
        if "NDEBUG" in macros.table:
            includes |= dict.fromkeys(["assert.h", "cassert"], f'#include "{self._as_header(_WITHOUT_ASSERTIONS)}"')
        first = prelude.text + layouts.prelude + _REQUIRES_CPP20 * shares_addresses
        self._write(selection.kept, selection.inserted, includes, _shielded(first, self._given))

    def place_of(self, name: str) -> str | None:
        """Where host code of this name was left out, as "file(line)"."""
        found = self._selection.left_out.get(name)
        return self._place(found.name_at) if found else None

    def is_texture_reference(self, left_out: str) -> bool:
        return "texture" in self._selection.left_out[left_out].specifiers - {left_out}

    def question(self, condition: str) -> tuple[str, list[str]]:
        """Where a condition in `supposed` is, and the unknown macros that it asks about."""
        file, start, names = self._text.questions[condition]
        return file.line_at(start), names

    def meaning(self) -> tuple[object, ...]:
        """What two readings of a source have in common if they give the same device code."""
        drops_assertions = "NDEBUG" in self._text.macros.table and "assert" in self._selection.used
        return self._kept_words(), self._text.packing, self._kept_pragmas, drops_assertions

    def _kept_words(self) -> list[str]:
        """The words that are compiled, less the empty namespaces and statements that host code leaves behind."""
        kept: list[str] = []
        for at, word in enumerate(self._text.words):
            kept += self._selection.inserted.get(at, "").split()
            if not self._selection.kept[at] or (word == ";" and kept[-1:] in ([], [";"], ["{"], ["}"])):
                continue
            empty = [size for size in (2, 3) if word == "}" and kept[-size:][:: size - 1] in _OPENINGS]
            if empty:
                del kept[-empty[0] :]
            else:
                kept.append(word)
        return kept

    def _redirect_calls(self) -> None:
        """Put a prefix before the calls of some functions of <cmath>. promotions.py says why."""
        words, selection = self._text.words, self._selection
        names = (selection.used & promotions.PREFIXES.keys()) - selection.function_names
        for at in range(2, len(words) - 1) if names else ():
            if words[at] in names and words[at + 1] == "(" and selection.kept[at]:
                start = at - 2 if words[at - 2 : at] == ["std", "::"] else at
                before = words[start - 1]
                if before not in ("::", ".", "->") and (before == "return" or not is_name(before)):
                    if words[at] == "pow":
                        selection.kept[start:at] = bytes(at - start)
                    selection.inserted[start] = promotions.PREFIXES[words[at]]


def _shielded(text: str, definitions: list[str]) -> str:
    """The prelude, with the macros of define_macro turned off around it if it uses their names, as it does T and N."""
    words = set(words_of(text)) if definitions else set()
    clashes = {name: each for each in definitions for name in words_of(each)[:1] if name in words}
    before = "".join(f"#undef {name}\n" for name in clashes)
    return before + text + before + "".join(f"#define {each}\n" for each in clashes.values())
