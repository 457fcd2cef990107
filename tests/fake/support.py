"""Raw HTTP against the fake, and the kinds of reply that several test modules walk through."""

import json

import httpx

from azoai.testing import Filtered, Reply, ToolCall

HELLO = [{"role": "user", "content": "Hello"}]
CITY = {"type": "object", "properties": {"city": {"type": "string"}}, "required": ["city"]}
WEATHER = {"name": "weather", "parameters": CITY}
CLOCK = {"name": "local_time", "description": "Reads the clock."}

# By name: the scripted step, and the text, refusal and calls that a client should read.
ANSWERS = {
    "text": ("Grüße,\u2028world", "Grüße,\u2028world", None, []),
    "refusal": (Reply(refusal="I cannot."), None, "I cannot.", []),
    "calls": (
        Reply("Looking.", tool_calls=[ToolCall("weather", {"city": "Oslo"}), ToolCall("local_time")]),
        "Looking.",
        None,
        [("weather", '{"city": "Oslo"}'), ("local_time", "{}")],
    ),
    "call": (ToolCall("weather", '{"ci'), None, None, [("weather", '{"ci')]),
    "filtered": (Filtered("hate", output=True), "This is a fake reply from FakeAzure.", None, []),
}


def connect(fake):
    return httpx.Client(transport=fake, base_url="https://r.example/openai/v1", headers={"api-key": "k"})


def chat(http, **body):
    return http.post("/chat/completions", json={"model": "d", "messages": HELLO, **body})


def respond(http, **body):
    return http.post("/responses", json={"model": "d", "input": "Hello", **body})


def embed(http, inputs, **body):
    return http.post("/embeddings", json={"model": "d", "input": inputs, **body})


def chat_tools(*functions):
    return [{"type": "function", "function": function} for function in functions]


def response_tools(*functions):
    return [{"type": "function", **function} for function in functions]


def events(reply):
    lines = [line.removeprefix("data: ") for line in reply.text.split("\n") if line.startswith("data: ")]
    return [json.loads(line) for line in lines if line != "[DONE]"]


def refusal(reply):
    error = reply.json()["error"]
    return reply.status_code, error["code"], error.get("param")
