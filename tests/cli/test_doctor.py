"""`azoai doctor` blames the right check for each kind of fault, and says what to do."""

import pytest

from azoai.testing import Failure, FakeAzure
from tests import loopback
from tests.conftest import KEY
from tests.fake_server import serve

MODELS = {"data": []}


def verdicts(result):
    return {line[6:18].strip(): line[:6].strip() for line in result.stdout.splitlines() if line[0] != " "}


def assert_blames(run, check, advice, options="-d x"):
    result = run(f"doctor {options}", status=1)
    assert list(verdicts(result).items())[-1] == (check, "FAIL")
    assert advice in result.stdout.partition("FAIL")[2]
    assert result.stderr == f"Error: The {check} check failed.\n"
    return result


def test_all_is_well(run, fake):
    assert verdicts(run("doctor -d x")) == dict.fromkeys(["endpoint", "auth", "version", "deployment"], "ok")
    assert verdicts(run("doctor"))["deployment"] == "-"


@pytest.mark.parametrize(("refusals", "kind"), list(enumerate(["chat", "embeddings", "responses"])))
def test_each_kind_of_deployment(run, fake, refusals, kind):
    fake.script(MODELS, *[Failure(400, "OperationNotSupported")] * refusals)
    assert run("doctor -d x").stdout.endswith(f"x serves {kind}\n")


def test_a_gateway_that_serves_only_the_deployment(run, fake):
    fake.script(Failure(403))
    assert set(verdicts(run("doctor -d x")).values()) == {"ok"}


@pytest.mark.parametrize(
    ("name", "value", "check", "advice"),
    [
        ("AZURE_OPENAI_ENDPOINT", "", "endpoint", "Set AZURE_OPENAI_ENDPOINT"),
        ("AZURE_OPENAI_ENDPOINT", KEY, "endpoint", "is not a URL such as"),
        ("AZURE_OPENAI_API_KEY", " ", "auth", "Set AZURE_OPENAI_API_KEY"),
        ("AZURE_OPENAI_API_KEY", f"{KEY}\n{KEY}", "auth", "AZURE_OPENAI_API_KEY"),
        ("OPENAI_API_VERSION", "2024-13-01", "version", "came from OPENAI_API_VERSION"),
    ],
)
def test_a_wrong_setting(run, fake, monkeypatch, name, value, check, advice):
    monkeypatch.setenv(name, value)
    assert_blames(run, check, advice)
    assert fake.requests == []


def test_a_server_that_hangs_up(run, server):
    server.script(loopback.Peer.hang_up)
    assert_blames(run, "endpoint", "The connection failed")


def test_a_server_that_is_silent(run, server):
    server.script(loopback.Peer.stay_silent)
    assert_blames(run, "endpoint", "0.1 s", "-d x --timeout 0.1")


def test_a_web_page(run, server):
    server.script(loopback.reply(b"<html>Sign in</html>", headers={"content-type": "text/html"}))
    assert_blames(run, "endpoint", "A web page answered")


def test_a_wrong_path(run, server):
    server.script(loopback.reply({"error": {"code": "404", "message": "Resource not found"}}, 404))
    assert_blames(run, "endpoint", "Use the resource's root")


@pytest.mark.parametrize(("status", "advice"), [(401, "the key is this endpoint's"), (403, "a role such as")])
def test_a_refused_credential(run, server, status, advice):
    server.script(loopback.reply({"error": {"message": f"Bad key {KEY}"}}, status))
    assert verdicts(assert_blames(run, "auth", advice))["endpoint"] == "ok"


def test_a_stale_token_that_hides_the_key(run, server, monkeypatch):
    monkeypatch.setenv("AZURE_OPENAI_AD_TOKEN", "a-stale-token")
    server.script(loopback.reply({}, 401))
    assert_blames(run, "auth", "unset AZURE_OPENAI_AD_TOKEN")


@pytest.mark.parametrize(("version", "other"), [("2019-01-01", "v1"), ("v1", "2024-10-21")])
def test_a_version_that_is_not_served(run, server, version, other):
    def answer(peer):
        peer.reply(*((MODELS, 200) if other in peer.request.target else ({}, 404)))

    server.script(answer)
    assert_blames(run, "version", f"Pass --api-version {other}.", f"-d x --api-version {version}")


def test_a_missing_deployment(run, point_at):
    with serve(FakeAzure(deployments=["other"])) as url:
        point_at(url)
        result = assert_blames(run, "deployment", "--deployment must be the name of a deployment")
    assert list(verdicts(result).values()) == ["ok", "ok", "ok", "FAIL"]


@pytest.mark.parametrize("refusals", [0, 1])
def test_a_deployment_with_no_quota_left(run, fake, refusals):
    fake.script(MODELS, *[Failure(400, "OperationNotSupported")] * refusals, Failure(429))
    assert_blames(run, "deployment", "quota is used up")
