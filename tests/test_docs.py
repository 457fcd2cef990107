"""Runs every Python example in the manual, and follows its links."""

import re
import sys
import time
from textwrap import dedent
from types import ModuleType, SimpleNamespace

import pytest

import azoai
from azoai.testing import FakeAzure
from tests.fake_server import serve
from tests.shared import ROOT

PAGES = {
    path.relative_to(ROOT).as_posix(): path for path in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
}
EXAMPLE = re.compile(r"^ *```python\n(.*?)^ *```", re.MULTILINE | re.DOTALL)


class FakeCredential:
    def get_token(self, *scopes):
        return SimpleNamespace(token="a-fake-token", expires_on=time.time() + 3600)


@pytest.fixture
def reader_machine(monkeypatch, tmp_path):
    """An environment that names a resource, which is a fake on loopback, and a fake `azure.identity`."""
    identity = ModuleType("azure.identity")
    identity.DefaultAzureCredential = FakeCredential
    identity.get_bearer_token_provider = lambda credential, scope: lambda: credential.get_token(scope).token
    monkeypatch.setitem(sys.modules, "azure", ModuleType("azure"))
    monkeypatch.setitem(sys.modules, "azure.identity", identity)
    monkeypatch.chdir(tmp_path)
    with serve(FakeAzure()) as url:
        monkeypatch.setenv("AZURE_OPENAI_ENDPOINT", url)
        monkeypatch.setenv("AZURE_OPENAI_API_KEY", "a-fake-key")
        yield


@pytest.mark.parametrize(
    "page", [name for name, path in PAGES.items() if EXAMPLE.search(path.read_text("utf-8"))]
)
def test_the_examples_run(page, reader_machine, monkeypatch):
    text, module = PAGES[page].read_text("utf-8"), ModuleType("example")
    monkeypatch.setitem(sys.modules, "example", module)
    for found in EXAMPLE.finditer(text):
        blank_lines = "\n" * text.count("\n", 0, found.start(1))  # So that a traceback names the page's line.
        exec(compile(blank_lines + dedent(found[1]), str(PAGES[page]), "exec"), vars(module))
    for name, value in list(vars(module).items()):
        if name.startswith("test_"):
            value()
        elif (
            not isinstance(value, type)
            and type(value).__module__.startswith("openai")
            and hasattr(value, "close")
        ):
            value.close()


@pytest.mark.parametrize("page", PAGES)
def test_the_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!https?:)([^)#]+)", PAGES[page].read_text("utf-8"))
    assert [link for link in links if not (PAGES[page].parent / link).exists()] == []


def test_the_readme_lists_every_page():
    readme = PAGES["README.md"].read_text("utf-8")
    assert [page for page in PAGES if page != "README.md" and f"]({page})" not in readme] == []


def test_the_manual_names_every_public_name():
    manual = "".join(path.read_text("utf-8") for path in PAGES.values())
    assert [name for name in azoai.__all__ if name not in manual and not name.startswith("_")] == []


def test_ci_runs_the_readme_command():
    command = (ROOT / ".ci" / "run").read_text("utf-8").splitlines()[-1]
    assert command in PAGES["README.md"].read_text("utf-8").splitlines()
