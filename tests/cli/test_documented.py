"""The documented samples, through the command line."""

import json

import pytest

from tests import loopback
from tests.golden.documented import (
    COPIES,
    EMBEDDINGS_REQUEST,
    EXCHANGES,
    both_folders,
    each_reply,
    elements,
    reply_json,
    reply_xml,
)

COMMANDS = {
    "chat_completions": ("chat", 3),  # Three of the documented replies were cut off at the token limit.
    "chat_completions_function_calling": ("chat", 0),
    "embeddings": ("embed", 0),
    "get_model": ("models get", 0),
    "list_models": ("models list", 0),
    "create_response": ("responses create", 3),
    "get_response": ("responses get", 3),
    "list_input_items": ("responses items", 0),
    "delete_response": ("responses delete", 0),
}


def ask(run, server, folder, name, output):
    """Gives each documented input as an option of the same name."""
    exchange, (command, status) = EXCHANGES[name], COMMANDS[name]
    server.script(loopback.reply(reply_json(folder, name)))
    options = [f"--{key.replace('_', '-')}={value}" for key, value in exchange.arguments.items()]
    options += ["--body", "-"] if exchange.body else []
    options += ["--no-stream"] if command in ("chat", "responses create") and output == "text" else []
    result = run(command, *options, "--output", output, input=json.dumps(exchange.body), status=status)
    [request] = server.requests
    assert f"{request.method} {request.target}" == exchange.request_line
    assert json.loads(request.content or "null") == exchange.body
    return result.stdout


@both_folders
@each_reply
def test_a_documented_reply_comes_out_as_the_same_xml(run, server, folder, name):
    assert elements(ask(run, server, folder, name, "xml")) == elements(reply_xml(folder, name))


@each_reply
def test_a_documented_reply_comes_out_as_the_same_json(run, server, name):
    assert json.dumps(json.loads(ask(run, server, COPIES, name, "json"))) == json.dumps(
        reply_json(COPIES, name)
    )


@pytest.mark.parametrize(
    ("name", "start"),
    [
        ("chat_completions", "I don't have access to real-time data, including current weather updates.\n"),
        (
            "chat_completions_function_calling",
            'Tool call call_Ks5cBW0lCsuqJgKJnkG3kb9V: get_name_age({"name"',
        ),
        (
            "get_model",
            "ID            gpt-4o-canvas-2024-09-25\nLIFECYCLE     preview\nCREATED       2024-11-08\n",
        ),
        ("create_response", "**In short:** new training"),
        ("get_response", "**In short:** new training"),
        ("list_input_items", "user (msg_68d669be80d08196a133aef64b6f767f05b2d33fc583cfec)\n  Define and"),
        ("delete_response", "Deleted resp_68d669be"),
    ],
)
def test_a_documented_reply_as_text(run, server, name, start):
    assert ask(run, server, COPIES, name, "text").startswith(start)


def test_the_models_table(run, server):
    assert ask(run, server, COPIES, "list_models", "text").splitlines() == [
        "ID            LIFECYCLE            CREATED     RETIRES     CAPABILITIES",
        "dall-e-3-3.0  generally-available  2023-08-11  2026-01-31  inference",
        "gpt-image-1   preview              2025-04-18  2025-10-31  inference",
    ]


@both_folders
def test_the_documented_request_is_sent(run, fake, folder):
    result = run("embed --body", folder / "embeddings.request.xml")
    [request] = fake.requests
    assert (request.method, request.url.path) == ("POST", "/openai/v1/embeddings")
    assert json.dumps(request.body) == json.dumps(EMBEDDINGS_REQUEST)
    assert result.stdout.count(",") == 1536
