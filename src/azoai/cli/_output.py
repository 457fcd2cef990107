"""Writes a reply as JSON or XML, a piece at a time. Any iterator stands for an array."""

import json
import math
import re
from collections.abc import Iterator
from decimal import Decimal
from typing import Any

import msgspec

from azoai.cli._terminal import write
from azoai_api import Page

Json = dict[str, Any]

INDENTED = re.compile(r"\n[ \t]+\S.*\n[ \t]*", re.DOTALL)
"""Text that stands on indented lines of its own, which the XML reader takes for layout."""

_NAME = re.compile(r"[A-Za-z_][\w.-]*", re.ASCII)
_NOT_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_ESCAPED_IN_JSON = re.compile(r"[\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_ESCAPED_IN_TEXT = re.compile(r"[&<>\r\x7f-\x9f]")
_ESCAPED_IN_ATTRIBUTE = re.compile(r'[&<>"\t\n\r\x7f-\x9f]')
_ENTITIES = {"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;"}


def emit(data: Json, output: str) -> None:
    write(xml_pieces("root", data) if output == "xml" else json_pieces(data, "\n"))
    if output == "json":
        write(["\n"])


def every_page(page: Page[Any]) -> Json:
    """A list result, as if all its items had come on one page."""
    data = page.to_dict()
    if data.get("has_more"):
        data |= {"data": [item.to_dict() for item in page], "has_more": False}
        if data["data"]:
            data["last_id"] = data["data"][-1].get("id")
    return data


def at(value: Any, *path: str) -> Any:
    """The value at a path in a reply, or `None` if the reply has another shape."""
    for key in path:
        value = value.get(key) if isinstance(value, dict) else None
    return value


def numbers(value: object) -> str | None:
    """A vector's numbers with commas between them, in one quick call. `None` for any other value."""
    if isinstance(value, list) and set(map(type, value)) == {float} and math.isfinite(sum(value)):
        return msgspec.json.encode(value)[1:-1].decode()
    return None


def json_text(value: object) -> str:
    text = json.dumps(value, ensure_ascii=False, default=list)
    return _ESCAPED_IN_JSON.sub(lambda found: f"\\u{ord(found[0]):04x}", text)


def json_pieces(value: Any, margin: str) -> Iterator[str]:
    if vector := numbers(value):
        yield f"[{vector}]"
    elif isinstance(value, dict | list | Iterator):
        is_object = isinstance(value, dict)
        opening, closing = "{}" if is_object else "[]"
        before = opening
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield f"{before}{margin}  {json_text(key)}: " if is_object else f"{before}{margin}  "
            yield from json_pieces(item, margin + "  ")
            before = ","
        yield (margin if before == "," else opening) + closing
    else:
        yield json_text(value)


def xml_pieces(key: str, value: Any) -> Iterator[str]:
    """The elements for one key and its value."""
    name = key if _NAME.fullmatch(key) else "entry"
    start = name if name == key else f'entry key="{_escape(key, _ESCAPED_IN_ATTRIBUTE)}"'
    if vector := numbers(value):
        texts = [_decimal(text) if "e" in text else text for text in vector.split(",")]
        yield f"<{start}>" + f"</{name}>\n<{start}>".join(texts) + f"</{name}>\n"
    elif isinstance(value, list) and len(value) == 1 and _needs_json(value[0]):
        yield _as_json(start, name, value)  # A lone element in JSON is the whole value, not one item.
    elif isinstance(value, list | Iterator):
        is_empty = True
        for item in value:
            is_empty = False
            yield from _element(start, name, item)
        if is_empty:
            yield f"<{start}/>\n"
    else:
        yield from _element(start, name, value)


def _element(start: str, name: str, value: Any) -> Iterator[str]:
    if _needs_json(value):
        yield _as_json(start, name, value)
    elif value in (None, "", {}):
        yield f"<{start}/>\n"
    elif isinstance(value, dict):
        yield f"<{start}>\n"
        for key, item in value.items():
            yield from xml_pieces(key, item)
        yield f"</{name}>\n"
    elif isinstance(value, str):
        space = ' xml:space="preserve"' if INDENTED.fullmatch(value) else ""
        yield f"<{start}{space}>{_escape(value)}</{name}>\n"
    else:
        text = json.dumps(value)
        yield f"<{start}>{_decimal(text) if isinstance(value, float) else text}</{name}>\n"


def _needs_json(value: object) -> bool:
    """Whether one element cannot draw the value: an inner array, or a character that XML forbids."""
    if isinstance(value, dict):
        return any(map(_NOT_XML.search, value))
    return isinstance(value, list) or (isinstance(value, str) and bool(_NOT_XML.search(value)))


def _as_json(start: str, name: str, value: object) -> str:
    return f'<{start} as="json">{_escape(json_text(value))}</{name}>\n'


def _escape(text: str, special: re.Pattern[str] = _ESCAPED_IN_TEXT) -> str:
    return special.sub(lambda found: _ENTITIES.get(found[0]) or f"&#{ord(found[0])};", text)


def _decimal(number: str) -> str:
    """XPath 1.0 cannot read an exponent."""
    return format(Decimal(number), "f")
