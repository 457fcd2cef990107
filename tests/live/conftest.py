"""One set of checks with two targets: the servers of `tox -e live`, and the resource of `tox -e azure`."""

import os
from contextlib import suppress
from dataclasses import dataclass, field

import pytest

import azoai
from tests.live import stack

AZURE = {
    "AZURE_OPENAI_ENDPOINT": "the resource's URL",
    "AZURE_OPENAI_API_KEY": "one of its keys; or set AZURE_OPENAI_AD_TOKEN to an Entra token",
    "AZOAI_CHAT_DEPLOYMENT": "a deployment of a chat model that does not reason, such as gpt-4.1-mini",
    "AZOAI_EMBEDDINGS_DEPLOYMENT": "a deployment of an embeddings model, such as text-embedding-3-small",
}


@dataclass
class Target:
    chat: str
    embeddings: str
    options: dict = field(repr=False)


def setting(name):
    return os.environ.get(name, "").strip()


def pytest_addoption(parser):
    parser.addoption("--target", choices=["stack", "azure"], help="what the checks in tests/live call")


def pytest_configure(config):
    name = config.getoption("--target", None)
    if not name:
        raise pytest.UsageError("Run these checks with `tox -e live` or `tox -e azure`.")
    optional = "AZURE_OPENAI_API_KEY" if setting("AZURE_OPENAI_AD_TOKEN") else None
    missing = [f"\n  {key}: {what}" for key, what in AZURE.items() if key != optional and not setting(key)]
    if name == "azure" and missing:
        raise pytest.UsageError(f"`tox -e azure` calls a real resource. Set:{''.join(missing)}")


@pytest.fixture(scope="session")
def target(pytestconfig):
    if pytestconfig.getoption("--target") == "stack":
        with stack.running() as options:
            yield Target("chat", "embed", options)
    else:
        options = {"endpoint": setting("AZURE_OPENAI_ENDPOINT"), "api_key": None}  # The environment has it.
        yield Target(setting("AZOAI_CHAT_DEPLOYMENT"), setting("AZOAI_EMBEDDINGS_DEPLOYMENT"), options)


@pytest.fixture(autouse=True)
def clean_environment(pytestconfig, monkeypatch):
    """Replaces the suite's fixture, because an owner may need a proxy to reach Azure."""
    if pytestconfig.getoption("--target") == "stack":
        monkeypatch.setenv("no_proxy", "*")


@pytest.fixture
def reach(connect, target):
    """`reach(**options)`: a client of the target, sync and then async."""
    return lambda **options: connect(**target.options | {"retry": azoai.Retry(), "deadline": 300} | options)


@pytest.fixture(params=["v1", "2025-04-01-preview"])
def client(request, reach):
    return reach(api_version=request.param)


@pytest.fixture
def stored(client):
    """The ids of responses to delete when the test ends, whether or not it passes."""
    ids = set()
    yield ids
    for response_id in ids:
        with suppress(azoai.NotFoundError):
            client.responses.delete(response_id)
