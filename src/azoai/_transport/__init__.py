"""The default httpx transports: HTTP/1.1 to one origin, parsed by httptools.

httpx's own transports cost more CPU than all the rest of a call, and its async pool grows quadratically
slower with the calls in flight. They also cannot keep a deadline, and do not survive a fork or a second event
loop. They still serve the rarer kinds of proxy, and any `http_client` that the caller brings.
"""

import os
import ssl
from typing import Any, NamedTuple
from urllib.request import getproxies, proxy_bypass

import httpx

from azoai._errors import ConfigError


class Route(NamedTuple):
    """How to reach the endpoint."""

    host: str
    port: int
    tls: ssl.SSLContext | None
    proxy: httpx.Proxy | None

    @property
    def first_hop(self) -> tuple[str, int]:
        url = self.proxy and self.proxy.url
        return (url.raw_host.decode(), url.port or 80) if url else (self.host, self.port)

    def httpx_options(self) -> dict[str, Any] | None:
        """Options for httpx's own transport, if the route needs more than a tunnel through an HTTP proxy."""
        if not self.proxy or (self.tls and self.proxy.url.scheme == "http"):
            return None
        # With no idle connections and no queue, its pool is safe across forks, loops and cancellation.
        limits = httpx.Limits(max_connections=None, max_keepalive_connections=0)
        return {"proxy": self.proxy, "verify": self.tls or True, "limits": limits}


def find_route(root: str, proxy: str | None, verify: str | os.PathLike[str] | ssl.SSLContext | None) -> Route:
    url = httpx.URL(root)
    secure = url.scheme == "https"
    port = url.port or (443 if secure else 80)
    if not proxy and (found := getproxies()) and not proxy_bypass(f"{url.host}:{port}"):
        proxy = found.get(url.scheme) or found.get("all")
    return Route(
        url.raw_host.decode(), port, _tls(verify) if secure else None, _proxy(proxy) if proxy else None
    )


def _proxy(url: str) -> httpx.Proxy:
    try:
        return httpx.Proxy(url if "://" in url else f"http://{url}")
    except (ValueError, httpx.InvalidURL):
        raise ConfigError(
            "The proxy, from proxy= or HTTPS_PROXY, is not a URL such as http://HOST:PORT."
        ) from None


def _tls(verify: str | os.PathLike[str] | ssl.SSLContext | None) -> ssl.SSLContext:
    if isinstance(verify, ssl.SSLContext):
        return verify
    if not isinstance(verify, str | os.PathLike | None):
        raise ConfigError("verify must be the path of a CA file, or an ssl.SSLContext.")
    try:
        return ssl.create_default_context(cafile=verify) if verify else httpx.create_ssl_context()
    except OSError as error:
        raise ConfigError(f"Cannot read certificates from {verify or 'SSL_CERT_FILE'}: {error}") from error
