"""Connections are reused when they can be, and released at once when they cannot."""

import asyncio
import gc
import os
import pickle
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, suppress
from itertools import product

import httpx
import pytest

import azoai
from tests.client.support import DONE, OK, chat, chunk, failure, raised, respond, response_events, said
from tests.conftest import KEY, NO_AUTHORITIES
from tests.loopback import Peer, reply, sse, stream

UNENDING = stream(sse(chunk("a"), chunk("b")), Peer.stay_silent)
both_transports = pytest.mark.parametrize("own", [False, True], ids=["ours", "httpx"])


@pytest.fixture
def no_collector():
    """So that nothing passes because the garbage collector happened to run."""
    gc.disable()
    yield
    gc.enable()


@asynccontextmanager
async def async_client(server, own, **options):
    async with (
        httpx.AsyncClient(verify=NO_AUTHORITIES, **options) as http,
        azoai.AsyncClient(endpoint=server.url, api_key=KEY, http_client=http if own else None) as c,
    ):
        yield c


async def until(condition):
    async with asyncio.timeout(10):
        while not condition():
            await asyncio.sleep(0.002)


def test_calls_one_after_another_share_one_connection(either, server):
    client = either(server)
    for _ in range(5):
        server.script(stream(sse(chunk("Hi"), DONE)), stream(sse(*response_events("Hi"))), failure(400), OK)
        assert list(chat(client, stream=True).text()) == ["Hi"]
        with respond(client, stream=True) as opened:
            assert opened.final().output_text == "Hi"
        raised(azoai.BadRequestError, chat, client)
        chat(client)
    assert server.connections == 1


@pytest.mark.usefixtures("no_collector")
@both_transports
@pytest.mark.parametrize("way", ["break", "break from text", "raise", "with", "close", "never read"])
def test_leaving_a_sync_stream_releases_it(server, own, way):
    server.script(UNENDING, OK)
    with httpx.Client(verify=NO_AUTHORITIES) as http:
        client = azoai.Client(endpoint=server.url, api_key=KEY, http_client=http if own else None)
        if way == "break":
            for _ in chat(client, stream=True):
                break
        elif way == "break from text":
            for _ in chat(client, stream=True).text():
                break
        elif way == "raise":
            with suppress(KeyError):
                for _ in chat(client, stream=True):
                    raise KeyError
        elif way == "with":
            with chat(client, stream=True) as held:
                next(held)
        elif way == "close":
            (held := chat(client, stream=True)).close()
        else:
            chat(client, stream=True)
        assert server.all_closed()
        assert said(chat(client)) == "Hi"
        client.close()


@pytest.mark.usefixtures("no_collector")
@both_transports
@pytest.mark.parametrize(
    "way", ["break", "break from text", "raise", "with", "close", "cancel a read", "cancel the loop's body"]
)
def test_leaving_an_async_stream_releases_it(server, own, way):
    held, waiting = [], asyncio.Event()

    async def leave(client):
        if way in ("with", "close", "cancel a read"):
            held.append(await chat(client, stream=True))
        if way == "with":
            async with held[0]:
                await anext(held[0])
        elif way == "close":
            await held[0].close()
        elif way == "cancel a read":
            waiting.set()
            await held[0].final()
        elif way == "break from text":
            async for _ in (await chat(client, stream=True)).text():
                break
        else:
            async for _ in await chat(client, stream=True):
                if way == "raise":
                    raise KeyError
                if way == "break":
                    break
                waiting.set()
                await asyncio.sleep(60)

    async def main():
        async with async_client(server, own) as client:
            task = asyncio.create_task(leave(client))
            if way.startswith("cancel"):
                await waiting.wait()
                task.cancel()
            await asyncio.gather(task, return_exceptions=True)
            await until(lambda: server.requests and not server.open)
            assert said(await chat(client)) == "Hi"

    server.script(UNENDING, OK)
    asyncio.run(main())


@pytest.mark.parametrize("mode", ["sync"])
def test_another_thread_can_close_a_stream_that_is_being_read(either, server):
    server.script(stream([], Peer.stay_silent))
    opened = chat(either(server), stream=True, timeout=20)
    threading.Timer(0.1, opened.close).start()
    raised(azoai.IncompleteStreamError, opened.final)
    assert server.all_closed()


@both_transports
def test_cancelled_calls_leave_room_for_later_ones(server, own):
    async def main():
        async with async_client(server, own, limits=httpx.Limits(max_connections=2)) as client:
            for _ in range(3):
                server.script(Peer.stay_silent)
                before = len(server.requests)
                tasks = [asyncio.create_task(chat(client)) for _ in range(8)]
                await until(lambda: len(server.requests) == before + (2 if own else 8))  # noqa: B023
                for task in tasks:
                    task.cancel()
                await asyncio.wait(tasks)
                assert all(task.cancelled() for task in tasks)
                await until(lambda: not server.open)
            server.script(OK)
            replies = await asyncio.gather(*(chat(client, deadline=10) for _ in range(8)))
            assert list(map(said, replies)) == ["Hi"] * 8

    asyncio.run(main())


@both_transports
def test_a_call_can_be_cancelled_at_every_step(server, own):
    async def main():
        for steps, is_new in product(range(45), (True, False)):
            async with async_client(server, own, limits=httpx.Limits(max_connections=1)) as client:
                if not is_new:
                    await client.models.retrieve("earlier")
                task = asyncio.create_task(client.models.retrieve("cancelled"))
                for _ in range(steps):
                    await asyncio.sleep(0)
                task.cancel()
                await asyncio.wait([task])
                assert (await client.models.retrieve("later", deadline=10)).id.endswith("later")

    server.script(lambda peer: peer.reply({"id": peer.request.target}))
    asyncio.run(main())
    assert server.all_closed()


@pytest.mark.parametrize("mode", ["async"])
def test_a_call_that_finds_no_free_connection_times_out_unsent(connect, server):
    server.script(UNENDING)
    client = connect(server, own={"limits": httpx.Limits(max_connections=1)}, max_retries=0)
    with chat(client, stream=True):
        assert not raised(azoai.APITimeoutError, chat, client, timeout=0.02).sent


def test_threads_share_a_client_and_each_gets_its_own_reply(server):
    server.script(lambda peer: peer.reply({"id": peer.request.target.rpartition("/")[2]}))
    names = [f"m{number}" for number in range(200)]
    with azoai.Client(endpoint=server.url, api_key=KEY) as client, ThreadPoolExecutor(8) as threads:
        assert [model.id for model in threads.map(client.models.retrieve, names)] == names
    assert server.connections <= 8


def test_closing_a_client_closes_its_streams_and_refuses_later_calls(client, server):
    server.script(stream([], Peer.stay_silent))
    opened = chat(client, stream=True)
    client.close()
    assert server.all_closed()
    raised(azoai.IncompleteStreamError, opened.final)
    raised(azoai.ConfigError, chat, client)


def test_the_callers_httpx_client_is_the_callers_to_close(server):
    with httpx.Client(verify=NO_AUTHORITIES) as http:
        closed, client = (azoai.Client(endpoint=server.url, api_key=KEY, http_client=http) for _ in range(2))
        closed.close()
        assert not http.is_closed
    assert "http_client" in str(raised(azoai.ConfigError, chat, client))
    raised(azoai.ConfigError, pickle.dumps, client)


def test_one_async_client_serves_two_event_loops(server):
    server.script(OK)
    client = azoai.AsyncClient(endpoint=server.url, api_key=KEY, max_retries=0)
    for _ in range(2):
        assert said(asyncio.run(chat(client))) == "Hi"
        assert server.all_closed()
    assert server.connections == 2


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_forked_child_uses_its_own_socket_and_leaves_the_parents_alone(client, server, mode):
    async def in_a_new_loop():
        async with client.target:
            return await chat(client.target)

    server.script(OK, reply({"choices": [{"message": {"content": "child"}}]}), OK)
    chat(client)
    if not (child := os.fork()):
        code = 1
        try:
            code = said(asyncio.run(in_a_new_loop()) if mode == "async" else chat(client)) != "child"
            if mode == "sync":
                client.close()
        finally:
            os._exit(code)
    assert os.waitpid(child, 0)[1] == 0
    assert said(chat(client)) == "Hi"
    assert server.connections == 2
