"""`azoai embed`."""

import csv
import json
from pathlib import Path

import pytest

from azoai.testing import FakeAzure
from tests.golden.documented import elements

EMBED = "embed -d x --dimensions 4"


def vectors(texts):
    with FakeAzure().client() as client:
        return [
            item.embedding for item in client.embeddings.create(model="x", input=texts, dimensions=4).data
        ]


def rows(text):
    return {int(number): list(map(float, values)) for number, *values in csv.reader(text.splitlines())}


def test_arguments_give_numbered_rows(run, fake):
    found = rows(run(EMBED, "one", "two").stdout)
    assert [found[1], found[2]] == [pytest.approx(vector) for vector in vectors(["one", "two"])]


def test_a_body_that_asks_for_base64_still_gives_numbers_as_text(run, fake):
    result = run(EMBED, "one", "--body", "-", input='{"encoding_format": "base64"}')
    assert rows(result.stdout) == {1: vectors(["one"])[0]}


def test_rows_carry_their_line_numbers(run, fake):
    result = run(EMBED, "-f", "-", input="one\n\n  \n two \n")
    assert rows(result.stdout) == dict(zip([1, 4], vectors(["one", "two"]), strict=True))
    assert result.stderr == ""


def test_a_long_file_goes_in_batches_and_comes_out_as_one_result(run, fake):
    texts = [f"text {number}" for number in range(2100)]
    Path("texts.txt").write_text("\n".join(texts))
    Path("body.json").write_text('{"user": "me"}')
    listing = json.loads(run(EMBED, "-f", "texts.txt", "--body", "body.json", "-o", "json").stdout)
    assert sorted(len(request.body["input"]) for request in fake.requests) == [52, 2048]
    assert {request.body["user"] for request in fake.requests} == {"me"}
    assert [(item["line"], item["index"]) for item in listing["data"]] == [(n + 1, n) for n in range(2100)]
    assert [item["embedding"] for item in listing["data"][-60:]] == vectors(texts[-60:])
    assert listing["usage"]["total_tokens"] == sum((len(text) + 3) // 4 for text in texts)


def test_a_file_as_xml(run, fake):
    found = elements(run(EMBED, "-f", "-", "-o", "xml", input="one\ntwo").stdout)
    values = [float(text) for path, text in found if path.endswith(":embedding")]
    assert values == [value for vector in vectors(["one", "two"]) for value in vector]
    assert found[-1][0].endswith(":total_tokens")


@pytest.mark.parametrize("output", ["text", "json", "xml"])
def test_a_refused_line_is_named_and_the_vectors_before_it_are_kept(run, fake, output):
    result = run(EMBED, "-f", "-", "-o", output, input="one\n\ntwo\n" + "long " * 8000, status=1)
    assert result.stderr.startswith("Error: Line 4 was refused.")
    assert result.stderr.endswith("2 of 3 vectors were written. The first line without one is 4.\n")
    lines = {
        "text": lambda text: list(rows(text)),
        "json": lambda text: [item["line"] for item in json.loads(text)["data"]],
        "xml": lambda text: [int(value) for path, value in elements(text) if path.endswith(":line")],
    }
    assert lines[output](result.stdout) == [1, 3]


def test_a_text_that_names_a_file_gets_a_remark(run, fake):
    Path("texts.txt").write_text("One")
    assert "--file" in run(f"{EMBED} texts.txt").stderr
    assert "--file" not in run(f"{EMBED} One").stderr
