"""Calls that both checkers must accept. This file is checked and never run."""

from dataclasses import dataclass
from typing import assert_type

import azoai
from azoai_api import Detailed, models, params
from azoai_api.endpoints import chat_completions, embeddings


@dataclass
class Answer:
    text: str


@azoai.tool
def weather(city: str) -> str:
    return city


@azoai.tool
def add(a: int, b: int) -> int:
    return a + b


class Shop:
    @azoai.tool
    def price(self, item: str) -> float:
        return len(item)


def tools(client: azoai.Client, user: str | None) -> None:
    assert_type(add(1, b=2), int)
    assert_type(Shop().price("tea"), float)
    assert [tool.name for tool in [weather, add]]
    offered: list[azoai.Tool] = [weather, add, Shop().price]
    by_name = {tool.name: tool for tool in offered}
    response = client.responses.create(
        model="d", input="Hello", tools=offered or azoai.omit, user=user or azoai.omit
    )
    for item in response.output:
        if item.type == "function_call":
            assert_type(by_name[item.name].run(item), params.FunctionCallOutput)


def chat(client: azoai.Client) -> None:
    messages: list[params.ChatRequestMessage] = [
        {"role": "system", "content": "Be brief."},
        {"role": "user", "content": [{"type": "image_url", "image_url": {"url": "https://a.example/a"}}]},
    ]
    reply = client.chat.completions.create(
        model="d",
        messages=messages,
        tools=[weather, {"type": "function", "function": {"name": "f", "parameters": {"type": "object"}}}],
        temperature=0,
        api_version="2024-10-21",
        timeout=5,
    )
    assert_type(reply, models.ChatCompletion)
    assert_type(reply.choices[0].message.content, str | None)
    assert_type(reply.http.request_id, str | None)
    messages.append(reply.choices[0].message)
    messages.extend(weather.run(call) for call in reply.choices[0].message.tool_calls or ())

    with client.chat.completions.create(model="d", messages=messages, stream=True) as stream:
        for chunk in stream:
            assert_type(chunk.choices[0].delta.content, str | None)
        assert_type(stream.final(), models.ChatCompletion)

    parsed = client.chat.completions.parse(model="d", messages=messages, response_format=Answer)
    assert_type(parsed.parsed, Answer)


def narrowing(client: azoai.Client) -> None:
    response = client.responses.create(model="d", input="Hello")
    for item in response.output:
        if item.type == "function_call":
            assert_type(item, models.FunctionCall)
        elif isinstance(item, models.OutputMessage):
            assert_type(item, models.OutputMessage)
        match item:
            case models.ReasoningItem():
                assert_type(item, models.ReasoningItem)
            case _:
                pass
    for event in client.responses.create(model="d", input=response.output, stream=True):
        if event.type == "response.output_text.delta":
            assert_type(event.delta, str)
        match event.type:
            case "response.completed":
                assert_type(event.response, models.Response)
            case _:
                pass


def the_rest(client: azoai.Client) -> None:
    assert_type(client.embeddings.create(model="d", input=["a"]).data[0].embedding, list[float])
    assert_type(client.embeddings.create_many(model="d", input=map(str, range(9))), models.EmbeddingList)
    for model in client.models.list():
        assert_type(model, models.Model)
    assert_type(client.models.retrieve("gpt-4o").id, str)
    assert_type(client.responses.retrieve("r").output_text, str)
    assert_type(client.responses.input_items.list("r", order="asc"), models.InputItemList)
    assert_type(client.responses.delete("r"), models.ResponseDeletion)
    detailed = embeddings.sync_detailed(client=client, deployment_id="d", body={"input": "x"})
    assert_type(detailed, Detailed[models.EmbeddingList])


async def awaited(client: azoai.AsyncClient) -> None:
    body: params.ChatCompletionRequest = {"messages": [{"role": "user", "content": "Hello"}]}
    reply = await chat_completions.asyncio(client=client, deployment_id="d", body=body)
    assert_type(reply, models.ChatCompletion)
    async with await client.responses.create(model="d", input="Hello", stream=True) as stream:
        async for text in stream.text():
            assert_type(text, str)
        assert_type(await stream.final(), models.Response)
    async for model in client.models.list():
        assert_type(model, models.Model)
    assert_type(await client.models.list(), models.ModelList)
