"""The command of `tox -e azure`, pointed at the fake: its settings, its cost and its cleaning up."""

import os
import subprocess
import sys

import pytest

import azoai
from azoai.testing import Failure, FakeAzure
from tests.conftest import KEY
from tests.fake_server import serve
from tests.shared import ROOT

SETTINGS = {"AZOAI_CHAT_DEPLOYMENT": "talk", "AZOAI_EMBEDDINGS_DEPLOYMENT": "vectors"}


def run(*options, **settings):
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("AZOAI_")}
    command = [sys.executable, "-m", "pytest", "tests/live", "-p", "no:cacheprovider", *options]
    return subprocess.run(command, cwd=ROOT, env=inherited | settings, capture_output=True, text=True)


def run_on(fake, selection, **credential):
    with serve(fake) as url:
        return run("--target=azure", "-k", selection, AZURE_OPENAI_ENDPOINT=url, **credential, **SETTINGS)


def made(fake, operation):
    return [request for request in fake.requests if request.operation == operation]


def assert_nothing_is_stored(fake):
    stored = [request for request in made(fake, "create_response") if request.body.get("store", True)]
    deleted = {request.url.path.rpartition("/")[2] for request in made(fake, "delete_response")}
    assert len(deleted) == len(stored) > 0
    with fake.client() as client:
        for response_id in deleted:
            with pytest.raises(azoai.NotFoundError):
                client.responses.retrieve(response_id)


def test_they_run_only_when_asked_for():
    done = run()
    assert done.returncode == pytest.ExitCode.USAGE_ERROR
    assert "tox -e azure" in done.stderr


def test_they_name_the_missing_settings():
    done = run("--target=azure", AZURE_OPENAI_API_KEY="key", AZOAI_CHAT_DEPLOYMENT="talk")
    assert done.returncode == pytest.ExitCode.USAGE_ERROR
    named = [line.split(":")[0].strip() for line in done.stderr.splitlines() if line.startswith("  ")]
    assert named == ["AZURE_OPENAI_ENDPOINT", "AZOAI_EMBEDDINGS_DEPLOYMENT"]


@pytest.mark.parametrize(
    ("variable", "header", "value"),
    [("AZURE_OPENAI_API_KEY", "api-key", "abc"), ("AZURE_OPENAI_AD_TOKEN", "authorization", "Bearer abc")],
)
def test_they_take_a_key_or_a_token(variable, header, value):
    fake = FakeAzure()
    assert run_on(fake, "test_models and async", **{variable: "abc"}).returncode == 0
    assert {request.headers[header] for request in fake.requests} == {value}


def test_they_are_cheap_and_leave_nothing_stored():
    fake = FakeAzure(deployments=SETTINGS.values())
    done = run_on(fake, "not wrong_key", AZURE_OPENAI_API_KEY="key")  # The fake takes any key.
    assert done.returncode == 0, done.stdout
    assert len(fake.requests) < 150
    assert {request.body["max_completion_tokens"] for request in made(fake, "chat_completions")} == {48}
    assert {request.body["max_output_tokens"] for request in made(fake, "create_response")} == {48}
    assert_nothing_is_stored(fake)


def test_a_failed_check_leaves_nothing_stored_and_shows_no_key():
    fake = FakeAzure()
    fake.script("Paris", Failure(403))
    done = run_on(fake, "stored_listed_and_deleted and async and v1", AZURE_OPENAI_API_KEY=KEY)
    assert done.returncode == pytest.ExitCode.TESTS_FAILED
    assert "PermissionDeniedError" in done.stdout
    assert KEY not in done.stdout + done.stderr
    assert_nothing_is_stored(fake)
