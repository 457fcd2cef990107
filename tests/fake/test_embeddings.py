import base64
import json
import math
import os
import struct
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from azoai.testing import FakeAzure
from tests.fake.support import connect, embed, refusal
from tests.shared import ROOT


def vectors(reply):
    return [entry["embedding"] for entry in reply.json()["data"]]


@settings(derandomize=True, deadline=None, database=None)
@given(st.text(min_size=1), st.integers(1, 64))
def test_unit_length_and_the_same_in_both_encodings(text, size):
    http = connect(FakeAzure())
    [floats] = vectors(embed(http, text, dimensions=size))
    [packed] = vectors(embed(http, text, dimensions=size, encoding_format="base64"))
    assert list(struct.unpack(f"<{size}f", base64.b64decode(packed))) == floats
    assert math.hypot(*floats) == pytest.approx(1)


def test_the_same_in_another_process(http):
    code = (
        "from azoai.testing import FakeAzure; from tests.fake.support import connect, embed;"
        "print(embed(connect(FakeAzure()), 'red green blue').text)"
    )
    output = subprocess.check_output(
        [sys.executable, "-c", code], cwd=ROOT, env={**os.environ, "PYTHONHASHSEED": "7"}
    )
    assert json.loads(output) == embed(http, "red green blue").json()


def test_shared_words_bring_texts_closer(http):
    documents = [
        "The cat is on the mat.",
        "Invoices are due in thirty days.",
        "Oslo is the capital of Norway.",
    ]
    questions = ["Where do cats sit?", "When is the invoice due?", "What is the CAPITAL?"]
    known = vectors(embed(http, documents))
    for index, asked in enumerate(vectors(embed(http, questions))):
        scores = [sum(a * b for a, b in zip(asked, vector, strict=True)) for vector in known]
        assert scores.index(max(scores)) == index
    assert len({tuple(vector) for vector in vectors(embed(http, ["a b", "b a", "?", "!"]))}) == 4


def test_default_sizes_and_token_input(http):
    assert [len(vector) for vector in vectors(embed(http, [1, 2, 3]))] == [1536]
    reply = embed(http, [[1, 2, 3], [4]], model="text-embedding-3-large")
    assert ([len(vector) for vector in vectors(reply)], reply.json()["usage"]["total_tokens"]) == (
        [3072] * 2,
        4,
    )


@pytest.mark.parametrize(
    ("most", "one_more", "code"),
    [
        (["x"] * 2048, ["x"] * 2049, "invalid_value"),
        (["four" * 8192], ["four" * 8192 + "x"], None),
        (["four" * 6000] * 50, ["four" * 6000] * 50 + ["x"], "max_tokens_per_request"),
    ],
)
def test_limits(http, most, one_more, code):
    assert len(vectors(embed(http, most, dimensions=2))) == len(most)
    assert refusal(embed(http, one_more)) == (400, code, "input")


@pytest.mark.parametrize(
    "body",
    [{"input": bad} for bad in (None, "", [], ["a", ""], [[]], ["a", 1.5], 7)]
    + [{"dimensions": 0}, {"dimensions": 3073}, {"encoding_format": "hex"}],
)
def test_bad_field_is_named(http, body):
    status, _, param = refusal(embed(http, "x", **body))
    assert (status, [param]) == (400, list(body))
