"""An unofficial, typed, low-level client for Azure OpenAI."""

from importlib import import_module
from typing import TYPE_CHECKING

from azoai._client import AsyncClient, Client
from azoai._errors import (
    APIConnectionError,
    APIError,
    APIStatusError,
    APITimeoutError,
    AuthenticationError,
    BadRequestError,
    ConfigError,
    ConflictError,
    ContentFilterError,
    Error,
    IncompleteStreamError,
    InternalServerError,
    InvalidRequestError,
    NotFoundError,
    PermissionDeniedError,
    ProtocolError,
    RateLimitError,
    UnprocessableEntityError,
)
from azoai._retry import Retry, RetryEvent
from azoai._streams import AsyncStream, Stream
from azoai._version import __version__
from azoai_api import Omit, omit

_LAZY = {
    "InputError": "_helper_errors",
    "ParseError": "_helper_errors",
    "ToolCallError": "_helper_errors",
    "ParsedChatCompletion": "_parse.chat",
    "ParsedResponse": "_parse.responses",
    "Tool": "_tools",
    "tool": "_tools",
}

if TYPE_CHECKING:
    from azoai._helper_errors import InputError, ParseError, ToolCallError
    from azoai._parse.chat import ParsedChatCompletion
    from azoai._parse.responses import ParsedResponse
    from azoai._tools import Tool, tool
else:

    def __getattr__(name: str) -> object:
        """Loads a helper when it is first named."""
        if name not in _LAZY:
            raise AttributeError(f"module 'azoai' has no attribute {name!r}")
        value = globals()[name] = getattr(import_module(f"azoai.{_LAZY[name]}"), name)
        return value

    def __dir__() -> list[str]:
        return sorted({*globals(), *_LAZY})


__all__ = [
    "APIConnectionError",
    "APIError",
    "APIStatusError",
    "APITimeoutError",
    "AsyncClient",
    "AsyncStream",
    "AuthenticationError",
    "BadRequestError",
    "Client",
    "ConfigError",
    "ConflictError",
    "ContentFilterError",
    "Error",
    "IncompleteStreamError",
    "InputError",
    "InternalServerError",
    "InvalidRequestError",
    "NotFoundError",
    "Omit",
    "ParseError",
    "ParsedChatCompletion",
    "ParsedResponse",
    "PermissionDeniedError",
    "ProtocolError",
    "RateLimitError",
    "Retry",
    "RetryEvent",
    "Stream",
    "Tool",
    "ToolCallError",
    "UnprocessableEntityError",
    "__version__",
    "omit",
    "tool",
]
