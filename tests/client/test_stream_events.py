"""What a stream hands over, and what `final()` makes of it."""

import json
import threading

import pytest

from azoai_api import Unknown, models
from azoai_api.endpoints import chat_completions, create_response, get_response
from tests.blocking import endpoint
from tests.client.support import DONE, FILTERED, SAFE, chat, chunk, respond, response_events, said
from tests.loopback import sse, stream

FIRST, SECOND = (json.dumps(chunk(text)).encode() for text in ("Hel", "lo"))
CLEAN = b"data: %s\n\ndata: %s\n\ndata: [DONE]\n\n" % (FIRST, SECOND)
FRAMINGS = {
    "retry": b"retry: 3000\n\n" + CLEAN,
    "bom": b"\xef\xbb\xbf" + CLEAN,
    "comments": CLEAN.replace(b"data:", b": ping\n\n:\ndata:"),
    "other fields": CLEAN.replace(b"data:", b"id: 7\nevent: message\ndatum: x\ndata:"),
    "empty data": CLEAN.replace(b"data:", b"data:\n\nevent: ping\n\ndata:"),
    "no space": CLEAN.replace(b"data: ", b"data:"),
    "cr": CLEAN.replace(b"\n", b"\r"),
    "crlf": CLEAN.replace(b"\n", b"\r\n"),
    "several lines": CLEAN.replace(b", ", b",\r\ndata: "),
}


@pytest.fixture
def final(client, server):
    def assemble(*chunks):
        server.script(stream(sse(*chunks, DONE)))
        return chat(client, stream=True).final()

    return assemble


@pytest.mark.parametrize("framing", FRAMINGS)
def test_framing_does_not_change_the_events(client, server, framing):
    content = FRAMINGS[framing]
    for pieces in ([content], [bytes([byte]) for byte in content]):
        server.script(stream(pieces))
        assert [event.to_dict() for event in chat(client, stream=True)] == [chunk("Hel"), chunk("lo")]


def test_unicode_line_breaks_are_text(client, server):
    text = "a\u2028b\u2029c\x85d\ufeff😀"
    server.script(stream(sse(json.dumps(chunk(text), ensure_ascii=False), DONE)))
    assert list(chat(client, stream=True).text()) == [text]


def test_an_emoji_that_is_split_between_deltas_is_joined(final):
    assert said(final(chunk("\ud83d"), chunk("\ude00"))) == "😀"


def test_an_event_is_handed_over_before_the_next_is_sent(either, server):
    seen = threading.Semaphore(0)

    def script(peer):
        peer.start_chunks()
        for piece in sse(chunk("a"), chunk("b"), DONE):
            peer.chunk(piece)
            if b"DONE" not in piece:
                seen.acquire(timeout=20)
        peer.chunk(b"")

    server.script(script)
    texts = []
    for text in chat(either(server), stream=True, timeout=10).text():
        texts.append(text)
        seen.release()
    assert texts == ["a", "b"]


def test_chunks_without_text_are_yielded_and_kept(client, server):
    verdicts = [{"prompt_index": 0, "content_filter_results": {"hate": SAFE}}]
    usage = {"prompt_tokens": 1, "completion_tokens": 2, "total_tokens": 3}
    chunks = [
        {"id": "", "object": "", "model": "", "created": 0, "choices": [], "prompt_filter_results": verdicts},
        {},
        {"choices": None},
        chunk("Hi"),
        {"choices": [{"index": 0}]},
        {"choices": [{"index": 0, "delta": None}]},
        chunk(finish_reason="stop"),
        {"choices": [], "usage": usage},
        {"choices": [], "usage": None},
    ]
    server.script(stream(sse(*chunks, DONE)))
    events = list(chat(client, stream=True))
    assert [event.to_dict() for event in events] == chunks
    assert [choice.delta.content for e in events for choice in e.choices] == ["Hi", None, None, None]
    opened = chat(client, stream=True)
    assert list(opened.text()) == ["Hi"]
    choice = {"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Hi"}}
    assert opened.final().to_dict() == {
        **chunk(),
        "object": "chat.completion",
        "choices": [choice],
        "usage": usage,
        "prompt_filter_results": verdicts,
    }


@pytest.mark.parametrize("spelling", ["content_filter_results", "content_filter_result"])
def test_a_late_block_is_kept_whatever_follows_it(final, spelling):
    def verdict(reason, **categories):
        return {"choices": [{"index": 0, "finish_reason": reason, spelling: categories}]}

    [choice] = final(
        chunk("Hi", finish_reason="stop", **{spelling: {"violence": SAFE}}),
        verdict("content_filter", violence=FILTERED),
        verdict(None, violence=SAFE, hate=SAFE),
        verdict("stop"),
    ).choices
    assert (choice.finish_reason, choice.message.content) == ("content_filter", "Hi")
    assert choice.to_dict()[spelling] == {"violence": FILTERED, "hate": SAFE}


def part(index=None, id=None, name=None, arguments=None):
    fields = {"index": index, "id": id, "function": {"name": name, "arguments": arguments}}
    return {key: value for key, value in fields.items() if value is not None}


TOOL_DELTAS = {
    "interleaved": [
        [part(0, "a", "f"), part(1, "b", "g")],
        [part(1, arguments="2")],
        [part(0, arguments="1")],
    ],
    "one chunk": [[part(0, "a", "f", ""), part(0, arguments="1"), part(1, "b", "g", "2")]],
    "no index": [
        [part(None, "a", "f")],
        [part(arguments="1")],
        [part(None, "b", "g")],
        [part(arguments="2")],
    ],
    "used index": [[part(0, "a", "f", "1")], [part(0, "b", "g")], [part(0, arguments="2")]],
    "from 1": [[part(1, "a", "f")], [part(1, arguments="1")], [part(2, "b", "g", "2")]],
    "huge index": [[part(10**15, "b", "g", "2")], [part(-1, "a", "f", "1")]],
    "repeated id": [
        [part(0, "a", "f")],
        [part(0, "a", "f", "1")],
        [part(1, "b", "g")],
        [part(1, "", "", "2")],
    ],
    "late id": [[part(0, name="f")], [part(0, "a", arguments="1")], [part(1, "b", "g", "2")], None],
}


@pytest.mark.parametrize("shape", TOOL_DELTAS)
def test_tool_deltas_come_to_the_same_calls(final, shape):
    message = final(*(chunk(delta={"tool_calls": parts}) for parts in TOOL_DELTAS[shape])).choices[0].message
    assert [call.to_dict() for call in message.tool_calls] == [
        {"id": "a", "type": "function", "function": {"name": "f", "arguments": "1"}},
        {"id": "b", "type": "function", "function": {"name": "g", "arguments": "2"}},
    ]


def test_choices_refusals_logprobs_and_other_vendors_fields_are_assembled(final):
    tokens = [{"token": text, "logprob": -1.0} for text in "ab"]
    first, second = final(
        chunk(index=1, delta={"refusal": "N", "reasoning_content": "Hm"}),
        chunk("a", logprobs={"content": tokens[:1], "refusal": None}),
        chunk(index=1, delta={"refusal": "o", "reasoning_content": "m"}, finish_reason="stop"),
        chunk("b", logprobs={"content": tokens[1:]}),
        chunk(logprobs=None, finish_reason="length"),
    ).choices
    assert (first.message.content, first.finish_reason) == ("ab", "length")
    assert [token.to_dict() for token in first.logprobs.content] == tokens
    assert (second.message.content, second.message.refusal) == (None, "No")
    assert second.message.to_dict()["reasoning_content"] == "Hmm"


def test_an_unknown_event_is_handed_over_and_the_stream_goes_on(client, server):
    events = response_events("Hi")
    events.insert(2, {"type": "keepalive", "sequence_number": 2})
    server.script(stream(sse(*events)))
    got = list(respond(client, stream=True))
    assert [event.to_dict() for event in got] == events
    assert (type(got[2]), got[2].type) == (Unknown, "keepalive")
    assert got[2].additional_properties == {"sequence_number": 2}


@pytest.mark.parametrize(
    ("module", "arguments", "events", "kind"),
    [
        (chat_completions, {"deployment_id": "d", "body": {}}, [chunk("Hi"), DONE], models.ChatCompletion),
        (create_response, {"body": {"model": "d"}}, response_events("Hi"), models.Response),
        (get_response, {"response_id": "r"}, response_events("Hi"), models.Response),
    ],
)
def test_endpoint_functions_stream(client, server, module, arguments, events, kind):
    server.script(stream(sse(*events), headers={"content-type": "text/event-stream", "x-request-id": "7"}))
    with endpoint(client, module, "_stream", **arguments) as opened:
        assert list(opened.text()) == ["Hi"]
        assert type(opened.final()) is kind
        assert opened.http.request_id == opened.final().http.request_id == "7"
    [asked] = server.requests
    assert asked.json["stream"] is True if asked.content else asked.target.endswith("/r?stream=true")
