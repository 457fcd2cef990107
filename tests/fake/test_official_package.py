"""The `openai` package reads every kind of reply, with its own stream assembly."""

import httpx
import httpx2
import openai
import pydantic
import pytest

from azoai.testing import Cut, Failure, Filtered
from tests.fake.support import ANSWERS, HELLO

answers = pytest.mark.parametrize(("step", "text", "refusal", "calls"), ANSWERS.values(), ids=ANSWERS)


@pytest.fixture(params=["dated", "v1"])
def official(request, fake):
    def bridge(sent):
        reply = fake.handle_request(
            httpx.Request(sent.method, str(sent.url), headers=sent.headers.raw, content=sent.read())
        )
        return httpx2.Response(reply.status_code, headers=reply.headers.raw, content=reply.iter_raw())

    options = {
        "api_key": "k",
        "max_retries": 0,
        "http_client": httpx2.Client(transport=httpx2.MockTransport(bridge)),
    }
    if request.param == "v1":
        return openai.OpenAI(base_url="https://fake.invalid/openai/v1", **options)
    return openai.AzureOpenAI(
        azure_endpoint="https://fake.invalid", api_version="2025-04-01-preview", **options
    )


@answers
def test_chat(fake, official, step, text, refusal, calls):
    fake.script(step, step)
    request = {"model": "d", "messages": HELLO, "n": 2, "logprobs": True}
    whole = official.chat.completions.create(**request)
    state = openai.lib.streaming.chat.ChatCompletionStreamState()
    for chunk in official.chat.completions.create(
        **request, stream=True, stream_options={"include_usage": True}
    ):
        if chunk.object:  # As the package's own stream helper does, for Azure's opening chunk.
            state.handle_chunk(chunk)
    assembled = state.current_completion_snapshot
    assert assembled.usage == whole.usage
    assert [c.finish_reason for c in assembled.choices] == [c.finish_reason for c in whole.choices]
    assert len(whole.choices) == 2
    for choice in (*whole.choices, *assembled.choices):
        message = choice.message
        assert (message.content, message.refusal) == (text, refusal)
        assert [(call.function.name, call.function.arguments) for call in message.tool_calls or []] == calls
        assert (choice.logprobs and "".join(entry.token for entry in choice.logprobs.content)) == text


@answers
def test_responses(fake, official, step, text, refusal, calls):
    fake.script(step, step)
    whole = official.responses.create(model="d", input="Hello")
    with official.responses.stream(model="d", input="Hello") as stream:
        events = list(stream)
    deltas = "".join(event.delta for event in events if event.type.endswith(".delta"))
    assert deltas == (text or "") + (refusal or "") + "".join(arguments for _, arguments in calls)
    for response in (whole, events[-1].response):
        parts = [part for item in response.output if item.type == "message" for part in item.content]
        assert (response.output_text or None) == text
        assert next((part.refusal for part in parts if part.type == "refusal"), None) == refusal
        assert [
            (item.name, item.arguments) for item in response.output if item.type == "function_call"
        ] == calls


def test_stored_responses(official):
    responses = official.responses
    created = responses.create(model="d", input=HELLO * 5, background=True, stream=True)
    first, *rest = created
    response_id = first.response.id
    assert list(responses.retrieve(response_id, stream=True, starting_after=0)) == rest
    assert responses.retrieve(response_id).status == "completed"
    assert [item.content[0].text for item in responses.input_items.list(response_id, limit=2)] == [
        "Hello"
    ] * 5
    assert responses.cancel(responses.create(model="d", input="x", background=True).id).status == "cancelled"
    responses.delete(response_id)
    with pytest.raises(openai.NotFoundError):
        responses.retrieve(response_id)


def test_embeddings_and_models(official):
    request = {"model": "d", "input": ["a", "b"], "dimensions": 8}
    assert official.embeddings.create(**request) == official.embeddings.create(
        **request, encoding_format="float"
    )
    assert official.models.retrieve("gpt-4o") in list(official.models.list())


def test_parse(official):
    class Person(pydantic.BaseModel):
        name: str
        friends: list["Person"]

    by_chat = official.chat.completions.parse(model="d", messages=HELLO, response_format=Person)
    by_responses = official.responses.parse(model="d", input="Hello", text_format=Person)
    assert by_chat.choices[0].message.parsed.name == by_responses.output_parsed.name == "fake"


@pytest.mark.parametrize(
    ("step", "kind", "code"),
    [
        (Failure(429), openai.RateLimitError, "429"),
        (Filtered(), openai.BadRequestError, "content_filter"),
        (Cut(2, error=Failure(500, "server_error")), openai.APIError, "server_error"),
    ],
)
def test_errors(fake, official, step, kind, code):
    fake.script(step)
    with pytest.raises(kind) as caught:
        list(official.chat.completions.create(model="d", messages=HELLO, stream=True))
    assert caught.value.code == code
