"""Turns XML back into the JSON that it draws. The schema decides what is an array, a number or null."""

import gc
import re
from functools import cache, reduce
from operator import or_
from types import GenericAlias, NoneType
from typing import Any

from azoai.cli._files import from_json
from azoai.cli._shapes import JsonSchema, Shape, enums_of, fields_of, required_of, shape_of
from azoai.cli._xml_tree import Element, parse

_USE_JSON = 'Add as="json" to it, and write its value as JSON.'
_TAGS = ("type", "role")
_NUMBER = re.compile(r"[+-]?(\d{1,400}(\.\d*)?|\.\d+)([eE][+-]?\d+)?", re.ASCII)
_BOOLEANS = {"true": True, "false": False}
_KINDS = {str: "text", int: "a whole number", float: "a number", bool: "true or false"}
_SCHEMA_TYPES: dict[str, Any] = {
    "string": str,
    "integer": int,
    "number": float,
    "boolean": bool,
    "null": NoneType,
    "object": dict[str, Any],
}


def from_xml(content: bytes, cls: type) -> Any:
    """`cls` is a request's TypedDict or a reply's class. Raises `ValueError`, naming the element at fault."""
    gc.disable()  # Elements form no cycles, and searching them for some would double the time.
    try:
        root = parse(content)
        return {} if root.is_empty else _value(root, shape_of(cls))
    finally:
        gc.enable()


def _field(elements: list[Element], annotation: Any) -> Any:
    """The value of all the elements that share a key."""
    shape, first = shape_of(annotation), elements[0]
    if len(elements) > 1 and shape.items is None:
        raise elements[1].error(f"repeats the one on line {first.line}, and the field takes one value.")
    if len(elements) > 1 or (shape.items is not None and _is_item(first, shape)):
        item = shape_of(shape.items)
        return [_value(element, item) for element in elements]
    return _value(first, shape)


def _is_item(element: Element, shape: Shape) -> bool:
    """Whether a lone element is an array of one, which it is when it can be nothing else."""
    if element.is_json or element.is_empty or shape.is_free:
        return False
    if element.children:
        return not shape.classes and shape.values is None
    return not shape.words and shape.scalars <= {NoneType}


def _value(element: Element, shape: Shape) -> Any:
    if element.is_json:
        try:
            return from_json(element.text)
        except ValueError as error:
            raise element.error(f'has as="json". {error}') from None
    if element.children:
        return _object(element, shape)
    if element.is_empty:
        return _empty(element, shape)
    return _scalar(element, shape)


def _empty(element: Element, shape: Shape) -> Any:
    if element.text and str in shape.scalars:
        return element.text
    if NoneType in shape.scalars or element.is_nil:
        return None
    if shape.is_free:
        raise element.error(f'could be null, "", [] or {{}}. {_USE_JSON}')
    if str in shape.scalars:
        return ""
    if shape.items is not None:
        return []
    if shape.values is not None or not all(map(required_of, shape.classes)):
        return {}
    raise element.error(f"is empty, and must hold {_wanted(shape)}.")


def _scalar(element: Element, shape: Shape) -> Any:
    word = element.text.strip()
    if word in shape.words:
        return word
    kinds = {str, float, bool} if shape.is_free else shape.scalars
    value: object = None
    if bool in kinds and word.lower() in _BOOLEANS:
        value = _BOOLEANS[word.lower()]
    elif (int in kinds or float in kinds) and _NUMBER.fullmatch(word):
        if word.lstrip("+-").isdigit():
            value = int(word)
        elif float in kinds:
            value = float(word)
        elif float(word).is_integer():
            value = int(float(word))
    if str in kinds:
        if value is not None:
            raise element.error(
                f"holds {word:.40}, which could be text or {_KINDS[type(value)]}. {_USE_JSON}"
            )
        return element.text
    if value is not None:
        return value
    if shape.words:
        return word  # The service judges enums.
    raise element.error(f"must hold {_wanted(shape)}, not {word!r:.40}.")


def _object(element: Element, shape: Shape) -> dict[str, Any]:
    if shape.values is not None:
        return {key: _field(group, shape.values) for key, group in element.children.items()}
    if not shape.classes:
        raise element.error(f"must hold {_wanted(shape)}, not elements.")
    cls = shape.classes[0] if len(shape.classes) == 1 else _choose(element, shape.classes)
    fields = fields_of(cls)
    if cls is JsonSchema:
        value = _described_by(element)
        values = GenericAlias(list, (value,))
        fields = fields | {"const": value, "default": value, "enum": values, "examples": values}
    result = {}
    for key, group in element.children.items():
        if key in fields:
            result[key] = _field(group, fields[key])
        elif all(child.is_json for child in group):
            result[key] = _field(group, Any)
        elif not all(child.is_empty for child in group):  # A message from a reply brings <annotations/>.
            from difflib import get_close_matches

            nearest = "".join(f" Did you mean <{name}>?" for name in get_close_matches(key[:80], fields, n=1))
            raise group[0].error(
                f"is not a known field of <{element.key:.80}>.{nearest} "
                'To send it anyway, add as="json" and write its value as JSON.'
            )
    return result


def _choose(element: Element, classes: list[type]) -> type:
    """The member of a union that has the element's tag and, among those, the best fit."""
    tags = _tags_of(*classes)
    given = {tag: element.words(tag) for tag in _TAGS if tag in element.children}

    def fit(cls: type) -> tuple[int, int]:
        known, enums = element.children.keys() & fields_of(cls), enums_of(cls)
        return sum(not enums[name].isdisjoint(element.words(name)) for name in known & enums.keys()), len(
            known
        )

    possible = [
        cls
        for cls, (tag, words, is_required) in tags.items()
        if (not words.isdisjoint(given[tag]) if tag in given else not is_required)
    ]
    if possible:
        return max(possible, key=fit) if len(possible) > 1 else possible[0]
    name = max((tag for tag, _, _ in tags.values()), key=given.__contains__)
    allowed = sorted({word for cls in classes for word in enums_of(cls).get(name, ())})
    found = f", not {given[name][0]!r:.40}" if name in given else ""
    raise element.error(f"needs a <{name}> that is one of: {', '.join(allowed)}{found}.")


@cache
def _tags_of(*classes: type) -> dict[type, tuple[str, set[str], bool]]:
    """For each class: the name of its tag, if it has one, the tag's values, and whether it is required."""
    names = {cls: next((tag for tag in _TAGS if tag in enums_of(cls)), "") for cls in classes}
    return {cls: (tag, enums_of(cls).get(tag, set()), tag in required_of(cls)) for cls, tag in names.items()}


def _described_by(schema: Element) -> Any:
    """The annotation of the values that a JSON Schema describes, as in its `enum`."""
    members = []
    for name in set(schema.words("type")):
        if name == "array":
            items = schema.children.get("items")
            members.append(GenericAlias(list, (_described_by(items[0]) if items else Any,)))
        else:
            members.append(_SCHEMA_TYPES.get(name, Any))
    return reduce(or_, members) if members else Any


def _wanted(shape: Shape) -> str:
    kinds = [kind for cls, kind in _KINDS.items() if cls in shape.scalars or (cls is str and shape.words)]
    if shape.classes or shape.values is not None:
        kinds.append("elements")
    return " or ".join(kinds) or 'JSON, with as="json"'
