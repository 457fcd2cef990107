"""The eight operations. The checks ask little of the model, and every call has a small limit on output."""

import json

import pytest

import azoai
from tests.blocking import walk

QUESTION = "What is the capital of France?"
ASK = [{"role": "user", "content": QUESTION}]
CHAT = {"max_completion_tokens": 48, "temperature": 0}
RESPONSE = {"max_output_tokens": 48, "temperature": 0}
WEATHER = {
    "name": "weather",
    "description": "The weather in a city",
    "parameters": {"type": "object", "properties": {"city": {"type": "string"}}, "required": ["city"]},
}
# A tiny model calls a tool reliably only when it must, and is shown how.
MUST_CALL = {"tool_choice": "required", "parallel_tool_calls": False}
EXAMPLE = '<tool_call>\n{"name": "weather", "arguments": {"city": "Paris"}}\n</tool_call>'
RAIN = [{"role": "user", "content": EXAMPLE}]


def test_chat(client, target):
    reply = client.chat.completions.create(model=target.chat, messages=ASK, **CHAT)
    assert reply.choices[0].message.role == "assistant"
    assert reply.choices[0].message.content
    assert reply.usage.total_tokens == reply.usage.prompt_tokens + reply.usage.completion_tokens


def test_chat_stream(client, target):
    usage = {"include_usage": True}
    with client.chat.completions.create(
        model=target.chat, messages=ASK, stream=True, stream_options=usage, **CHAT
    ) as stream:
        pieces, reply = list(stream.text()), stream.final()
    assert len(pieces) > 1
    assert "".join(pieces) == reply.choices[0].message.content
    assert reply.choices[0].finish_reason in ("stop", "length")
    assert reply.usage.completion_tokens > 0


@pytest.mark.parametrize("stream", [False, True])
def test_chat_tool_call_and_its_result(client, target, stream):
    options = {"model": target.chat, "tools": [{"type": "function", "function": WEATHER}], **CHAT}
    reply = client.chat.completions.create(messages=RAIN, stream=stream, **MUST_CALL, **options)
    message = (reply.final() if stream else reply).choices[0].message
    [call] = message.tool_calls
    assert call.function.name == "weather"
    assert json.loads(call.function.arguments)["city"]

    turns = [*RAIN, message, {"role": "tool", "tool_call_id": call.id, "content": "Sunny"}]
    answer = client.chat.completions.create(messages=turns, tool_choice="none", **options)
    assert answer.choices[0].message.content


def test_embeddings(client, target):
    texts = ["The cat sat on the mat", "A cat sat on a rug", "Interest rates rose sharply"]
    packed = client.embeddings.create(model=target.embeddings, input=texts)
    floats = client.embeddings.create(model=target.embeddings, input=texts, encoding_format="float")
    cat, other_cat, rates = packed.to_numpy()
    assert cat @ other_cat > cat @ rates
    assert packed.data[2].embedding == pytest.approx(floats.data[2].embedding, abs=0.01)
    assert packed.usage.prompt_tokens > 0


def test_models(client):
    ids = [model.id for model in walk(client, client.models.list())]
    assert client.models.retrieve(ids[0]).id == ids[0]
    with pytest.raises(azoai.NotFoundError):
        client.models.retrieve("no-such-model")


def test_a_response_is_stored_listed_and_deleted(client, target, stored):
    texts = ["Hello", "I have a question.", QUESTION]
    turns = [{"role": "user", "content": [{"type": "input_text", "text": text}]} for text in texts]
    response = client.responses.create(model=target.chat, input=turns, store=True, **RESPONSE)
    stored.add(response.id)
    assert response.output_text
    assert client.responses.retrieve(response.id).output_text == response.output_text

    items = walk(client, client.responses.input_items.list(response.id, order="asc"))
    assert [item.content[0].text for item in items] == texts
    assert len(client.responses.input_items.list(response.id, limit=2).data) == 2

    assert client.responses.delete(response.id).deleted
    with pytest.raises(azoai.NotFoundError):
        client.responses.retrieve(response.id)


def test_a_response_follows_a_stored_one(client, target, stored):
    first = client.responses.create(model=target.chat, input=QUESTION, store=True, **RESPONSE)
    stored.add(first.id)
    second = client.responses.create(
        model=target.chat, input="And of Italy?", previous_response_id=first.id, store=False, **RESPONSE
    )
    assert second.previous_response_id == first.id
    assert second.usage.input_tokens > first.usage.input_tokens


def test_response_stream(client, target):
    with client.responses.create(
        model=target.chat, input=QUESTION, store=False, stream=True, **RESPONSE
    ) as stream:
        events, response = list(stream), stream.final()
    pieces = [event.delta for event in events if event.type == "response.output_text.delta"]
    assert events[0].type == "response.created"
    assert len(pieces) > 1
    assert "".join(pieces) == response.output_text


@pytest.mark.parametrize("stream", [False, True])
def test_response_tool_call(client, target, stream):
    options = {"tools": [{"type": "function", "strict": False, **WEATHER}], **MUST_CALL, **RESPONSE}
    reply = client.responses.create(model=target.chat, input=RAIN, store=False, stream=stream, **options)
    [call] = [item for item in (reply.final() if stream else reply).output if item.type == "function_call"]
    assert call.name == "weather"
    assert json.loads(call.arguments)["city"]


def test_a_wrong_key(client, target):
    with pytest.raises(azoai.AuthenticationError) as caught:
        client.with_options(api_key="not-the-key").chat.completions.create(
            model=target.chat, messages=ASK, **CHAT
        )
    assert caught.value.status_code == 401
