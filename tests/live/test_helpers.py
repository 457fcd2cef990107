"""`parse`, `azoai.tool` and `create_many`."""

from dataclasses import dataclass
from typing import Literal

import pytest

import azoai
from tests.live.test_operations import ASK, CHAT, MUST_CALL, RAIN, RESPONSE


@dataclass
class Capital:
    city: Literal["Paris", "Rome"]
    certain: bool


@azoai.tool
def weather(city: Literal["Paris", "Rome"]) -> str:
    """The weather in a city."""
    return f"Sunny in {city}"


def test_chat_parse(client, target):
    reply = client.chat.completions.parse(model=target.chat, messages=ASK, response_format=Capital, **CHAT)
    assert isinstance(reply.parsed, Capital)
    assert reply.parsed.city == "Paris"


def test_response_parse(client, target):
    reply = client.responses.parse(model=target.chat, input=ASK, text_format=Capital, store=False, **RESPONSE)
    assert isinstance(reply.parsed, Capital)
    assert reply.parsed.city == "Paris"


def test_a_function_as_a_chat_tool(client, target):
    reply = client.chat.completions.create(
        model=target.chat, messages=RAIN, tools=[weather], **MUST_CALL, **CHAT
    )
    call = reply.choices[0].message.tool_calls[0]
    assert weather.run(call) == {"role": "tool", "tool_call_id": call.id, "content": "Sunny in Paris"}


def test_a_function_as_a_response_tool(client, target):
    options = {"model": target.chat, "tools": [weather], "store": False, **RESPONSE}
    reply = client.responses.create(input=RAIN, **MUST_CALL, **options)
    results = [weather.run(item) for item in reply.output if item.type == "function_call"]
    assert results[0]["output"] == "Sunny in Paris"
    assert client.responses.create(input=[*RAIN, *reply.output, *results], **options).output


def test_create_many_keeps_the_order(client, target):
    texts = [
        f"{color} {thing}" for color in ("red", "green", "blue") for thing in ("cat", "boat", "tax", "song")
    ]
    many = client.embeddings.create_many(model=target.embeddings, input=iter(texts), batch_size=5)
    at_once = client.embeddings.create(model=target.embeddings, input=texts)
    assert [item.index for item in many.data] == list(range(len(texts)))
    assert many.to_numpy() == pytest.approx(at_once.to_numpy(), abs=0.01)
    assert many.usage.prompt_tokens == at_once.usage.prompt_tokens
