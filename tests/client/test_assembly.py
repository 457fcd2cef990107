"""Nothing that came is dropped, no call is invented or merged, and `text()` hides no failure."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import azoai
from tests.client.support import DONE, FILTERED, SAFE, chat, chunk, raised, respond, response_events, said
from tests.client.test_properties import TEXT, cut, interleave, opened
from tests.loopback import Peer, sse, stream
from tests.shared import needs, recordings

ARGUMENTS = st.dictionaries(st.sampled_from("ab"), TEXT | st.just({"}": "}{"}), max_size=2)
CALLS = st.lists(st.tuples(st.sampled_from(["f", "g"]), ARGUMENTS), max_size=3)
DIALECTS = {
    "standard": {},
    "one index": {"index": lambda n: 0},
    "no index": {"index": lambda n: None},
    "from 1": {"index": lambda n: n + 1},
    "repeated id": {"later_id": lambda n, k: f"call_{n}"},
    "repeated name": {"repeats_name": True},
    "repeated id and name, one index": {
        "index": lambda n: 0,
        "later_id": lambda n, k: f"call_{n}",
        "repeats_name": True,
    },
    "null id": {"later_id": lambda n, k: "null"},
    "null id, one index": {"index": lambda n: 0, "later_id": lambda n, k: "null"},
    "new ids": {"later_id": lambda n, k: f"other_{n}_{k}"},
    "new ids, no index": {"index": lambda n: None, "later_id": lambda n, k: f"other_{n}_{k}"},
    "no ids": {"has_id": False},
    "no ids, one index": {"has_id": False, "index": lambda n: 0},
    "whole, no ids, one index": {"has_id": False, "index": lambda n: 0, "whole": json.dumps},
    "whole, no ids, no index": {"has_id": False, "index": lambda n: None, "whole": json.dumps},
    "objects": {"whole": lambda arguments: arguments},
    "objects, no ids, one index": {"has_id": False, "index": lambda n: 0, "whole": lambda a: a},
}
CONTENT_FORMS = st.sampled_from(
    [lambda text: text, lambda text: [{"type": "text", "text": text}], lambda text: [text]]
)


def deltas(draw, number, name, arguments, *, index=int, later_id=None, has_id=True, **dialect):
    first = {"index": index(number), "id": f"call_{number}" if has_id else None, "type": "function"}
    if whole := dialect.get("whole"):
        return [first | {"function": {"name": name, "arguments": whole(arguments)}}]
    parts = [first | {"function": {"name": name, "arguments": ""}}]
    for k, piece in enumerate(cut(draw, json.dumps(arguments))):
        function = {"name": name if dialect.get("repeats_name") else None, "arguments": piece}
        parts.append({"index": index(number), "id": later_id and later_id(number, k), "function": function})
    return parts


@pytest.mark.parametrize("dialect", DIALECTS)
@settings(max_examples=25)
@given(TEXT, CALLS, st.data())
def test_a_message_in_any_dialect_assembles_to_itself(dialect, content, calls, data):
    rules = DIALECTS[dialect]
    queues = [deltas(data.draw, number, *call, **rules) for number, call in enumerate(calls)]
    parts = [p for queue in queues for p in queue] if "index" in rules else interleave(data.draw, queues)
    texts = [chunk(data.draw(CONTENT_FORMS)(text)) for text in cut(data.draw, content + ".")]
    chunks = interleave(data.draw, [texts, [chunk(delta={"tool_calls": [part]}) for part in parts]])
    events = opened(chat, sse(*chunks, DONE))
    assert "".join(events.text()) == content + "."
    message = events.final().choices[0].message
    assert message.content == content + "."
    found = message.tool_calls or []
    assert [(call.function.name, json.loads(call.function.arguments)) for call in found] == calls
    assert [call.id for call in found] == [
        f"call_{number}" if rules.get("has_id", True) else None for number in range(len(calls))
    ]


def part(index=0, id=None, name=None, arguments=None):
    return {"index": index, "id": id, "function": {"name": name, "arguments": arguments}}


@pytest.mark.parametrize(
    ("parts", "expected"),
    [
        ([part(0, "a", "get_", ""), part(name="time"), part(arguments="{}")], [("a", "get_time", "{}")]),
        ([part(0, "a", "f", "{}"), part(1), {}], [("a", "f", "{}")]),
        ([part(0, "a", "f", "{}"), part(0, "a", "f", "{}")], [("a", "f", "{}")]),
        ([part(0, "a", "f", "{}"), part(0, "a", "f", '{"x":1}')], [("a", "f", "{}"), ("a", "f", '{"x":1}')]),
        ([part(0, "a", "f", "{}"), part(1, "a", "f", "{}")], [("a", "f", "{}"), ("a", "f", "{}")]),
        ([part(0, "a", "f", ""), part(1, arguments="{"), part(1, arguments="}")], [("a", "f", "{}")]),
        ([part(0, "a", "f", {}), part(arguments='{"x":1}')], [("a", "f", '{"x":1}')]),
        ([part(name="f", arguments=""), part(name="g", arguments="")], [(None, "f", ""), (None, "g", "")]),
        ([part(0, "a", "f", "1"), part(0, "b"), part(name="g")], [("a", "f", "1"), ("b", "g", "")]),
    ],
)
def test_odd_tool_deltas(parts, expected):
    final = opened(chat, sse(*(chunk(delta={"tool_calls": [each]}) for each in parts), DONE)).final()
    calls = final.choices[0].message.tool_calls
    assert [(call.id, call.function.name, call.function.arguments) for call in calls] == expected


def test_content_in_parts_is_text_and_other_parts_are_kept(client, server):
    thought = {"type": "thinking", "thinking": [{"type": "text", "text": "Hm"}]}
    pieces = [[thought], "One ", [{"type": "text", "text": "two "}], "three"]
    server.script(stream(sse(*map(chunk, pieces), DONE)))
    events = chat(client, stream=True)
    assert "".join(events.text()) == said(events.final()) == "One two three"
    assert events.final().choices[0].message.to_dict()["content_parts"] == [thought]


def test_text_that_came_in_no_delta_is_still_text(client, server):
    whole = {"choices": [{"index": 0, "message": {"content": "Hi"}, "finish_reason": "stop"}]}
    server.script(stream(sse(whole, DONE)), stream(sse(response_events("Hi")[-1])))
    assert list(chat(client, stream=True).text()) == list(respond(client, stream=True).text()) == ["Hi"]


@pytest.mark.parametrize("output", [None, [], "absent", "first"])
@pytest.mark.parametrize("index", [int, lambda n: 0, lambda n: None])
@settings(max_examples=8)
@given(st.lists(TEXT, min_size=2, max_size=3), st.booleans(), st.data())
def test_a_terminal_event_that_lacks_items_gets_those_that_came(output, index, texts, has_done, data):
    items = [
        {"type": "function_call", "id": f"fc_{n}", "arguments": f"{text}."} for n, text in enumerate(texts)
    ]
    events = []
    for number, item in enumerate(items):
        place = {"output_index": index(number)}
        events.append({"type": "response.output_item.added", "item": item | {"arguments": ""}, **place})
        kind = "response.function_call_arguments.delta"
        events += ({"type": kind, "delta": text, **place} for text in cut(data.draw, item["arguments"]))
        events += [{"type": "response.output_item.done", "item": item, **place}] * has_done
    listed = {} if output == "absent" else {"output": items[:1] if output == "first" else output}
    events.append({"type": "response.completed", "response": {"id": "r", "status": "completed", **listed}})
    assert opened(respond, sse(*events)).final().to_dict()["output"] == items


def ending(kind, **fields):
    events = response_events("Hel")
    return [*events[:-1], {"type": f"response.{kind}", "response": events[-1]["response"] | fields}]


def incomplete(reason):
    return ending("incomplete", status="incomplete", incomplete_details={"reason": reason})


HIDDEN = [
    (chat, [chunk("Hel"), chunk(finish_reason="content_filter"), DONE], azoai.ContentFilterError),
    (chat, [chunk("Hel"), chunk(finish_reason="content_filter")], azoai.ContentFilterError),
    (
        chat,
        [chunk("Hel", finish_reason="stop"), chunk(content_filter_results={"hate": FILTERED}), DONE],
        azoai.ContentFilterError,
    ),
    (chat, [chunk("Hel"), chunk(finish_reason="error"), DONE], azoai.IncompleteStreamError),
    (respond, incomplete("content_filter"), azoai.ContentFilterError),
    (respond, ending("completed", content_filters=[{"blocked": True}]), azoai.ContentFilterError),
    (respond, ending("cancelled", status="cancelled"), azoai.IncompleteStreamError),
]


@pytest.mark.parametrize(("call", "events", "kind"), HIDDEN)
def test_text_raises_after_a_block_or_a_failure_while_events_and_final_do_not(
    client, server, call, events, kind
):
    server.script(stream(sse(*events)))
    texts, blocked = [], call(client, stream=True)
    error = raised(kind, texts.extend, blocked.text())
    assert texts == ["Hel"]
    assert error.partial == blocked.final() == call(client, stream=True).final()
    assert len(list(call(client, stream=True))) == len([event for event in events if event != DONE])


@pytest.mark.parametrize(
    ("call", "events"),
    [(chat, [chunk("Hel", finish_reason="length"), DONE]), (respond, incomplete("max_output_tokens"))],
)
def test_the_token_limit_is_not_a_failure(client, server, call, events):
    server.script(stream(sse(*events)))
    assert list(call(client, stream=True).text()) == ["Hel"]


def test_a_hang_up_after_one_choices_block_is_still_a_cut(client, server):
    server.script(stream(sse(chunk("a", index=1), chunk(finish_reason="content_filter")), Peer.hang_up))
    raised(azoai.IncompleteStreamError, chat(client, stream=True).final)


def test_a_terminal_event_whose_response_failed_raises(client, server):
    server.script(stream(sse(*ending("completed", status="failed", error={"code": "server_error"}))))
    assert raised(azoai.InternalServerError, respond(client, stream=True).final).partial.output_text == "Hel"


@pytest.mark.parametrize(
    ("verdict", "kind"), [(SAFE, azoai.ProtocolError), (FILTERED, azoai.ContentFilterError)]
)
def test_a_stream_of_annotations_alone_is_an_error(client, server, verdict, kind):
    verdicts = {"content_filter_results": {"hate": verdict}}
    for only in (
        {"choices": [], "prompt_filter_results": [verdicts]},
        {"choices": [{"index": 0, **verdicts}]},
    ):
        server.script(stream(sse(only, DONE)))
        raised(kind, list, chat(client, stream=True))


@pytest.mark.parametrize("label", ["application/json", "text/plain", "application/octet-stream", None])
@pytest.mark.parametrize("start", [b"", b"\xef\xbb\xbf", b"\r\n", b": hello\n\n", b"event: message\n"])
def test_a_mislabelled_stream_is_read(client, server, label, start):
    content = start + b"".join(sse(chunk("Hi"), DONE))
    headers = {"content-type": label} if label else {}
    server.script(stream([content[:1], content[1:4], content[4:]], headers=headers))
    assert said(chat(client, stream=True).final()) == "Hi"


@pytest.mark.parametrize(
    "beat", ["ping\ndata: pong", "ping\ndata: 17", "keep-alive\ndata: {", "tick\ndata: x"]
)
def test_a_heartbeat_is_skipped(client, server, beat):
    server.script(stream([*sse(chunk("H")), f"event: {beat}\n\n".encode(), *sse(chunk("i"), DONE)]))
    assert [event.choices[0].delta.content for event in chat(client, stream=True)] == ["H", "i"]


def test_a_spoilt_event_of_the_api_is_not_taken_for_a_heartbeat(client, server):
    server.script(stream([b"event: response.output_text.delta\ndata: oops\n\n", *sse(*response_events("a"))]))
    raised(azoai.ProtocolError, respond(client, stream=True).final)


@needs("recordings")
def test_the_recorded_block_raises_from_text(client, server):
    server.script(stream([recordings()["create_response/azure-027"]["response"]["body"].encode()]))
    texts = []
    error = raised(azoai.ContentFilterError, texts.extend, respond(client, stream=True).text())
    assert "".join(texts) == error.partial.output_text != ""


@pytest.mark.parametrize("taken", [1, 20, 39, 200])
@pytest.mark.parametrize("is_whole", [True, False], ids=["whole", "cut"])
def test_the_result_is_the_same_however_much_was_iterated_first(connect, server, taken, is_whole):
    """The first MiB of events is put by as text, and the rest is not."""
    texts = [f"{number:03}" * 10_000 for number in range(200)]
    server.script(stream(sse(*map(chunk, texts), *[DONE] * is_whole)))
    events = chat(connect(server), stream=True)
    assert [next(events).choices[0].delta.content for _ in range(taken)] == texts[:taken]
    result = events.final() if is_whole else raised(azoai.IncompleteStreamError, events.final).partial
    assert said(result) == "".join(texts)
