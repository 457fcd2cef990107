"""What the fake says in chat when nothing is scripted."""

import json

import pytest

from tests.fake.support import CITY, CLOCK, HELLO, WEATHER, chat, chat_tools, events, refusal

TOOLS = chat_tools(WEATHER, CLOCK)
NAMED = {"type": "function", "function": {"name": "local_time"}}


def choice(reply):
    return reply.json()["choices"][0]


def test_text_says_that_it_is_fake(http):
    reply = chat(http, messages=[{"role": "user", "content": [{"type": "text", "text": "Hello"}]}])
    assert choice(reply)["message"]["content"] == "This is a fake reply from FakeAzure. You said: Hello"
    assert [reply.json()["usage"][f"{kind}_tokens"] for kind in ("prompt", "completion", "total")] == [
        2,
        13,
        15,
    ]


@pytest.mark.parametrize(
    ("prompt", "tool_choice", "called", "reason"),
    [
        ("Hello", None, ["weather"], "tool_calls"),
        ("What time is it?", "required", ["local_time"], "tool_calls"),
        ("Hello", "none", [], "stop"),
        ("Weather?", NAMED, ["local_time"], "stop"),
        (
            "Weather?",
            {"type": "allowed_tools", "allowed_tools": {"mode": "auto", "tools": [NAMED]}},
            ["local_time"],
            "tool_calls",
        ),
    ],
)
def test_tool_choice(http, prompt, tool_choice, called, reason):
    said = choice(
        chat(http, messages=[{"role": "user", "content": prompt}], tools=TOOLS, tool_choice=tool_choice)
    )
    assert [call["function"]["name"] for call in said["message"].get("tool_calls", [])] == called
    assert said["finish_reason"] == reason


def test_tool_round_trip(http):
    asked = choice(chat(http, tools=TOOLS))["message"]
    [call] = asked["tool_calls"]
    assert json.loads(call["function"]["arguments"]) == {"city": "fake"}
    result = {"role": "tool", "tool_call_id": call["id"], "content": "12 degrees"}
    said = choice(chat(http, tools=TOOLS, messages=[*HELLO, asked, result]))
    assert said["message"]["content"].endswith("The tool returned: 12 degrees")
    for unpaired in (asked, result):
        assert refusal(chat(http, messages=[*HELLO, unpaired])) == (400, None, "messages")


def test_json_formats(http):
    by_schema = chat(
        http, response_format={"type": "json_schema", "json_schema": {"name": "c", "schema": CITY}}
    )
    assert choice(by_schema)["message"]["content"] == '{"city":"fake"}'
    free = chat(http, response_format={"type": "json_object"})
    assert "fake" in json.loads(choice(free)["message"]["content"])["reply"]


@pytest.mark.parametrize("limit", ["max_tokens", "max_completion_tokens"])
@pytest.mark.parametrize(("tokens", "text", "reason"), [(1, "abcd", "length"), (2, "abcdefgh", "stop")])
def test_token_limit(fake, http, limit, tokens, text, reason):
    fake.script("abcdefgh")
    said = choice(chat(http, **{limit: tokens}))
    assert (said["message"]["content"], said["finish_reason"]) == (text, reason)


def test_stream_has_the_opening_chunk_and_usage_when_asked(http):
    plain = chat(http, stream=True)
    opening, *rest = events(plain)
    assert (opening["id"], opening["choices"], len(opening["prompt_filter_results"])) == ("", [], 1)
    assert all(chunk["choices"] and "usage" not in chunk for chunk in rest)
    assert plain.text.endswith("data: [DONE]\n\n")
    last = events(chat(http, stream=True, n=2, stream_options={"include_usage": True}))[-1]
    assert (last["choices"], last["usage"]["completion_tokens"]) == ([], 26)


@pytest.mark.parametrize(
    "body",
    [
        {"model": None},
        {"messages": "Hello"},
        {"messages": ["Hello"]},
        {"messages": HELLO * 2049},
        {"tools": TOOLS * 65},
        {"tool_choice": NAMED},
        {"n": 0},
        {"max_tokens": "9"},
    ],
)
def test_bad_field_is_named(http, body):
    status, _, param = refusal(chat(http, **body))
    assert (status, [param]) == (400, list(body))
