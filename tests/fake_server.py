"""Puts a `FakeAzure` on a loopback socket, for code that takes only a URL."""

from contextlib import contextmanager

import httpx

from tests.loopback import Peer, Server


@contextmanager
def serve(fake):
    """Yields the endpoint."""

    def relay(peer: Peer):
        asked = peer.request
        request = httpx.Request(
            asked.method, server.url + asked.target, headers=asked.headers, content=asked.content
        )
        try:
            response = fake.handle_request(request)
            headers = {name: value for name, value in response.headers.items() if name != "content-length"}
            peer.head(response.status_code, {**headers, "transfer-encoding": "chunked"})
            for piece in filter(None, response.stream):
                peer.chunk(piece)
            peer.chunk(b"")
        except httpx.TransportError:
            peer.hang_up()

    with Server() as server:
        server.script(relay)
        yield server.url
