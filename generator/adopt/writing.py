"""Writes the difference between two versions of our document as an overlay that a person can read."""

import json
import re
from collections.abc import Iterator
from typing import Any

import yaml

from generator.documents import Location

_ADDITIONS = {
    "schemas": "schemas",
    "properties": "fields",
    "parameters": "parameters",
    "enum": "values",
    "anyOf": "variants",
}


def overlay_text(before: dict[str, Any], after: dict[str, Any], version: str) -> str:
    """`after` may only add to `before`, or replace single values."""
    actions = [
        {"target": _target(location), "description": _reason(location, update, version), "update": update}
        for location, update in _changes(before, after, ())
    ]
    info = {"title": f"What the {version} document adds", "version": version}
    head = _dump({"overlay": "1.1.0", "info": info})
    note = "# Written by `python -m generator adopt`, and yours to edit: add descriptions, improve names.\n"
    return note + head + "actions:\n" + "\n".join(_dump([action]) for action in actions)


def _changes(before: Any, after: Any, location: Location) -> Iterator[tuple[Location, Any]]:
    nested: list[Any]
    added: Any
    if isinstance(after, dict) and isinstance(before.get("enum"), list):
        # New values and their marks read best as one action.
        values, marks = after["enum"][len(before["enum"]) :], after.get("x-since-values", {})
        marks = {value: marks[value] for value in values if value in marks}
        nested, added = [], {"enum": values} | ({"x-since-values": marks} if marks else {})
    elif isinstance(after, dict):
        nested = [key for key in before if isinstance(before[key], dict | list)]
        added = {k: v for k, v in after.items() if k not in nested and (k not in before or before[k] != v)}
    else:
        nested = [index for index, item in enumerate(before) if isinstance(item, dict | list)]
        added = after[len(before) :]
    for key in nested:
        if before[key] != after[key]:
            yield from _changes(before[key], after[key], (*location, key))
    if added:
        yield location, added


def _target(location: Location) -> str:
    def step(key: str | int) -> str:
        is_word = isinstance(key, str) and re.fullmatch("[A-Za-z_][A-Za-z0-9_]*", key)
        return f".{key}" if is_word else f"[{json.dumps(key)}]"

    return "$" + "".join(map(step, location))


def _reason(location: Location, update: Any, version: str) -> str:
    if isinstance(update, dict) and isinstance(update.get("$ref"), str):
        return f"The {version} document allows other variants here."
    keys = [*location[-1:], *(update if isinstance(update, dict) else ())]
    what = next((_ADDITIONS[key] for key in keys if key in _ADDITIONS), "things")
    return f"The {version} document adds these {what}."


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, indentless=False)


def _text(dumper: yaml.SafeDumper, text: str) -> yaml.Node:
    """Quotes all but plain words: PyYAML would leave 1e3 bare, which YAML 1.2 reads as a number."""
    is_plain = re.fullmatch(r"[A-Za-z_$][A-Za-z0-9_ .\[\]-]*", text)
    quote = "'" if '"' in text and text.isprintable() else '"'
    return dumper.represent_scalar("tag:yaml.org,2002:str", text, style=None if is_plain else quote)


def _mapping(dumper: yaml.SafeDumper, mapping: dict[str, Any]) -> yaml.Node:
    """Puts each field's schema on one line, as in the rest of the project."""
    is_field = isinstance(mapping.get("type"), str | list) or isinstance(mapping.get("$ref"), str)
    is_field = (is_field or isinstance(mapping.get("anyOf"), list)) and "properties" not in mapping
    return dumper.represent_mapping("tag:yaml.org,2002:map", mapping, flow_style=is_field)


_Dumper.add_representer(str, _text)
_Dumper.add_representer(dict, _mapping)


def _dump(value: Any) -> str:
    text = yaml.dump(value, Dumper=_Dumper, sort_keys=False, default_flow_style=None, width=10_000)
    return re.sub("(?m)^(?=.)", "  ", text) if isinstance(value, list) else text
