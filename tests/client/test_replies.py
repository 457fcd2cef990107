"""Whole replies: which are results, and which are refused."""

import pickle
import struct
from base64 import b64encode

import pytest

import azoai
from tests.blocking import walk
from tests.client.support import COMPLETION, chat, failure, raised, respond, said
from tests.loopback import reply

CALLS = {
    "choices": [chat],
    "data": [
        lambda client: client.embeddings.create(model="d", input="x"),
        lambda client: client.models.list(),
        lambda client: client.responses.input_items.list("r"),
    ],
    "id": [
        respond,
        lambda client: client.models.retrieve("m"),
        lambda client: client.responses.retrieve("r"),
        lambda client: client.responses.delete("r"),
    ],
}
EVERY_CALL = [call for calls in CALLS.values() for call in calls]


@pytest.mark.parametrize(
    "content", [b"<html>Sign in</html>", b"", b"{}", b"[]", b"null", b'{"id": "', b"\xff\xfe"]
)
def test_a_200_that_is_not_a_result_is_a_protocol_error(client, server, content):
    server.script(reply(content, headers={"content-type": "text/odd"}))
    for call in EVERY_CALL:
        error = raised(azoai.ProtocolError, call, client)
        assert "text/odd" in error.message
        assert content.decode(errors="replace") in error.message
    assert len(server.requests) == len(EVERY_CALL)


@pytest.mark.parametrize("value", [None, "", 7, True, {"a": 1}, [None], ["text"]])
def test_an_essential_field_of_the_wrong_shape_is_a_protocol_error(client, server, value):
    for name, calls in CALLS.items():
        server.script(reply({name: value}))
        assert all(f"`{name}`" in raised(azoai.ProtocolError, call, client).message for call in calls)


def test_the_excerpt_is_short(client, server):
    server.script(reply(b"<html>" * 100_000))
    assert len(str(raised(azoai.ProtocolError, chat, client))) < 600


@pytest.mark.parametrize(
    ("script", "kind"),
    [
        (failure(200, "429"), azoai.RateLimitError),
        (failure(200), azoai.APIStatusError),
        (reply({"error": "It failed.", "choices": [], "data": []}), azoai.APIStatusError),
        (reply({"statusCode": 401, "message": "It failed."}), azoai.AuthenticationError),
    ],
)
def test_a_200_that_is_only_an_error_raises_it(client, server, script, kind):
    server.script(script)
    assert {raised(kind, call, client).message for call in EVERY_CALL} == {"It failed."}


@pytest.mark.parametrize(
    ("error", "kind"),
    [
        ({"code": "server_error", "message": "No."}, azoai.InternalServerError),
        ({"code": "rate_limit_exceeded", "message": "No."}, azoai.RateLimitError),
        (None, azoai.APIStatusError),
    ],
)
def test_a_failed_response_raises_when_it_is_made_and_is_a_result_when_fetched(client, server, error, kind):
    failed = {"id": "r", "status": "failed", "error": error, "instructions": "private"}
    server.script(reply(failed))
    caught = raised(kind, respond, client)
    assert caught.partial.to_dict() == failed
    assert "private" not in str(caught)
    assert len(server.requests) == 1
    assert client.responses.retrieve("r").to_dict() == failed


@pytest.mark.parametrize(
    "other", [COMPLETION, {**COMPLETION, "object": "chat.completion"}, {"id": "gpt-4o", "object": "model"}]
)
def test_another_operations_reply_is_not_a_response(client, server, other):
    server.script(reply(other))
    raised(azoai.ProtocolError, respond, client)
    raised(azoai.ProtocolError, client.responses.retrieve, "r")
    raised(azoai.ProtocolError, client.responses.cancel, "r")


def test_a_completion_without_a_choice_is_refused(client, server):
    server.script(reply({**COMPLETION, "choices": []}))
    assert "`choices` is empty" in raised(azoai.ProtocolError, chat, client).message


@pytest.mark.parametrize("status", [408, 500, 504])
def test_a_deletion_whose_retry_finds_nothing_has_worked(client, server, status):
    server.script(failure(status), failure(404))
    deletion = client.responses.delete("r")
    assert (deletion.id, deletion.deleted) == ("r", True)


@pytest.mark.parametrize("before", [[], [failure(429)]])
def test_a_deletion_that_cannot_have_worked_is_not_found(client, server, before):
    server.script(*before, failure(404))
    raised(azoai.NotFoundError, client.responses.delete, "r")


@pytest.mark.parametrize(
    "side",
    [
        {"prompt_filter_results": [{"content_filter_results": {"custom_blocklists": []}}]},
        {"prompt_filter_results": {"a": 1}},
        {"usage": "none", "created": "today", "id": None},
        {"usage": {"total_tokens": 10**30}, "novel": [float("-inf"), "\ud83d"]},
    ],
)
def test_an_odd_side_field_does_not_cost_the_reply(client, server, side):
    server.script(reply(COMPLETION | side))
    result = chat(client)
    assert (said(result), result.to_dict()) == ("Hi", COMPLETION | side)


def test_a_result_has_its_http_facts_even_after_pickling(either, server):
    headers = {"apim-request-id": "7", "x-ratelimit-remaining-tokens": 9, "x-ratelimit-limit-tokens": -1}
    server.script(reply(COMPLETION, headers=headers))
    result = pickle.loads(pickle.dumps(chat(either(server))))
    assert (result.to_dict(), result.http.status_code, result.http.request_id) == (COMPLETION, 200, "7")
    assert (result.http.rate_limit.remaining_tokens, result.http.rate_limit.limit_tokens) == (9, None)


def packed(*numbers):
    return b64encode(struct.pack(f"<{len(numbers)}f", *numbers)).decode()


def embed(client, server, items, input=("a", "b"), **keywords):
    server.script(reply({"data": [{"index": index, "embedding": vector} for index, vector in items]}))
    return client.embeddings.create(model="d", input=input, **keywords)


@pytest.mark.parametrize("asked", [{}, {"encoding_format": "float"}, {"encoding_format": "base64"}])
@pytest.mark.parametrize("form", [packed, lambda *numbers: list(numbers)])
def test_embeddings_come_in_input_order_however_they_travel(client, server, asked, form):
    result = embed(client, server, [(1, form(3, 4)), (0, form(0.5, 2))], **asked)
    for each in (result, pickle.loads(pickle.dumps(result))):
        assert [(item.index, item.embedding) for item in each.data] == [(0, [0.5, 2]), (1, [3, 4])]


@pytest.mark.parametrize(("input", "count"), [("ab", 1), ([1, 2, 3], 1), ([[1, 2], [3]], 2)])
def test_a_text_or_a_list_of_tokens_is_one_input(client, server, input, count):
    assert len(embed(client, server, [(index, [1]) for index in range(count)], input).data) == count


@pytest.mark.parametrize(
    "items",
    [
        [],
        [(0, [1])],
        [(0, [1]), (1, [1]), (2, [1])],
        [(0, "AACAPw=="), (1, "AACAPwAAgD8=")],
        [(0, "AACAPwAAgD8="), (1, [1])],
        *([(0, [1]), (index, [1])] for index in (0, 2, -1, None, "1")),
        *([(0, [1]), (1, bad)] for bad in (None, [], ["1"], [None], [[1]], "", "!!!!", "AAA=", "é", 7)),
    ],
)
def test_embeddings_that_do_not_match_the_inputs_are_refused(client, server, items):
    raised(azoai.ProtocolError, embed, client, server, items)


def page(*ids, more=True, **fields):
    return reply(
        {"data": [{"type": "message", "role": "user", "id": id} for id in ids], "has_more": more, **fields}
    )


def test_iterating_walks_every_page_with_the_same_arguments(client, server):
    server.script(page("a", "b", last_id="b"), page("c"), page("d", more=False))
    first = client.responses.input_items.list("r", limit=2)
    assert (len(first.data), len(server.requests)) == (2, 1)
    assert [item.id for item in walk(client, first)] == list("abcd")
    assert [r.target.partition("?")[2] for r in server.requests] == [
        "limit=2",
        "limit=2&after=b",
        "limit=2&after=c",
    ]


@pytest.mark.parametrize(
    "pages",
    [
        [page("a")],
        [page()],
        [page(last_id="a")],
        [page(None)],
        [page("a"), page("b"), page("a")],
        [page("a"), page()],
    ],
)
def test_a_cursor_that_does_not_move_is_a_protocol_error(client, server, pages):
    server.script(*pages)
    raised(azoai.ProtocolError, walk, client, client.responses.input_items.list("r"))
    assert len(server.requests) <= 3
