"""What only the local servers can show: the proxy, TLS, gzip, and a second implementation of Responses."""

import httpx
import pytest

import azoai
from tests.live.stack import FOLDER
from tests.live.test_operations import ASK, CHAT, QUESTION, RESPONSE

pytestmark = pytest.mark.skipif("config.getoption('--target') != 'stack'", reason="needs the local servers")


def tunnels():
    return (FOLDER / "tinyproxy.log").read_text().count("CONNECT 127.0.0.1:")


@pytest.mark.parametrize("stream", [False, True])
def test_a_reply_comes_gzipped_through_the_proxy(client, target, stream):
    before = tunnels()
    reply = client.chat.completions.create(model=target.chat, messages=ASK, stream=stream, **CHAT)
    assert (reply.final() if stream else reply).choices[0].message.content
    assert reply.http.headers["content-encoding"] == "gzip"
    assert tunnels() == before + 1


def test_without_the_proxy(reach):
    before = tunnels()
    assert reach(proxy=None).models.list().data
    assert tunnels() == before


def test_a_wrong_proxy_password(reach, target):
    proxy = httpx.URL(target.options["proxy"]).copy_with(username="azoai", password="not-the-password")
    with pytest.raises(azoai.APIConnectionError, match=r"40[17]") as caught:
        reach(proxy=str(proxy), max_retries=0).models.list()
    assert not caught.value.sent
    assert "not-the-password" not in str(caught.value)


def test_an_unknown_certificate(reach):
    with pytest.raises(azoai.APIConnectionError, match="CERTIFICATE_VERIFY_FAILED"):
        reach(verify=None, max_retries=0).models.list()


def test_an_error_page_from_nginx(reach):
    with pytest.raises(azoai.NotFoundError, match="deployment 'other'"):
        reach(api_version="2024-10-21").embeddings.create(model="other", input="x")


def test_a_call_after_an_abandoned_stream(client, target):
    with client.chat.completions.create(model=target.chat, messages=ASK, stream=True, **CHAT) as stream:
        assert next(stream.text())
    assert client.embeddings.create(model=target.embeddings, input="x").data


def test_the_responses_stream_of_llama_cpp(reach, target):
    """Its events have no sequence numbers and no indexes."""
    client = reach(endpoint=f"{target.options['endpoint']}/llama", api_version="v1")
    with client.responses.create(model=target.chat, input=QUESTION, stream=True, **RESPONSE) as stream:
        pieces, response = list(stream.text()), stream.final()
    assert len(pieces) > 1
    assert "".join(pieces) == response.output_text
