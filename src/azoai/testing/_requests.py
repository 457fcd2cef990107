"""Reads a request as Azure's front door does: its route, version, credential and deployment."""

import json
import re
from collections.abc import Collection
from dataclasses import dataclass
from typing import Any
from urllib.parse import unquote

import httpx

from ._wire import REQUIRED, Refused, get, invalid

_DEPLOYED = r".*/openai(?:(?P<v1>/v1)|/deployments/(?P<name>[^/]+))"
_ROOT = r".*/openai(?P<v1>/v1)?"
_ROUTES = {
    "chat_completions": rf"POST {_DEPLOYED}/chat/completions",
    "embeddings": rf"POST {_DEPLOYED}/embeddings",
    "list_models": rf"GET {_ROOT}/models",
    "get_model": rf"GET {_ROOT}/models/(?P<name>[^/]+)",
    "create_response": rf"POST {_ROOT}/responses",
    "get_response": rf"GET {_ROOT}/responses/(?P<name>[^/]+)",
    "delete_response": rf"DELETE {_ROOT}/responses/(?P<name>[^/]+)",
    "list_input_items": rf"GET {_ROOT}/responses/(?P<name>[^/]+)/input_items",
    "cancel_response": rf"POST {_ROOT}/responses/(?P<name>[^/]+)/cancel",
}
_INFERENCE = ("chat_completions", "embeddings", "create_response")
# A gateway may give the key header a name of its own.
_CREDENTIAL = re.compile("key|auth|token|secret")


class _Headers(httpx.Headers):
    def __repr__(self) -> str:
        return f"<headers {', '.join(self)}>"


@dataclass(frozen=True, repr=False)
class RecordedRequest:
    """A request that reached the fake. Its `repr` leaves out headers, query and body, which can hold keys."""

    operation: str | None
    """Such as `chat_completions` or `get_response`; `None` for an unknown route."""
    method: str
    url: httpx.URL
    headers: httpx.Headers
    body: Any
    """The parsed JSON; `None` if there was none."""

    def __repr__(self) -> str:
        return f"<RecordedRequest {self.operation}: {self.method} {_path(self.url)}>"


def record(request: httpx.Request) -> RecordedRequest:
    line = f"{request.method} {_path(request.url)}"
    operation = next((name for name, route in _ROUTES.items() if re.fullmatch(route, line)), None)
    try:
        body = json.loads(request.content)
    except (ValueError, RecursionError):
        body = None
    return RecordedRequest(operation, request.method, request.url, _Headers(request.headers), body)


def admit(request: RecordedRequest, deployments: Collection[str] | None) -> str:
    """Refuses the request, or returns the deployment, model id or response id that it is about."""
    line = f"{request.method} {_path(request.url)}"
    route = re.fullmatch(_ROUTES[request.operation], line) if request.operation else None
    version = request.url.params.get("api-version", "")
    if not route or not (route["v1"] or re.fullmatch(r"\d{4}-\d\d-\d\d(-preview)?", version)):
        raise Refused(404, "404", "Resource not found")
    if not any(value and _CREDENTIAL.search(name) for name, value in request.headers.items()):
        raise Refused(401, "401", "Access denied: the request has no key and no token.")
    if route["v1"] and version not in ("", "v1", "preview"):
        raise Refused(400, "BadRequest", "API version not supported")

    name = unquote(route.groupdict().get("name") or "")
    if request.operation not in _INFERENCE:
        return name
    if not isinstance(request.body, dict):
        raise invalid(None, "The body must be a JSON object.")
    name = name or get(request.body, "model", str, REQUIRED)
    if deployments is None or name in deployments:
        return name
    if route["v1"]:
        raise Refused(400, "unknown_model", f"Unknown model: {name}")
    raise Refused(404, "DeploymentNotFound", f"This resource has no deployment named '{name}'.")


def _path(url: httpx.URL) -> str:
    """The path as it was sent, so that an encoded slash stays inside its segment."""
    return url.raw_path.decode().partition("?")[0]
