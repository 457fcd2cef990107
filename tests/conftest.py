import asyncio
import os
import ssl
from contextlib import ExitStack

import httpx
import pytest
from hypothesis import settings

import azoai
from tests.blocking import Blocking
from tests.loopback import Server

KEY = "a-key-that-must-stay-secret"
NO_AUTHORITIES = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)  # Loading the usual ones is slow.

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def clean_environment(monkeypatch):
    for name in list(os.environ):
        if name.startswith(("AZURE_OPENAI_", "OPENAI_")) or name.lower().endswith("_proxy"):
            monkeypatch.delenv(name)


@pytest.fixture
def server():
    with Server() as running:
        yield running


@pytest.fixture(params=["sync", "async"])
def mode(request):
    return request.param


@pytest.fixture
def connect(mode):
    """`connect(server_or_url, **options)` or `connect(transport=...)`: each client in turn, as if sync."""
    with ExitStack() as stack:
        runner = stack.enter_context(asyncio.Runner()) if mode == "async" else None

        def build(target="https://r.example", *, transport=None, own=None, **options):
            """`own` holds the options of a caller's own httpx client."""
            if transport:
                kind = httpx.AsyncClient if runner else httpx.Client
                options["http_client"] = kind(transport=transport)
            elif own is not None:
                own = {"verify": NO_AUTHORITIES, **own}
                http = options["http_client"] = (httpx.AsyncClient if runner else httpx.Client)(**own)
                stack.enter_context(Blocking(http, runner) if runner else http)
            if not options.keys() & {"token_provider", "credential"}:
                options.setdefault("api_key", KEY)
            options = {"endpoint": getattr(target, "url", target), "retry": azoai.Retry(0.001), **options}
            client = Blocking(azoai.AsyncClient(**options), runner) if runner else azoai.Client(**options)
            return stack.enter_context(client)

        yield build
