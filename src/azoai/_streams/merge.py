"""Joins deltas of JSON in linear time. No shape of delta makes it fail."""

from typing import Any, TypeAlias

Json: TypeAlias = dict[str, Any]

_UTF16 = ("utf-16-le", "surrogatepass")
_SAID_ONCE = frozenset({"id", "role", "type"})


class Text(list[str]):
    """The pieces of a string."""


def merge(into: Json, delta: Json) -> None:
    """Appends strings and lists, merges objects, and replaces the rest. It never changes `delta`."""
    for key, value in delta.items():
        held = into.get(key)
        kind = type(value)
        if kind is str:
            if type(held) is not Text or not held[0]:
                into[key] = Text((value,))
            elif value and key not in _SAID_ONCE and (key != "name" or held != [value]):
                held.append(value)  # Some models repeat a function's name in every delta.
        elif value is None:
            into.setdefault(key)
        elif kind is dict:
            if type(held) is not dict:
                held = into[key] = {}
            merge(held, value)
        elif kind is list and type(held) is list:
            held += value
        elif type(held) is not Text or value:
            into[key] = value.copy() if kind is list else value


def settle(value: Any) -> Any:
    """What has been merged so far, as plain JSON."""
    if type(value) is Text:
        text = "".join(value)  # UTF-16 rejoins a surrogate pair that was split between two deltas.
        return text if text.isascii() else text.encode(*_UTF16).decode(*_UTF16)
    if type(value) is dict:
        return {key: settle(item) for key, item in value.items()}
    return value.copy() if type(value) is list else value


def objects(value: object) -> list[Json]:
    """The objects in what should be a list of them."""
    return [item for item in value if type(item) is dict] if type(value) is list else []


def index_of(item: Json, key: str = "index") -> int | None:
    index = item.get(key)
    return index if type(index) is int else None
