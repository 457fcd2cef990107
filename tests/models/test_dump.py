"""Replies as data, held to what the `openai` package gives for the same JSON."""

import json

import attrs
import msgspec
import pytest
from openai._models import construct_type
from openai.types import CreateEmbeddingResponse
from openai.types.chat import ChatCompletion, ChatCompletionChunk
from openai.types.responses import ResponseStreamEvent

from azoai.testing import FakeAzure, Reply, ToolCall
from azoai_api import models
from tests.fake.support import chat, connect, embed, events, respond

SAID = Reply("Grüße", tool_calls=[ToolCall("weather", {"city": "Oslo"})])
OPTIONS = [
    {},
    {"mode": "json", "by_alias": True},
    {"exclude_none": True},
    {"exclude_unset": True},
    {"exclude_unset": True, "exclude_none": True},
    {"include": {"id", "usage", "mine"}},
    {"exclude": {"usage", "prompt_filter_results"}},
    {"exclude": {"choices": {"__all__": {"logprobs"}, 0: {"message": {"tool_calls"}}}, "id": True}},
    {"include": {"choices": {-1: {"index": ..., "message": {"content"}}}, "data": {"__all__": {"index"}}}},
]


def pairs():
    fake = FakeAzure()
    fake.script(SAID, SAID, SAID)
    http = connect(fake)
    completion = chat(http, n=2, logprobs=True, top_logprobs=1).json() | {"mine": {"a": None}, "null": None}
    yield models.ChatCompletion, ChatCompletion, completion
    for chunk in events(chat(http, stream=True, stream_options={"include_usage": True})):
        yield models.ChatCompletionChunk, ChatCompletionChunk, chunk
    yield models.EmbeddingList, CreateEmbeddingResponse, embed(http, ["a", "b"], dimensions=2).json()
    for event in events(respond(http, stream=True)):
        if "response" in event:
            event["response"]["created_at"] = 1.0  # That package makes a float of it.
        yield None, ResponseStreamEvent, event


@pytest.fixture(scope="module")
def twins():
    from azoai_api.models.responses_events import decode_response_event

    return [
        (
            ours.from_dict(data) if ours else decode_response_event(data),
            construct_type(type_=theirs, value=data),
        )
        for ours, theirs, data in pairs()
    ]


def as_far_as_both_know(theirs, ours):
    """A newer `openai` may declare fields that we have not heard of. Those that did not come are left out."""
    if isinstance(theirs, dict) and isinstance(ours, dict):
        return {
            k: as_far_as_both_know(v, ours.get(k)) for k, v in theirs.items() if k in ours or v is not None
        }
    if isinstance(theirs, list) and isinstance(ours, list):
        return [as_far_as_both_know(*pair) for pair in zip(theirs, ours, strict=True)]
    return theirs


@pytest.mark.parametrize("options", OPTIONS, ids=lambda keywords: "-".join(keywords))
def test_model_dump_has_the_same_keys_in_the_same_order(twins, options):
    for ours, theirs in twins:
        dumped = ours.model_dump(**options)
        assert str(dumped) == str(
            as_far_as_both_know(theirs.model_dump(**options | {"by_alias": True, "warnings": False}), dumped)
        )


@pytest.mark.parametrize("indent", [None, 0, 2, 4])
def test_json_text_is_the_same(twins, indent):
    for ours, theirs in twins:
        assert ours.to_json(indent=indent) == theirs.to_json(indent=indent, warnings=False)
        options = {"indent": indent, "exclude_none": True, "warnings": False}
        assert ours.model_dump_json(**options) == theirs.model_dump_json(**options)


def test_an_absent_field_is_dumped_only_if_that_package_has_it():
    dumped = models.ChatMessage.from_dict({"role": "assistant", "content": "Hi"}).model_dump()
    absent = dict.fromkeys(("refusal", "annotations", "audio", "function_call", "tool_calls"))
    assert dumped == {"content": "Hi", "role": "assistant", **absent}


def test_azures_own_fields_read_as_they_do_there(twins):
    def read(reply):
        verdicts = reply.choices[0].content_filter_results
        return [
            reply.model_extra,
            reply.choices[0].model_extra,
            reply.model_fields_set >= {"id", "usage"},
            reply.prompt_filter_results[0]["content_filter_results"]["hate"]["severity"],
            [(name, verdict.get("filtered"), verdict.get("no", 0)) for name, verdict in verdicts.items()],
            (list(verdicts), "hate" in verdicts, "jailbreak" in verdicts),
            dict(reply.usage)["total_tokens"],
            (reply.mine, reply.null, getattr(reply.usage, "items", None)),
        ]

    ours, theirs = twins[0]
    assert read(ours) == read(theirs)


def test_a_dump_has_later_changes_and_shares_nothing():
    data = {"choices": [{"message": {"content": "a"}}], "mine": [1]}
    reply = models.ChatCompletion.from_dict(data)
    reply.choices[0].message.content = "b"
    reply.model_dump()["mine"].append(2)
    assert json.loads(reply.to_json()) == {"choices": [{"message": {"content": "b"}}], "mine": [1]}
    assert data["choices"] == [{"message": {"content": "a"}}]


def test_text_that_json_can_hardly_hold():
    token = models.ChatMessage.from_dict({"content": "é\ud83d"})
    assert token.to_json(indent=None) == '{"content":"\\u00e9\\ud83d"}'


def test_a_misspelt_keyword_is_named():
    with pytest.raises(TypeError, match="exclude_nulls"):
        models.ChatMessage.from_dict({}).model_dump(exclude_nulls=True)


def test_copy_and_validate():
    message = models.ChatMessage.model_validate({"content": "a", "refusal": None})
    assert message.model_copy(update={"content": "b", "mine": 1}).to_dict() == {
        "content": "b",
        "refusal": None,
        "mine": 1,
    }
    assert (message.to_dict(), message.dict()) == ({"content": "a", "refusal": None}, message.model_dump())
    with pytest.raises(ValueError, match="not from a list"):
        models.ChatMessage.model_validate([])


def test_msgspec_asks_for_a_hook_and_never_writes_an_empty_object():
    call = models.ChatFunctionCall(name="f", arguments="{}")
    with pytest.raises(TypeError, match="ChatFunctionCall"):
        msgspec.json.encode(call)
    assert msgspec.to_builtins([call], enc_hook=models.ReplyModel.to_dict) == [call.to_dict()]


def test_a_users_own_subclass_is_dumped_as_the_json_that_it_holds():
    @attrs.define(slots=False)
    class Mine(models.ChatMessage): ...

    choice = models.ChatChoice.from_dict({"message": {}, "mine": {}})
    choice.message = choice.additional_properties["mine"] = Mine.from_dict({"content": "Hi"})
    assert choice.to_dict() == {"message": {"content": "Hi"}, "mine": {"content": "Hi"}}
    assert choice.model_dump()["mine"] == {"content": "Hi"}


def test_a_value_that_a_user_has_set_is_not_converted():
    reply = models.ChatCompletion.from_dict({"choices": [{"message": {"content": "a"}}]})
    message = reply.choices[0].message
    message.content = message.reasoning_content = b"raw"
    expected = {"content": b"raw", "reasoning_content": b"raw"}
    assert message.to_dict() == reply.to_dict()["choices"][0]["message"] == expected
    assert message.model_dump(exclude_none=True) == expected
