"""One call on the wire, for both clients: credentials, retries, time limits, and reading the body."""

import io
import logging
import time
import zlib
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any, TypeVar

import httpx

from azoai._auth import Grant
from azoai._diagnose import is_untrusted, network_error, protocol_error, service_error
from azoai._driver import Driver, Incoming
from azoai._errors import APIConnectionError, APIError, ConfigError
from azoai._inflate import PIECE, Inflater
from azoai._json import loads
from azoai._request import Request
from azoai._retry import RetryEvent
from azoai._secrets import mask
from azoai._settings import Settings
from azoai_api import Call, Http

T = TypeVar("T")

MIB = 1 << 20
CONNECT_TIMEOUT = 10.0

log = logging.getLogger("azoai")


class Exchange:
    def __init__(self, settings: Settings, driver: Driver, call: Call[Any], *, stream: bool = False) -> None:
        self.settings = settings
        self.driver = driver
        self.request = Request(settings, call, stream=stream)
        self.expires = time.monotonic() + self.request.deadline if self.request.deadline else None

    async def send(self, accept: Callable[["Reply"], Awaitable[T]]) -> T:
        """Sends until a reply is a success and `accept` has dealt with it, or the policy gives up."""
        auth, policy = self.settings.auth, self.settings.retry
        refused: Grant | None = None
        failures = 0
        renew, renewed = False, False
        while True:
            if self.driver.closed:
                raise ConfigError("The client has been closed.")
            grant = await self._grant(refused if renew else None)
            try:
                return await self._attempt(grant, accept)
            except APIError as error:
                renew = (
                    auth.renewable
                    and not renewed
                    and error.http is not None
                    and error.http.status_code == 401
                )
                if renew:
                    refused, renewed = grant, True
                    continue
                failures += 1
                delay = policy.delay(error, failures, self.request.method)
                if delay is None or failures > self.settings.max_retries or is_untrusted(error.__cause__):
                    raise
                if delay >= self.time_left or self.driver.closed:
                    raise
                log.info("%s: %s, retry %d in %.2f s", self.request, type(error).__name__, failures, delay)
                if policy.on_retry:
                    await self.driver.finish(policy.on_retry(RetryEvent(error, failures, delay)))
            await self.pause(delay)

    async def _grant(self, refused: Grant | None) -> Grant | None:
        step = self.settings.auth.grant(self.driver, refused)
        if not self.expires:
            return await step
        with suppress(httpx.ReadTimeout):
            grant = await self.driver.until(self.expires, step)
            if not self.expired:
                return grant
        error = network_error(self.request, httpx.PoolTimeout(""), expired=True)
        error.hint = "The time ran out before the request left. A slow credential is a common cause."
        raise error

    async def _attempt(self, grant: Grant | None, accept: Callable[["Reply"], Awaitable[T]]) -> T:
        reply = Reply(self, await self.wait(self.driver.send(self._http_request(grant))))
        try:
            if log.isEnabledFor(logging.DEBUG):
                log.debug("%s: %r", self.request, reply.http)
            if not 200 <= reply.http.status_code < 300:
                raise await reply.as_error()
            return await accept(reply)
        except BaseException:
            await reply.incoming.close()
            raise

    def _http_request(self, grant: Grant | None) -> httpx.Request:
        request, timeout = self.request, self.request.timeout
        if self.expires:
            timeout = min(max(self.time_left, 0.001), timeout or float("inf"))
        connect = min(timeout or CONNECT_TIMEOUT, CONNECT_TIMEOUT)
        headers = {"host": request.url.netloc.decode()}
        if request.method == "POST" or request.content:
            headers["content-length"] = str(len(request.content))
        if grant:
            headers[grant.header] = grant.value
            request.secrets.append(grant.secret)
        return httpx.Request(
            request.method,
            request.url,
            headers=headers | request.headers,
            stream=httpx.ByteStream(request.content),
            extensions={
                "timeout": {"connect": connect, "read": timeout, "write": timeout, "pool": timeout},
                "deadline": self.expires,
            },
        )

    @property
    def time_left(self) -> float:
        return max(self.expires - time.monotonic(), 0) if self.expires else float("inf")

    async def pause(self, seconds: float) -> None:
        await self.driver.sleep(min(seconds, self.time_left))

    @property
    def expired(self) -> bool:
        # A timer can fire a moment early.
        return self.expires is not None and time.monotonic() > self.expires - 0.002

    async def wait(self, step: Awaitable[T]) -> T:
        """Waits within the deadline, and turns the network's errors into ours."""
        try:
            return await (self.driver.until(self.expires, step) if self.expires else step)
        except (httpx.RequestError, httpx.StreamError, OSError) as cause:
            error = network_error(self.request, cause, expired=self.expired)
            # A parser's complaint can quote a reply that repeats the key, and a traceback shows the cause.
            raise error from (cause if mask(str(cause), self.request.secrets) == str(cause) else None)


class Reply:
    """A reply's status and headers, and its body as it arrives."""

    def __init__(self, exchange: Exchange, incoming: Incoming) -> None:
        self.exchange = exchange
        self.request = exchange.request
        self.incoming = incoming
        response = incoming.response
        headers = response.headers
        raw = b"\n".join([part for pair in headers.raw for part in pair]).decode("latin-1")
        if mask(raw, self.request.secrets) != raw:
            headers = httpx.Headers(
                [(k, mask(v, self.request.secrets)) for k, v in headers.multi_items()], "utf-8"
            )
        self.http = Http(response.status_code, headers)
        compressed = "content-encoding" in raw.lower() and not response.is_stream_consumed
        encoding = headers.get("content-encoding", "").lower() if compressed else ""
        self._inflater = Inflater() if encoding not in ("", "identity") else None

    async def read(self) -> bytes:
        """The next piece of the body, decompressed. It is empty at the end."""
        exchange, inflater = self.exchange, self._inflater
        while True:
            if exchange.expired:
                raise network_error(self.request, httpx.ReadTimeout(""), expired=True)
            try:
                if inflater and (piece := inflater.take()):
                    if len(piece) == PIECE:  # Much more may follow with no read, so let other tasks run.
                        await exchange.pause(0)
                    return piece
            except zlib.error:
                encoding = self.http.headers.get("content-encoding")
                raise self.malformed(f"The reply cannot be decompressed as {encoding}") from None
            chunk = await exchange.wait(self.incoming.read())
            if chunk is None:
                if inflater and inflater.is_cut:
                    raise network_error(
                        self.request, httpx.ReadError("the compressed body was cut"), expired=False
                    )
                return b""
            if inflater:
                inflater.feed(chunk)
            elif chunk:
                return chunk

    async def read_all(self, limit: int) -> bytes:
        content = io.BytesIO()  # It gives its bytes up without a copy, where a join would hold them twice.
        try:
            while piece := await self.read():
                content.write(piece)
                if content.tell() > limit:
                    content.truncate(PIECE)
                    problem = f"The reply is larger than the limit of {limit // MIB} MiB"
                    raise self.malformed(problem, content.getvalue())
        except APIConnectionError as error:
            error.http = self.http
            raise
        await self.incoming.close()
        return content.getvalue()

    def malformed(self, problem: str, content: bytes = b"") -> APIError:
        return protocol_error(self.request, self.http, problem, content)

    async def as_error(self) -> APIError:
        """The status decides, even if the body is broken."""
        content = bytearray()
        with suppress(APIError):
            while len(content) < MIB and (piece := await self.read()):
                content += piece
        try:
            body = loads(bytes(content))
        except ValueError:
            body = content.decode(errors="replace")
        return service_error(self.request, self.http, body)
