"""Routes, credentials, the record of requests and the script."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest

from azoai.testing import Cut, Failure, FakeAzure, Filtered
from tests.fake.support import HELLO, chat, connect, embed, events, refusal, respond

DATED = {"api-version": "2025-04-01-preview"}


@pytest.mark.parametrize("root", ["https://r.example", "https://gw.example/openai/team-a"])
@pytest.mark.parametrize(("form", "deployed", "query"), [("/v1", "", {}), ("", "/deployments/a%2Fb", DATED)])
def test_every_operation_in_both_forms(fake, root, form, deployed, query):
    headers = {"Ocp-Apim-Subscription-Key": "k"}
    http = httpx.Client(transport=fake, base_url=f"{root}/openai{form}", params=query, headers=headers)
    created = respond(http, background=True)
    path = f"/responses/{created.json()['id']}"
    replies = {
        "create_response": created,
        "chat_completions": http.post(f"{deployed}/chat/completions", json={"model": "d", "messages": HELLO}),
        "embeddings": http.post(f"{deployed}/embeddings", json={"model": "d", "input": "x"}),
        "list_models": http.get("/models"),
        "get_model": http.get("/models/gpt-4.1"),
        "get_response": http.get(path),
        "list_input_items": http.get(f"{path}/input_items"),
        "cancel_response": http.post(f"{path}/cancel"),
        "delete_response": http.delete(path),
    }
    assert [request.operation for request in fake.requests] == list(replies)
    assert {reply.status_code for reply in replies.values()} == {200}
    assert len({reply.headers["apim-request-id"] for reply in replies.values()}) == 9
    assert replies["embeddings"].json()["model"] == ("a/b" if deployed else "d")
    assert replies["get_model"].json() in replies["list_models"].json()["data"]


@pytest.mark.parametrize(
    ("method", "path", "status", "code"),
    [
        ("GET", "/openai/models", 404, "404"),
        ("GET", "/openai/models?api-version=v1", 404, "404"),
        ("GET", "/openai/v1/models?api-version=2024-10-21", 400, "BadRequest"),
        ("GET", "/models", 404, "404"),
        ("PUT", "/openai/v1/models", 404, "404"),
        ("POST", "/openai/chat/completions?api-version=2024-10-21", 404, "404"),
        ("POST", "/openai/v1/deployments/d/embeddings", 404, "404"),
        ("GET", "/openai/v1/models/nope", 404, "notFound"),
        ("GET", "/openai/v1/responses/nope", 404, None),
        ("POST", "/openai/v1/embeddings", 400, "unknown_model"),
        ("POST", "/openai/deployments/x/embeddings?api-version=2024-10-21", 404, "DeploymentNotFound"),
    ],
)
def test_refused_at_the_door(method, path, status, code):
    http = connect(FakeAzure(deployments=["d"]))
    assert embed(http, "x").status_code == 200
    reply = http.request(method, f"https://r.example{path}", json={"model": "x", "input": "x"})
    assert refusal(reply)[:2] == (status, code)


@pytest.mark.parametrize(
    ("headers", "status"), [({}, 401), ({"api-key": ""}, 401), ({"Authorization": "Bearer t"}, 200)]
)
def test_credential(fake, headers, status):
    assert (
        httpx.Client(transport=fake, headers=headers).get("https://r.example/openai/v1/models").status_code
        == status
    )


@pytest.mark.parametrize(
    "content", [b"", b"[]", b"{", b"\xff", b"[" * 100_000], ids=lambda content: str(content[:2])
)
def test_body_that_is_no_object(http, content):
    assert http.post("/responses", content=content).status_code == 400


def test_requests_are_recorded_and_show_no_secret(fake, http):
    body = {"model": "d", "input": "s3cret"}
    http.post("/embeddings?subscription-key=s3cret", json=body, headers={"api-key": "s3cret"})
    [request] = fake.requests
    assert (request.method, request.url.path, request.body) == ("POST", "/openai/v1/embeddings", body)
    assert request.headers["API-Key"] == "s3cret"
    assert "s3cret" not in f"{fake!r} {fake.requests!r} {request.headers!r}"


def test_script_is_first_in_first_out(fake, http):
    raw = httpx.Response(413, text="too big")
    fake.script(Failure(429, headers={"Retry-After": "3"}), httpx.ConnectError("down"), {"odd": 1}, raw, raw)
    limited = http.get("/models")
    assert refusal(limited) == (429, "429", None)
    assert (limited.headers["retry-after"], limited.headers["x-ratelimit-remaining-requests"]) == ("3", "0")
    with pytest.raises(httpx.ConnectError, match="down"):
        chat(http)
    assert chat(http).json() == {"odd": 1}
    for _ in range(2):
        with http.stream("GET", "/models") as reply:
            assert (reply.status_code, b"".join(reply.iter_raw())) == (413, b"too big")
    assert (chat(http).status_code, len(fake.requests)) == (200, 6)


def test_a_step_waits_for_a_request_that_can_use_it(fake, http):
    fake.script("one", Cut(1))
    assert [embed(http, "x").status_code, chat(http, messages=[]).status_code] == [200, 400]
    assert chat(http).json()["choices"][0]["message"]["content"] == "one"
    assert chat(http).status_code == 200
    assert fake.pending == [Cut(1)]


def test_blocked_prompt(fake, http):
    fake.script(Filtered("jailbreak"), Filtered())
    blocked = chat(http, stream=True)
    assert refusal(blocked) == refusal(respond(http)) == (400, "content_filter", "prompt")
    results = blocked.json()["error"]["innererror"]["content_filter_result"]
    assert [name for name, result in results.items() if result["filtered"]] == ["jailbreak"]
    assert fake.pending == []


@pytest.mark.parametrize(
    ("path", "last"), [("/chat/completions", b"[DONE]"), ("/responses", b"response.completed")]
)
def test_cut_stream(fake, http, path, last):
    def read():
        pieces, body = [], {"model": "d", "messages": HELLO, "input": "Hello", "stream": True}
        with http.stream("POST", path, json=body) as reply, pytest.raises(httpx.RemoteProtocolError):
            pieces.extend(reply.iter_raw())
        return pieces

    fake.script(Cut(3), Cut(999, "word"))
    assert len(read()) == 3
    received = b"".join(read())
    assert b'"word"' in received
    assert last not in received


def test_error_inside_a_stream(fake, http):
    cut = Cut(2, error=Failure(500, "server_error", message="Oops"))
    fake.script(cut, cut)
    error = {"code": "server_error", "message": "Oops"}
    assert events(chat(http, stream=True))[2:] == [{"error": error}]
    assert events(respond(http, stream=True))[2:] == [
        {"type": "error", "sequence_number": 2, "param": None, **error}
    ]


def test_misuse_is_named(fake):
    with pytest.raises(TypeError, match="cannot script a list"):
        fake.script("fine", ["not"])
    assert fake.pending == []
    with pytest.raises(TypeError, match="list of names"):
        FakeAzure(deployments="gpt-4o")


def test_threads_and_tasks_each_get_one_step(fake, http):
    async def tasks():
        async with httpx.AsyncClient(transport=fake, base_url=http.base_url, headers=http.headers) as client:
            return await asyncio.gather(*(respond(client) for _ in range(100)))

    fake.script(*map(str, range(200)))
    with ThreadPoolExecutor(8) as pool:
        futures = [pool.submit(respond, http) for _ in range(100)]
        replies = [reply.json() for reply in asyncio.run(tasks()) + [future.result() for future in futures]]
    assert sorted(int(reply["output"][0]["content"][0]["text"]) for reply in replies) == list(range(200))
    assert len({reply["id"] for reply in replies}) == len(fake.requests) == 200
