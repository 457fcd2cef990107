"""A background response picks up where its connection dropped."""

from urllib.parse import parse_qsl, urlsplit

import pytest

import azoai
from tests.client.support import failure, raised, respond, response_events
from tests.loopback import Peer, sse, stream

EVENTS = response_events("a", "b", "c", background=True)
CUT = stream(sse(*EVENTS[:3]), Peer.hang_up)


def query(request):
    return dict(parse_qsl(urlsplit(request.target).query))


def one_more(peer):
    """Sends the next event and half of the one after it, and hangs up."""
    start = int(query(peer.request).get("starting_after", -1)) + 1
    first, *later = sse(*EVENTS[start:])
    stream([first, *(piece[:30] for piece in later[:1])], Peer.hang_up)(peer)


def test_no_event_is_lost_or_repeated(either, server):
    server.script(one_more)
    opened = respond(either(server), stream=True, background=True)
    assert [event.to_dict() for event in opened] == EVENTS
    assert opened.final().output_text == "abc"
    assert [(r.method, r.target) for r in server.requests[1:]] == [
        ("GET", f"/openai/v1/responses/resp_1?stream=true&starting_after={number}") for number in range(5)
    ]


@pytest.mark.parametrize("first", [CUT, stream(sse(*EVENTS[:3])), stream(sse(*EVENTS[:3]), Peer.stay_silent)])
def test_events_that_the_service_sends_again_are_skipped(client, server, first):
    server.script(first, stream(sse(*EVENTS)))
    assert list(respond(client, stream=True, background=True, timeout=0.4).text()) == ["a", "b", "c"]


def test_a_resume_keeps_the_version_and_the_extras_but_not_the_body(client, server):
    server.script(CUT, failure(503), stream(sse(*EVENTS[3:])))
    extras = {"extra_headers": {"x-team": "a"}, "extra_query": {"q": "1"}, "extra_body": {"background": True}}
    assert respond(client, stream=True, api_version="preview", **extras).final().status == "completed"
    last = server.requests[-1]
    assert query(last) == {"api-version": "preview", "stream": "true", "starting_after": "2", "q": "1"}
    assert (last.headers["x-team"], last.content) == ("a", b"")


def test_a_retrieved_stream_resumes_too(client, server):
    server.script(one_more)
    opened = client.responses.retrieve("resp_1", stream=True, starting_after=2)
    assert [event.to_dict() for event in opened] == EVENTS[3:]


@pytest.mark.parametrize(
    ("later", "retry", "requests"),
    [
        (stream([], Peer.hang_up), {}, 4),
        (CUT, {}, 4),
        (Peer.hang_up, {}, 4),
        (failure(404), {}, 2),
        (CUT, {"max_resumes": 1}, 2),
        (CUT, {"max_resumes": 0}, 1),
    ],
)
def test_resuming_is_bounded(connect, server, later, retry, requests):
    server.script(CUT, later)
    opened = respond(connect(server, retry=azoai.Retry(0.001, **retry)), stream=True, background=True)
    error = raised(azoai.IncompleteStreamError, opened.final)
    assert (error.partial.id, error.partial.output_text) == ("resp_1", "a")
    assert [request.method for request in server.requests] == ["POST"] + ["GET"] * (requests - 1)


@pytest.mark.parametrize("events", [[], [{**event, "sequence_number": None} for event in EVENTS[:3]]])
def test_without_an_id_or_a_number_there_is_no_resume(client, server, events):
    server.script(stream(sse(*events), Peer.hang_up))
    raised(azoai.IncompleteStreamError, respond(client, stream=True, background=True).final)
    assert len(server.requests) == 1


@pytest.mark.parametrize("mode", ["sync"])
def test_a_stream_that_is_closed_while_it_reconnects_leaves_no_socket(client, server):
    server.script(CUT, lambda peer: (opened.close(), stream([], Peer.stay_silent)(peer)))
    opened = respond(client, stream=True, background=True)
    raised(azoai.IncompleteStreamError, opened.final)
    assert server.all_closed()


def test_the_deadline_covers_the_resume(client, server):
    server.script(CUT, Peer.stay_silent)
    error = raised(azoai.APITimeoutError, respond(client, stream=True, background=True, deadline=0.4).final)
    assert error.partial.output_text == "a"
