"""A Python type as a strict JSON schema, and JSON as an instance of it."""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import Any, NamedTuple

import msgspec

from azoai._errors import InvalidRequestError
from azoai._json import loads
from azoai._schema.libraries import describe
from azoai._schema.strict import Json, Strict

_WRAPPER = "value"
"""The service wants an object at the root, so any other type is asked for as this field."""


class Shape(NamedTuple):
    name: str
    schema: Json
    decode: Callable[[str], Any]
    """Raises whatever the type's library or validators raise."""


def shape_of(kind: Any) -> Shape:
    """Like `build_shape`, cached."""
    if type(kind).__hash__ is None or isinstance(kind, str):
        raise InvalidRequestError("parse takes a type, such as a dataclass. To send a schema, use create.")
    return _cached(kind)


def build_shape(kind: Any) -> Shape:
    name = re.sub(r"[^A-Za-z0-9_-]", "_", getattr(kind, "__name__", "result"))[:64]
    loose, validate = describe(kind, name)
    strict = Strict(loose)
    wrapped = "properties" not in strict.resolve(loose)
    schema = strict.schema(name, _WRAPPER if wrapped else None)

    def decode(text: str) -> Any:
        if wrapped:
            text = bytes(msgspec.json.decode(text, type=_Wrapper).value).decode()
        if strict.adds_nulls and "null" in text:
            value = loads(text.encode())
            if strict.drop_nulls(value, loose):
                text = msgspec.json.encode(value).decode()
        return validate(text)

    return Shape(name, schema, decode)


class _Wrapper(msgspec.Struct):
    value: msgspec.Raw


_cached = lru_cache(256)(build_shape)
