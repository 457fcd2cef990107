import socket
from functools import partial

import pytest


@pytest.fixture(params=["ours", "httpx"])
def either(request, connect):
    """`connect`, on the default transport and then on a caller's own httpx client."""
    return connect if request.param == "ours" else partial(connect, own={})


@pytest.fixture
def client(connect, server):
    return connect(server)


@pytest.fixture
def refusing():
    """The URL of a port that is ours, and on which nothing listens."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield f"http://127.0.0.1:{held.getsockname()[1]}"
