"""The manual stays true: its snippets run, and its links lead somewhere."""

import re

import pytest

from tests.support import ROOT, run_python

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
SNIPPET = re.compile(r"^(<!-- no-gpu -->\n)?```python\n(.*?)^```", re.MULTILINE | re.DOTALL)


def programs():
    """A page's snippets are one program. Those marked no-gpu must also run by themselves, with no driver."""
    for page in PAGES:
        snippets = SNIPPET.findall(page.read_text(encoding="utf-8"))
        if marked := [code for mark, code in snippets if mark]:
            yield pytest.param(marked, {"PURECUDA_LIBCUDA": "no-driver"}, id=f"{page.stem}-no-gpu")
        if len(marked) < len(snippets):
            yield pytest.param([code for _, code in snippets], {}, id=page.stem, marks=pytest.mark.gpu)


@pytest.mark.parametrize(("snippets", "env"), list(programs()))
def test_the_snippets_run(snippets, env):
    assert "Traceback" not in run_python("\n".join(snippets), env=env).stderr


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_links_lead_somewhere(page):
    for name, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        target = page.parent / name if name else page
        assert target.exists(), name
        assert not anchor or anchor in anchors(target), anchor


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text(encoding="utf-8")
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in readme] == []
