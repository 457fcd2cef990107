import base64
import json
import pickle
import struct

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import azoai
from azoai_api import models
from tests import loopback

VECTORS = st.lists(st.floats(width=32, allow_nan=False), min_size=1, max_size=8)


def packed(vector):
    return base64.b64encode(struct.pack(f"<{len(vector)}f", *vector)).decode()


def reply(*vectors):
    return {"data": [{"index": index, "embedding": vector} for index, vector in enumerate(vectors)]}


@given(VECTORS)
def test_a_vector_is_floats_however_it_travelled(vector):
    data = reply(vector, packed(vector))
    result = models.EmbeddingList.from_dict(data)
    matrix = result.to_numpy()
    assert (matrix.dtype, matrix.tolist()) == (np.float32, [vector, vector])
    assert [item.embedding for item in result.data] == [vector, vector]
    assert result.to_dict() == data


def test_base64_that_the_caller_did_not_ask_for_shows_as_floats_everywhere(server):
    server.script(loopback.reply(reply(packed([0.5, -2.0]))))
    with azoai.Client(endpoint=server.url, api_key="k") as client:
        result = client.embeddings.create(model="d", input="x")
    assert "embedding=[0.5, -2.0]" in repr(result)
    assert json.loads(json.dumps(result.to_dict())) == reply([0.5, -2.0])
    assert pickle.loads(pickle.dumps(result)).data[0].embedding == [0.5, -2.0]


def test_a_changed_vector_is_the_one_that_counts():
    result = models.EmbeddingList.from_dict(reply(packed([1.0, 2.0]), packed([3.0, 4.0])))
    result.data[0].embedding[0] = 9.0
    result.data[1].embedding = [7.0, 8.0]
    assert result.to_numpy().tolist() == [[9.0, 2.0], [7.0, 8.0]]
    assert result.to_dict() == reply([9.0, 2.0], [7.0, 8.0])


def test_vectors_of_different_lengths_make_no_matrix():
    with pytest.raises(ValueError, match="1 to 2 values"):
        models.EmbeddingList.from_dict(reply([1.0], [1.0, 2.0])).to_numpy()


def test_the_matrix_is_the_callers_to_change():
    result = models.EmbeddingList.from_dict(reply(packed([1.0])))
    result.to_numpy()[0, 0] = 5
    assert result.data[0].embedding == [1.0]
