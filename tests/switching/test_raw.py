"""`with_raw_response` and `with_streaming_response` give the bytes that came, and still check them."""

import asyncio

import pytest

import azoai
from tests.client.support import DONE, MESSAGES, chunk, raised
from tests.loopback import reply, sse, stream

ASK = {"model": "d", "messages": MESSAGES}
BODY = '{ "choices": [{"message": {"content": "é\\u00e9"}}],\n "n": 1.50, "p": -Infinity }'.encode()
EVENTS = (
    'data: { "choices": [{"delta": {"content": "é\u2028"}}],\ndata:  "p": -Infinity }\n\ndata: [DONE]\n\n'
)


@pytest.fixture
def options(server):
    return {"endpoint": server.url, "api_key": "a-key", "max_retries": 0}


@pytest.fixture
def lines(mode, options):
    """Reads a chat stream's lines into a list, which it fills even if it then raises."""

    def blocking(into):
        with (
            azoai.Client(**options) as client,
            client.chat.completions.with_streaming_response.create(**ASK, stream=True) as raw,
        ):
            into += raw.iter_lines()

    async def awaited(into):
        async with (
            azoai.AsyncClient(**options) as client,
            client.chat.completions.with_streaming_response.create(**ASK, stream=True) as raw,
        ):
            async for line in raw.iter_lines():
                into.append(line)

    return blocking if mode == "sync" else lambda into: asyncio.run(awaited(into))


def test_a_body_is_the_bytes_that_came(server, options):
    server.script(reply(BODY))
    with azoai.Client(**options) as client:
        raw = client.chat.completions.with_raw_response.create(**ASK)
        raw.parse().choices[0].message.content = "changed"
        assert raw.content == raw.http_response.content == BODY
        with client.chat.completions.with_streaming_response.create(**ASK) as opened:
            assert opened.read() == BODY


def test_calls_in_flight_together_each_get_their_own_body(server, options):
    server.script(lambda peer: peer.reply(BODY.replace(b"1.50", peer.request.json["user"].encode())))

    async def main():
        async with azoai.AsyncClient(**options) as client:
            create = client.chat.completions.with_raw_response.create
            return await asyncio.gather(*(create(**ASK, user=str(number)) for number in range(20)))

    bodies = [raw.content for raw in asyncio.run(main())]
    assert bodies == [BODY.replace(b"1.50", b"%d" % number) for number in range(20)]


def test_a_broken_body_is_refused_at_the_call(server, options):
    server.script(reply(b"<html>"))
    with azoai.Client(**options) as client:
        raised(azoai.ProtocolError, client.chat.completions.with_raw_response.create, **ASK)


def test_events_are_the_lines_that_came(server, lines):
    server.script(stream([b"event: chat.chunk\n" + EVENTS.encode()]))
    lines(found := [])
    assert "\n".join([*found, ""]) == f"event: chat.chunk\n{EVENTS}"


def test_the_lines_of_a_cut_stream_end_in_an_error_and_not_in_done(server, lines):
    server.script(stream(sse(chunk("Hi"))))
    raised(azoai.IncompleteStreamError, lines, found := [])
    assert "\n".join([*found, ""]).encode() == sse(chunk("Hi"))[0]


def test_lines_go_on_where_iteration_stopped(server, options):
    events = sse(chunk("a"), chunk("b"), DONE)
    server.script(stream([b"".join(events)]))
    with (
        azoai.Client(**options) as client,
        client.chat.completions.with_streaming_response.create(**ASK, stream=True) as raw,
    ):
        next(raw.parse())
        assert raw.read() == b"".join(events[1:])
