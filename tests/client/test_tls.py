"""Certificates and proxies. Every server and proxy here is on 127.0.0.1."""

import socket
import ssl
import traceback

import pytest
import trustme

import azoai
from tests.client.support import DONE, MIB, OK, chat, chunk, raised, said
from tests.conftest import KEY
from tests.loopback import Peer, Server, reply, sse, stream, tunnel


@pytest.fixture(scope="module")
def authority():
    return trustme.CA()


@pytest.fixture
def ca_file(authority):
    with authority.cert_pem.tempfile() as path:
        yield path


def serving(authority, host):
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    authority.issue_cert(host).configure_cert(context)
    running = Server(context)
    running.script(OK)
    return running


@pytest.fixture
def secure(authority):
    with serving(authority, "127.0.0.1") as running:
        yield running


@pytest.fixture
def proxy(server, secure):
    server.script(tunnel(secure.port))
    return server


@pytest.mark.parametrize("way", ["file", "context", "environment"])
def test_a_custom_authority_is_trusted(connect, secure, ca_file, monkeypatch, way):
    if way == "environment":
        monkeypatch.setenv("SSL_CERT_FILE", ca_file)
    verify = {"file": ca_file, "context": ssl.create_default_context(cafile=ca_file)}.get(way)
    client = connect(secure, verify=verify)
    secure.script(OK, stream(sse(chunk("x" * 2 * MIB), DONE)), OK)
    assert said(chat(client, user="x" * MIB)) == "Hi"
    assert said(chat(client, stream=True).final()) == "x" * 2 * MIB
    assert (said(chat(client)), secure.connections) == ("Hi", 1)


def test_an_unknown_authority_is_named_and_not_retried(either, secure):
    error = raised(azoai.APIConnectionError, chat, either(secure))
    assert "CERTIFICATE_VERIFY_FAILED" in error.message
    assert "SSL_CERT_FILE" in str(error)
    assert (error.sent, secure.connections, secure.requests) == (False, 1, [])


def test_a_certificate_for_another_host_is_refused(connect, authority, ca_file):
    with serving(authority, "other.example") as wrong:
        assert "another host" in str(raised(azoai.APIConnectionError, chat, connect(wrong, verify=ca_file)))
        assert wrong.requests == []


def test_a_tls_stream_that_is_cut_raises(connect, secure, ca_file):
    secure.script(stream(sse(chunk("Hel")), Peer.hang_up))
    opened = chat(connect(secure, verify=ca_file), stream=True)
    assert said(raised(azoai.IncompleteStreamError, opened.final).partial) == "Hel"


@pytest.mark.parametrize(
    ("record", "kind"),
    [(b"half", azoai.APITimeoutError), (b"x" * 64, azoai.IncompleteStreamError)],
    ids=["unfinished", "corrupt"],
)
def test_a_bad_tls_record_loses_none_of_the_events_before_it(secure, ca_file, record, kind):
    """Of `Client` only: asyncio drops the good records that arrive with a corrupt one, and then raises."""

    def then(peer):
        socket.socket.sendall(peer.sock, b"\x17\x03\x03\x00\x40" + record)
        peer.stay_silent()

    secure.script(stream(sse(*[chunk("a")] * 50), then))
    with azoai.Client(endpoint=secure.url, api_key=KEY, verify=ca_file) as client:
        error = raised(kind, chat(client, stream=True, timeout=0.3).final)
    assert said(error.partial) == "a" * 50


def test_a_tls_connection_that_was_closed_while_idle_is_replaced(connect, secure, ca_file):
    secure.script(lambda peer: (OK(peer), peer.hang_up()), OK)
    client = connect(secure, verify=ca_file, max_retries=0)
    chat(client)
    assert secure.all_closed()
    assert said(chat(client)) == "Hi"


@pytest.mark.parametrize("way", ["option", "HTTPS_PROXY", "https_proxy", "ALL_PROXY"])
def test_a_proxy_gets_its_own_credentials_and_never_the_key(
    connect, secure, proxy, ca_file, monkeypatch, way
):
    url = f"http://me:p%40ss@127.0.0.1:{proxy.port}"
    if way != "option":
        monkeypatch.setenv(way, url)
    client = connect(secure, verify=ca_file, proxy=url if way == "option" else None)
    assert [said(chat(client)) for _ in range(2)] == ["Hi", "Hi"]
    [asked] = proxy.requests
    assert (asked.method, asked.target) == ("CONNECT", f"127.0.0.1:{secure.port}")
    assert asked.headers["proxy-authorization"] == "Basic bWU6cEBzcw=="
    assert KEY not in str(asked.headers)
    assert "proxy-authorization" not in secure.requests[0].headers


@pytest.mark.parametrize(
    ("no_proxy", "tunnels"), [("*", 0), ("a.example, 127.0.0.1", 0), ("127.0.0.1:{}", 0), (".example", 1)]
)
def test_no_proxy_is_honoured(connect, secure, proxy, ca_file, monkeypatch, no_proxy, tunnels):
    monkeypatch.setenv("HTTPS_PROXY", proxy.url)
    monkeypatch.setenv("NO_PROXY", no_proxy.format(secure.port))
    assert (said(chat(connect(secure, verify=ca_file))), proxy.connections) == ("Hi", tunnels)


def test_the_certificate_is_checked_through_a_tunnel(connect, secure, proxy):
    assert "not trusted" in str(raised(azoai.APIConnectionError, chat, connect(secure, proxy=proxy.url)))


@pytest.mark.parametrize(
    ("script", "kind", "words"),
    [
        (reply(b"Who are you?", 407), azoai.APIConnectionError, "407"),
        (Peer.hang_up, azoai.APIConnectionError, "Could not connect"),
        (Peer.stay_silent, azoai.APITimeoutError, "before a connection"),
        (lambda peer: (peer.head(200), peer.stay_silent()), azoai.APITimeoutError, "before a connection"),
    ],
    ids=["refuses", "hangs up", "silent", "silent handshake"],
)
def test_a_proxy_that_fails_has_sent_nothing(connect, secure, proxy, ca_file, script, kind, words):
    proxy.script(script)
    options = {"max_retries": 0, "timeout": 0.15 if kind is azoai.APITimeoutError else 10, "verify": ca_file}
    error = raised(kind, chat, connect(secure, proxy=f"me:{KEY}@127.0.0.1:{proxy.port}", **options))
    assert (words in error.message, error.sent) == (True, False)
    assert KEY not in "".join(traceback.format_exception(error))
    assert proxy.all_closed()


def test_plain_http_goes_through_a_proxy_by_its_whole_url(connect, server, refusing, monkeypatch):
    monkeypatch.setenv("HTTP_PROXY", server.url)
    server.script(OK)
    chat(connect(refusing))
    assert server.requests[0].target == f"{refusing}/openai/v1/chat/completions"


def test_a_new_client_sees_that_the_file_of_authorities_has_changed(connect, secure, authority, tmp_path):
    authority.cert_pem.write_to_path(path := tmp_path / "ca.pem")
    assert said(chat(connect(secure, verify=path))) == "Hi"
    trustme.CA().cert_pem.write_to_path(path)
    assert "not trusted" in str(raised(azoai.APIConnectionError, chat, connect(secure, verify=path)))
    path.unlink()
    raised(azoai.ConfigError, connect, secure, verify=path)
