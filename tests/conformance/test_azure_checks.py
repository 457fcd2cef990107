"""The command of `tox -e azure`, pointed at the fake: its settings, its cost and its cleaning up."""

import os
import subprocess
import sys

import pytest

import azoai
from azoai.testing import FakeAzure
from tests.fake_server import serve
from tests.shared import ROOT

SETTINGS = {"AZOAI_CHAT_DEPLOYMENT": "talk", "AZOAI_EMBEDDINGS_DEPLOYMENT": "vectors"}


def run(*options, **settings):
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("AZOAI_")}
    command = [sys.executable, "-m", "pytest", "tests/live", "-p", "no:cacheprovider", *options]
    return subprocess.run(command, cwd=ROOT, env=inherited | settings, capture_output=True, text=True)


def test_they_run_only_when_asked_for():
    done = run()
    assert done.returncode == pytest.ExitCode.USAGE_ERROR
    assert "tox -e azure" in done.stderr


def test_they_name_the_missing_settings():
    done = run("--target=azure", AZURE_OPENAI_API_KEY="key", AZOAI_CHAT_DEPLOYMENT="talk")
    assert done.returncode == pytest.ExitCode.USAGE_ERROR
    named = [line.split(":")[0].strip() for line in done.stderr.splitlines() if line.startswith("  ")]
    assert named == ["AZURE_OPENAI_ENDPOINT", "AZOAI_EMBEDDINGS_DEPLOYMENT"]


def test_they_are_cheap_and_leave_nothing_stored():
    fake = FakeAzure(deployments=SETTINGS.values())
    with serve(fake) as url:
        # The fake takes any key.
        options = ["--target=azure", "-k", "not wrong_key"]
        done = run(*options, AZURE_OPENAI_ENDPOINT=url, AZURE_OPENAI_API_KEY="key", **SETTINGS)
    assert done.returncode == 0, done.stdout

    def made(operation):
        return [request for request in fake.requests if request.operation == operation]

    assert len(fake.requests) < 150
    assert {request.body["max_completion_tokens"] for request in made("chat_completions")} == {48}
    assert {request.body["max_output_tokens"] for request in made("create_response")} == {48}
    stored = [request for request in made("create_response") if request.body.get("store", True)]
    deleted = {request.url.path.rpartition("/")[2] for request in made("delete_response")}
    assert len(deleted) == len(stored) > 0
    with fake.client() as client:
        for response_id in deleted:
            with pytest.raises(azoai.NotFoundError):
                client.responses.retrieve(response_id)
