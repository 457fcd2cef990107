"""Runs `create_many` against a loopback server, in another process, that enforces the limits and a quota.

    python -m benchmarks.quota [--texts 100000] [--seconds 20] [--client sync|async] [SHAPE ...]

The quota is set so that the job needs `--seconds` at the least. Each vector holds its text's number.
It fails unless every text is answered once and in order, with the right usage, at 90% of the quota or more.
"""

import argparse
import asyncio
import base64
import json
import math
import multiprocessing
import random
import struct
import threading
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import product
from multiprocessing.connection import Connection
from typing import Any, NamedTuple

import azoai


class Quota(NamedTuple):
    window: float
    """Seconds in which `allowance` is granted."""
    allowance: float = 0
    bucket: bool = False
    """Refills evenly, instead of at the start of each window."""
    counts_requests: bool = False
    whole_seconds: bool = False
    """Sends only `retry-after`, rounded up."""
    headers: bool = True
    """Sends `x-ratelimit-*`."""
    latency: float = 0
    """Seconds that an accepted request takes."""


SHAPES = {
    "token-bucket": Quota(1, bucket=True),
    "fixed-window": Quota(2),
    "slow-bucket": Quota(1, bucket=True, latency=0.3),
    "slow-window": Quota(1, latency=0.2),
    "small-window": Quota(0.1, headers=False),
    "requests": Quota(1, counts_requests=True),
    "requests-no-headers": Quota(1, counts_requests=True, headers=False),
    "whole-seconds-bucket": Quota(1, bucket=True, whole_seconds=True, headers=False),
    "whole-seconds-window": Quota(2, whole_seconds=True, headers=False),
}
CLIENTS = ("sync", "async")


def corpus(count: int) -> list[str]:
    lengths = random.Random(0)
    return [f"{number} " + "word " * lengths.randint(1, 40) for number in range(count)]


def tokens_in(text: str) -> int:
    """Deliberately not the client's estimate."""
    return len(text.split()) + 2


class Service:
    def __init__(self, quota: Quota) -> None:
        self.quota, self.level = quota, quota.allowance
        self.began = self.last = 0.0
        self.answered: Counter[int] = Counter()
        self.statuses: Counter[int] = Counter()
        self.used = 0

    def answer(self, texts: list[str]) -> tuple[int, dict[str, Any], dict[str, Any]]:
        tokens = sum(map(tokens_in, texts))
        if len(texts) > 2048 or tokens > 300_000 or max(map(tokens_in, texts)) > 8192:
            return 400, {}, {"error": {"message": "Too many inputs or tokens."}}
        quota, cost = self.quota, 1 if self.quota.counts_requests else tokens
        wait = self._take(cost)
        unit = "requests" if quota.counts_requests else "tokens"
        told = {f"x-ratelimit-limit-{unit}": quota.allowance, f"x-ratelimit-remaining-{unit}": self.level}
        headers = {name: int(value) for name, value in told.items() if quota.headers}
        if wait:
            name, scale = ("retry-after", 1) if quota.whole_seconds else ("retry-after-ms", 1000)
            refusal = {"error": {"code": "429", "message": "Over the rate limit."}}
            return 429, headers | {name: math.ceil(wait * scale)}, refusal
        numbers = [int(text.partition(" ")[0]) for text in texts]
        self.answered.update(numbers)
        vectors = [base64.b64encode(struct.pack("<8f", *[number] * 8)).decode() for number in numbers]
        data = [{"index": index, "embedding": vector} for index, vector in enumerate(vectors)]
        return 200, headers, {"data": data, "usage": {"prompt_tokens": tokens, "total_tokens": tokens}}

    def _take(self, cost: int) -> float:
        """Spends quota, or returns the seconds to wait."""
        window, allowance = self.quota.window, self.quota.allowance
        self.began = self.began or time.monotonic()
        last, self.last = self.last, time.monotonic() - self.began
        if self.quota.bucket:
            self.level = min(allowance, self.level + (self.last - last) * allowance / window)
        elif self.last // window > last // window:
            self.level = allowance
        if cost <= self.level:
            self.level -= cost
            self.used += cost
            return 0
        return (cost - self.level) * window / allowance if self.quota.bucket else window - self.last % window

    def share(self) -> float:
        """What was used, over what had been granted, less what was still there when the job ended."""
        windows = self.last / self.quota.window
        granted = self.quota.allowance * (1 + (windows if self.quota.bucket else windows // 1))
        return self.used / (granted - self.level)


def _serve(quota: Quota, pipe: Connection) -> None:
    service, lock = Service(quota), threading.Lock()

    class Handler(BaseHTTPRequestHandler):
        protocol_version = "HTTP/1.1"
        disable_nagle_algorithm = True

        def do_POST(self) -> None:
            texts = json.loads(self.rfile.read(int(self.headers["content-length"])))["input"]
            with lock:
                status, headers, body = service.answer(texts)
                service.statuses[status] += 1
            time.sleep(quota.latency if status == 200 else 0)
            content = json.dumps(body).encode()
            self.send_response_only(status)
            for name, value in {**headers, "content-length": len(content)}.items():
                self.send_header(name, str(value))
            self.end_headers()
            self.wfile.write(content)

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        pipe.send(server.server_port)
        pipe.recv()
        pipe.send((service.answered, service.statuses, service.share()))


@contextmanager
def _running(quota: Quota) -> Iterator[Any]:
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    process = context.Process(target=_serve, args=(quota, theirs), daemon=True)
    process.start()
    try:
        yield ours
    finally:
        process.terminate()
        process.join()


async def _embed_async(endpoint: str, texts: list[str]) -> Any:
    async with azoai.AsyncClient(endpoint=endpoint, api_key="none") as client:
        return await client.embeddings.create_many(model="embed", input=iter(texts))


def measure(quota: Quota, texts: list[str], *, use_async: bool = False) -> dict[str, Any]:
    with _running(quota) as pipe:
        endpoint, began = f"http://127.0.0.1:{pipe.recv()}", time.monotonic()
        if use_async:
            result = asyncio.run(_embed_async(endpoint, texts))
        else:
            with azoai.Client(endpoint=endpoint, api_key="none") as client:
                result = client.embeddings.create_many(model="embed", input=iter(texts))
        seconds = time.monotonic() - began
        pipe.send("report")
        answered, statuses, share = pipe.recv()
    got = [(item.index, item.embedding[0]) for item in result.data]
    return {
        "in order": got == [(number, number) for number in range(len(texts))],
        "lost": len(set(range(len(texts))) - {number for _, number in got}),
        "answered twice": sum(count > 1 for count in answered.values()),
        "usage right": result.usage.total_tokens == sum(map(tokens_in, texts)),
        "share of quota": round(share, 3),
        "accepted": statuses[200],
        "429s": statuses[429],
        "seconds": round(seconds, 1),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shapes", nargs="*", metavar="SHAPE", help=", ".join(SHAPES))
    parser.add_argument("--texts", type=int, default=100_000)
    parser.add_argument("--seconds", type=float, default=20)
    parser.add_argument("--client", choices=CLIENTS, help="default: both")
    options = parser.parse_args()
    if unknown := set(options.shapes) - SHAPES.keys():
        parser.error(f"unknown shape {min(unknown)!r}")
    texts, passed = corpus(options.texts), True
    for name, client in product(options.shapes or SHAPES, [options.client] if options.client else CLIENTS):
        quota = SHAPES[name]
        work = len(texts) / 2048 if quota.counts_requests else sum(map(tokens_in, texts))
        quota = quota._replace(allowance=math.ceil(work * quota.window / options.seconds))
        found = measure(quota, texts, use_async=client == "async")
        print(
            f"{name}, {client} ({quota.allowance} in {quota.window} s):",
            ", ".join(f"{k} {v}" for k, v in found.items()),
            flush=True,
        )
        passed &= found["in order"] and found["usage right"] and not found["answered twice"]
        passed &= found["share of quota"] >= 0.9
    raise SystemExit(not passed)


if __name__ == "__main__":
    main()
