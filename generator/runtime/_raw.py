"""`with_raw_response` and `with_streaming_response`: views of a result and of the `http` that it has."""

import inspect
import io
import os
import time
from collections import deque
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import suppress
from datetime import timedelta
from functools import cached_property, partial, wraps
from typing import Any, Self

import httpx

from azoai_api._content import Content
from azoai_api._protocol import BODIES


class Wrapped:
    """A group of methods. `wrap` is given each call to make."""

    def __init__(self, group: object, wrap: Callable[[Callable[[], Any]], object]) -> None:
        self._group, self._wrap = group, wrap

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        member = getattr(self._group, name)
        if not callable(member):
            return Wrapped(member, self._wrap)
        return wraps(member)(lambda *given, **keywords: self._wrap(partial(member, *given, **keywords)))


class _Watch:
    """Times a call, and keeps the body of its reply."""

    def __enter__(self) -> Self:
        self.began, self.bodies = time.perf_counter(), deque[bytes](maxlen=2)
        self._token = BODIES.set(self.bodies)
        return self

    def __exit__(self, *error: object) -> None:
        with suppress(ValueError):  # A call that is dropped while it waits ends in another context.
            BODIES.reset(self._token)


class _View:
    def __init__(self, result: Any, watch: "_Watch") -> None:
        self._result, self._bodies = result, watch.bodies
        self._is_stream = hasattr(result, "__next__") or hasattr(result, "__anext__")
        self.status_code: int = result.http.status_code
        self.headers: httpx.Headers = result.http.headers
        self.request_id: str | None = self.headers.get("x-request-id") or result.http.request_id
        self.elapsed = timedelta(seconds=time.perf_counter() - watch.began)

    @cached_property
    def _body(self) -> Content:
        """The bytes that came. Of a result that several replies made, it is the JSON, written again."""
        if self._is_stream:
            raise TypeError("A stream has no whole body. Iterate over `parse()`.")
        if isinstance(self._result, Content):
            return self._result
        came = self._bodies[0] if len(self._bodies) == 1 else None
        body = Content(io.BytesIO(came or self._result.to_json(indent=None).encode()))
        body.http = self._result.http
        return body

    @cached_property
    def http_response(self) -> httpx.Response:
        """For a stream, it has the status and the headers, and its body cannot be read."""
        if self._is_stream:
            return httpx.Response(self.status_code, headers=self.headers, stream=httpx.SyncByteStream())
        return self._body.response


class RawResponse(_View):
    def parse(self) -> Any:
        """What the method returns without `with_raw_response`."""
        return self._result

    @property
    def content(self) -> bytes:
        return self._body.content

    @property
    def text(self) -> str:
        return self._body.text


def raw(call: Callable[[], Any]) -> RawResponse | Awaitable[RawResponse]:
    with _Watch() as watch:
        result = call()

    async def awaited() -> RawResponse:
        with _Watch() as watch:
            return RawResponse(await result, watch)

    return awaited() if inspect.isawaitable(result) else RawResponse(result, watch)


class StreamingResponse(_View):
    def parse(self) -> Any:
        return self._result

    def read(self) -> bytes:
        return b"".join(self.iter_bytes())

    def text(self) -> str:
        return self.read().decode("utf-8-sig")

    def json(self) -> Any:
        return self._body.json()

    def iter_lines(self) -> Iterator[str]:
        lines: Iterator[str] = self._result.lines() if self._is_stream else self._body.iter_lines()
        return lines

    def iter_bytes(self, chunk_size: int | None = None) -> Iterator[bytes]:
        if self._is_stream:
            return (f"{line}\n".encode() for line in self.iter_lines())
        return self._body.iter_bytes(chunk_size)

    def stream_to_file(self, file: str | os.PathLike[str]) -> None:
        self._body.write_to_file(file)

    def close(self) -> None:
        if self._is_stream:
            self._result.close()


class AsyncStreamingResponse(_View):
    async def parse(self) -> Any:
        return self._result

    async def read(self) -> bytes:
        return b"".join([piece async for piece in self.iter_bytes()])

    async def text(self) -> str:
        return (await self.read()).decode("utf-8-sig")

    async def json(self) -> Any:
        return self._body.json()

    def iter_lines(self) -> AsyncIterator[str]:
        lines: AsyncIterator[str] = self._result.lines() if self._is_stream else self._body.aiter_lines()
        return lines

    def iter_bytes(self, chunk_size: int | None = None) -> AsyncIterator[bytes]:
        if self._is_stream:
            return (f"{line}\n".encode() async for line in self.iter_lines())
        return self._body.aiter_bytes(chunk_size)

    async def stream_to_file(self, file: str | os.PathLike[str]) -> None:
        self._body.write_to_file(file)

    async def close(self) -> None:
        if self._is_stream:
            await self._result.close()


class Opening:
    """A call that is made on entering. Leaving closes its stream."""

    _response: Any

    def __init__(self, call: Callable[[], Any]) -> None:
        self._call = call

    def __enter__(self) -> Any:
        with _Watch() as watch:
            self._response = StreamingResponse(self._call(), watch)
        return self._response

    def __exit__(self, *error: object) -> None:
        self._response.close()

    async def __aenter__(self) -> Any:
        with _Watch() as watch:
            self._response = AsyncStreamingResponse(await self._call(), watch)
        return self._response

    async def __aexit__(self, *error: object) -> None:
        await self._response.close()
