"""Whatever JSON a reply class is given, it reads it without complaint and gives it back."""

import copy
import json
import pickle
import types
import typing
from functools import cache

import attrs
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from azoai_api import ReplyModel, Unknown, models

CLASSES = [
    found
    for name in models.__all__
    if isinstance(found := getattr(models, name), type) and found is not ReplyModel
]
TEXT = st.text(max_size=4)
SCALARS = {str: TEXT, int: st.integers(), float: st.floats(allow_nan=False), bool: st.booleans()}
JSON = st.recursive(
    st.none() | st.one_of(*SCALARS.values()),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(TEXT, inner, max_size=2),
    max_leaves=3,
)

hints = cache(typing.get_type_hints)


def wire_names(cls):
    names = [field.name for field in attrs.fields(cls) if field.name != "additional_properties"]
    return {cls._renamed.get(name, name): name for name in names}


@st.composite
def near(draw, annotation, depth=0):
    """JSON that mostly fits the annotation. Anything in it may be absent, null, unknown or misshapen."""
    origin, arguments = typing.get_origin(annotation), typing.get_args(annotation)
    if depth and (depth > 6 or annotation is typing.Any or draw(st.integers(0, 7)) == 7):
        return draw(JSON)
    if origin in (typing.Union, types.UnionType):
        return draw(near(draw(st.sampled_from(arguments)), depth))
    if origin is typing.Literal:
        return draw(st.sampled_from(arguments))
    if origin in (list, dict):
        item = near(arguments[-1], depth + 1)
        return draw(st.lists(item, max_size=2) if origin is list else st.dictionaries(TEXT, item, max_size=2))
    if not issubclass(annotation, ReplyModel):
        return draw(SCALARS.get(annotation, st.none()))
    known = wire_names(annotation)
    keys = draw(st.lists(st.sampled_from([*known, "new"]), max_size=6))
    keys += [tag for tag in ("type", "role") if tag in known and draw(st.integers(0, 7)) < 7]
    return {key: draw(near(hints(annotation).get(known.get(key), typing.Any), depth + 1)) for key in keys}


def check(cls, data):
    text = json.dumps(data)  # Unlike `==`, text tells 1 from 1.0 and from true, and keeps the keys' order.
    model = cls.from_dict(data)
    assert json.dumps(model.to_dict()) == text
    assert model.additional_properties.keys() == data.keys() - wire_names(cls).keys()
    assert repr(model).startswith(f"{cls.__name__}(")
    for twin in (pickle.loads(pickle.dumps(model)), copy.deepcopy(model), attrs.evolve(model)):
        assert twin == model
        assert json.dumps(twin.to_dict()) == text
    assert json.dumps(data) == text


@pytest.mark.parametrize(
    "name", ["ChatCompletion", "ChatCompletionChunk", "InputItemList", "ModelList", "Response"]
)
@settings(max_examples=60, suppress_health_check=list(HealthCheck))
@given(source=st.data())
def test_a_result_is_lossless(name, source):
    cls = getattr(models, name)
    check(cls, source.draw(near(cls)))


@settings(max_examples=600, suppress_health_check=list(HealthCheck))
@given(source=st.data())
def test_any_class_is_lossless(source):
    # An embedding that travels as base64 shows as floats, which test_vectors.py covers.
    cls = source.draw(st.sampled_from([cls for cls in CLASSES if "Embedding" not in cls.__name__]))
    check(cls, source.draw(near(cls)))


@pytest.mark.parametrize("value", [None, True, 0, 1.5, "?", [], [None], [[]], [{}], {}, {"type": []}])
def test_every_field_of_every_class_takes_any_shape(value):
    assert len(CLASSES) > 250
    assert Unknown in CLASSES
    for cls in CLASSES:
        check(cls, dict.fromkeys(wire_names(cls), value))
