"""The `vectors` reader's check: one sound vector for each input, in input order."""

from collections.abc import Mapping
from typing import Any

from azoai_api import Default
from azoai_api._vectors import Packed


def settle_vectors(body: Mapping[str, Any], items: list[dict[str, Any]], *, asked: object) -> str | None:
    """Orders and packs them. `asked` is the `encoding_format`. Returns what is wrong, if anything is."""
    given = body.get("input")
    expected = len(given) if isinstance(given, list) and not (given and isinstance(given[0], int)) else 1
    if len(items) != expected:
        return f"The reply has {len(items)} embeddings for {expected} inputs"
    indexes: list[Any] = [item.get("index") for item in items]
    if indexes != [None] * expected:
        if set(map(type, indexes)) != {int} or sorted(indexes) != list(range(expected)):
            return "The reply's embeddings are not numbered once each, from 0"
        items.sort(key=lambda item: item["index"])

    lengths, has_base64 = set(), False
    for index, item in enumerate(items):
        vector: Any = item.get("embedding")
        try:
            if type(vector) is str:
                vector, has_base64 = Packed(vector), True
            else:
                sum(vector, 0.0)  # The quickest test that every element is a number.
        except (ValueError, TypeError, OverflowError):
            vector = None
        if not vector:
            return f"Embedding {index} is neither a list of numbers nor base64 floats"
        lengths.add(len(vector))
        if type(asked) is Default:  # Unlike the caller's own "base64", it shows as floats.
            item["embedding"] = vector
    # Plain lists may differ, as those of the documented sample do.
    return "The reply's embeddings differ in dimensions" if has_base64 and len(lengths) > 1 else None
