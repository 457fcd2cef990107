"""The steps with which a test tells the fake what to do next."""

from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import Any

import httpx


@dataclass(frozen=True)
class ToolCall:
    """A function call. Arguments given as a string are sent as they are, valid JSON or not."""

    name: str
    arguments: Mapping[str, Any] | str = "{}"


@dataclass(frozen=True)
class Reply:
    """What the model says. The fake shapes it for chat or Responses, streamed or not."""

    text: str | None = None
    _: KW_ONLY
    tool_calls: Sequence[ToolCall] = ()
    refusal: str | None = None


@dataclass(frozen=True)
class Failure:
    """An error reply. The code defaults to the status, as text."""

    status: int
    code: str | None = None
    _: KW_ONLY
    message: str = "FakeAzure was scripted to fail."
    headers: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Filtered:
    """The content filter refuses the prompt or, with `output=True`, stops the reply."""

    category: str = "violence"
    _: KW_ONLY
    output: bool = False


@dataclass(frozen=True)
class Cut:
    """A stream that breaks after `after` events, and always before its last one.

    The connection drops, unless `error` is given: then the stream ends with that error as an event.
    """

    after: int
    reply: str | ToolCall | Reply | None = None
    _: KW_ONLY
    error: Failure | None = None


ModelStep = str | ToolCall | Reply | Filtered
Step = ModelStep | Cut | Failure | Exception | httpx.Response | dict[str, Any]
