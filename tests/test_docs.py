"""The manual stays true: its snippets run, and its links lead somewhere."""

import re

import pytest

from codegen import reference
from tests.manual import PAGES, SNIPPET
from tests.support import ROOT, run_python


def programs():
    """A page's snippets are one program. Those marked no-gpu must also run by themselves, with no driver.

    Those marked stand-in are a program of their own, which never runs on a GPU.
    """
    for page in PAGES:
        snippets = SNIPPET.findall(page.read_text(encoding="utf-8"))
        if marked := [code for mark, code in snippets if mark == "no-gpu"]:
            yield pytest.param(marked, {"PURECUDA_LIBCUDA": "no-driver"}, id=f"{page.stem}-no-gpu")
        if marked := [code for mark, code in snippets if mark == "stand-in"]:
            yield pytest.param(marked, {}, id=f"{page.stem}-stand-in", marks=pytest.mark.standin)
        if any(not mark for mark, _ in snippets):
            on_a_gpu = [code for mark, code in snippets if mark != "stand-in"]
            yield pytest.param(on_a_gpu, {}, id=page.stem, marks=pytest.mark.gpu)


@pytest.mark.parametrize(("snippets", "env"), list(programs()))
def test_the_snippets_run(snippets, env, tmp_path):
    program = tmp_path / "page.py"  # A file, which spawned processes can import.
    program.write_text("\n".join(snippets), encoding="utf-8")
    assert "Traceback" not in run_python(args=[program], env=env).stderr


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", [*PAGES, ROOT / "CHANGELOG.md", ROOT / "CONTRIBUTING.md"], ids=lambda page: page.stem)
def test_links_lead_somewhere(page):
    prose = re.sub(r"```.*?```|`[^`\n]*`", "code", page.read_text(encoding="utf-8"), flags=re.DOTALL)
    for name, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / name if name else page
        assert target.exists(), name
        assert not anchor or anchor in anchors(target), anchor


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text(encoding="utf-8")
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in readme] == []


def test_the_reference_is_current():
    """Rendering it also fails for a public name with no docstring. `python -m codegen.reference` rewrites it."""
    assert reference.render() == reference.PAGE.read_text(encoding="utf-8")
