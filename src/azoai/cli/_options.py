"""The options that commands share, and the client and body that they come to."""

import sys
from collections.abc import Callable
from typing import IO, Any, TypeVar

import click

from azoai import Client
from azoai.cli._files import read_body, read_text
from azoai.cli._output import Json
from azoai.cli._terminal import note

F = TypeVar("F", bound=Callable[..., Any])


def _together(*options: Callable[[Any], Any]) -> Callable[[F], F]:
    def decorate(function: F) -> F:
        for option in reversed(options):
            function = option(function)
        return function

    return decorate


deployment_option = click.option(
    "-d", "--deployment", metavar="NAME", help="The deployment. Default: the body's model."
)
body_option = click.option(
    "--body",
    "body_file",
    type=click.File("rb"),
    metavar="FILE",
    help="The request body, in JSON or XML; - is standard input. Options replace its fields.",
)
output_option = click.option(
    "-o", "--output", type=click.Choice(["text", "json", "xml"]), default="text", show_default=True
)
stream_option = click.option(
    "--stream/--no-stream", default=None, help="Default: as the body says, else stream if the output is text."
)
temperature_option = click.option("--temperature", type=float, help="Higher is more random, from 0 to 2.")
max_tokens_option = click.option(
    "--max-tokens", type=click.IntRange(1), metavar="N", help="The most tokens to write."
)
connection_options = _together(
    click.option("--endpoint", metavar="URL", help="The resource's URL. Default: AZURE_OPENAI_ENDPOINT."),
    click.option(
        "--api-version",
        metavar="VERSION",
        help="v1, preview or a date. Default: the endpoint's, else OPENAI_API_VERSION, else v1.",
    ),
    click.option("--fake", is_flag=True, help="Use the built-in fake, which needs no account."),
)
common_options = _together(output_option, connection_options)


def connect(endpoint: str | None, api_version: str | None, fake: bool) -> Client:
    """A client that lasts as long as the command."""
    if fake:
        from azoai.testing import FakeAzure

        note("Using the built-in fake. No model runs, and nothing is sent to Azure.")
        client = FakeAzure().client(api_version=api_version or "v1")
    else:
        client = Client(endpoint=endpoint, api_version=api_version)
    return click.get_current_context().with_resource(client)


def build_body(file: IO[bytes] | None, request: str, **options: object) -> Json:
    """The file's fields, and over them the options that were given."""
    body = read_body(file, request) if file else {}
    return body | {name: value for name, value in options.items() if value is not None}


def deployment_for(given: str | None, body: Json) -> str:
    name = body.get("model") if given is None else given
    if not name or not isinstance(name, str):
        raise click.UsageError("Name the deployment with --deployment, or as the body's model.")
    body.setdefault("model", name)
    return name


def read_prompt(prompt: str | None) -> str | None:
    if prompt == "-":
        prompt = read_text(sys.stdin.buffer).removesuffix("\n")
    if prompt is not None and not prompt.strip():
        raise click.UsageError("The prompt is empty.")
    return prompt


def settle_stream(body: Json, option: bool | None, *, default: bool) -> bool:
    """Whether to stream. Leaves the body in agreement."""
    in_body = body.pop("stream", None)
    if not isinstance(in_body, bool | None):
        raise click.UsageError("The body's stream must be true or false.")
    stream = next(choice for choice in (option, in_body, default) if choice is not None)
    if not stream:
        body.pop("stream_options", None)
    return stream
