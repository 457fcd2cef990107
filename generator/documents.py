"""Reads JSON and YAML files into plain JSON values, and finds places in them."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from urllib.parse import unquote

import yaml

from generator.errors import GeneratorError

MAX_DEPTH = 100
MAX_ALIASED_VALUES = 100_000
MISSING: Any = object()

Location = tuple[str | int, ...]

_TOO_DEEP = f"nested more than {MAX_DEPTH} levels deep"
_WORDS = {
    **dict.fromkeys(("", "~", "null", "Null", "NULL")),
    **dict.fromkeys(("true", "True", "TRUE"), True),
    **dict.fromkeys(("false", "False", "FALSE"), False),
}
_INTEGER = re.compile(r"[-+]?[0-9]+|0o[0-7]+|0x[0-9a-fA-F]+")
_FLOAT = re.compile(r"[-+]?(\.[0-9]+|[0-9]+(\.[0-9]*)?)([eE][-+]?[0-9]+)?")


def load(path: Path, *, published: bool = False) -> dict[str, Any]:
    """The mapping in a JSON (by suffix) or YAML 1.2 file.

    A repeated key is an error, except in a `published` document, which is not ours to fix: the last wins.
    """
    try:
        read = _read_json if path.suffix.lower() == ".json" else _read_yaml
        document = read(path.read_bytes(), published)
    except OSError as error:
        raise GeneratorError(f"cannot be read: {error.strerror}", file=path) from error
    except json.JSONDecodeError as error:
        raise GeneratorError(f"line {error.lineno}: not valid JSON: {error.msg}", file=path) from error
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        problem = ", ".join(filter(None, (error.context, error.problem)))
        problem = problem.replace("cannot start any token", "cannot start a value, such as a tab or a `")
        raise GeneratorError(f"line {line}: not valid YAML: {problem}", file=path) from error
    except (UnicodeDecodeError, yaml.YAMLError) as error:
        reason = str(error).splitlines()[0]
        raise GeneratorError(f"not UTF-8 or UTF-16 text: {reason}", file=path) from error
    except ValueError as error:
        raise GeneratorError(str(error), file=path) from error
    except RecursionError as error:
        raise GeneratorError(_TOO_DEEP, file=path) from error
    if not isinstance(document, dict):
        raise GeneratorError("must hold a mapping at its top level", file=path)
    if any(len(location) > MAX_DEPTH for location, _ in walk(document)):
        raise GeneratorError(_TOO_DEEP, file=path)
    return document


def walk(value: Any) -> Iterator[tuple[Location, Any]]:
    """Every value within `value`, itself included, with its location, in document order."""
    pending: list[tuple[Location, Any]] = [((), value)]
    while pending:
        location, value = pending.pop()
        yield location, value
        if isinstance(value, dict | list):
            children = value.items() if isinstance(value, dict) else enumerate(value)
            pending.extend(reversed([((*location, key), child) for key, child in children]))


def lookup(document: Any, pointer: str) -> Any:
    """The value at a JSON pointer or at a local reference (`#/...`), or `MISSING`."""
    start, *parts = (unquote(pointer[1:]) if pointer.startswith("#") else pointer).split("/")
    if start:
        return MISSING
    for part in parts:
        if isinstance(document, list):
            document = {str(index): item for index, item in enumerate(document)}
        if not isinstance(document, dict):
            return MISSING
        document = document.get(part.replace("~1", "/").replace("~0", "~"), MISSING)
    return document


def _read_json(data: bytes, repeats: bool) -> Any:
    def mapping(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        result: dict[str, Any] = {}
        for key, value in pairs:
            if key in result and not repeats:
                raise ValueError(f"the key {key!r} appears twice")
            result[key] = value
        return result

    return json.loads(data, object_pairs_hook=mapping)


def _read_yaml(data: bytes, repeats: bool) -> Any:
    """Builds values from libyaml's events.

    PyYAML's own builder follows YAML 1.1, in which `no` is false and an API version is a date, and it
    crashes the interpreter on deep nesting.
    """
    events = iter(yaml.parse(data, Loader=yaml.CSafeLoader))
    anchors: dict[str, Any] = {}
    aliased = 0

    def refuse(event: Any, problem: str) -> ValueError:
        return ValueError(f"line {event.start_mark.line + 1}: {problem}")

    def build(event: Any, depth: int) -> Any:
        nonlocal aliased
        if depth > MAX_DEPTH:
            raise refuse(event, _TOO_DEEP)
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in anchors:
                raise refuse(event, f"the alias *{event.anchor} has no complete anchor before it")
            aliased += sum(1 for _ in walk(anchors[event.anchor]))
            if aliased > MAX_ALIASED_VALUES:
                raise refuse(event, f"aliases expand to more than {MAX_ALIASED_VALUES:,} values")
            return json.loads(json.dumps(anchors[event.anchor]))
        if event.tag and not re.fullmatch(r"tag:yaml.org,2002:(str|int|float|bool|null|seq|map)", event.tag):
            raise refuse(event, f"the tag {event.tag} has no meaning in JSON")
        value: Any
        if isinstance(event, yaml.ScalarEvent):
            is_text = event.tag.endswith("str") if event.tag else event.style
            value = event.value if is_text else _plain_scalar(event.value)
        elif isinstance(event, yaml.SequenceStartEvent):
            value = [build(item, depth + 1) for item in until(yaml.SequenceEndEvent)]
        else:
            value = mapping(depth + 1)
        if event.anchor:
            anchors[event.anchor] = value
        return value

    def until(end: type) -> Iterator[Any]:
        while not isinstance(event := next(events), end):
            yield event

    def mapping(depth: int) -> dict[str, Any]:
        result: dict[str, Any] = {}
        for key in until(yaml.MappingEndEvent):
            if not isinstance(key, yaml.ScalarEvent):
                raise refuse(key, "a key must be text")
            if key.value == "<<" and not key.style:
                raise refuse(key, "YAML 1.2 has no merge key (<<); write the fields out")
            if key.value in result and not repeats:
                raise refuse(key, f"the key {key.value!r} appears twice")
            result[key.value] = build(next(events), depth)
        return result

    documents = [build(event, 0) for event in events if isinstance(event, yaml.NodeEvent)]
    if len([document for document in documents if document is not None]) > 1:
        raise ValueError("holds more than one YAML document")
    return next((document for document in documents if document is not None), None)


def _plain_scalar(text: str) -> Any:
    if text in _WORDS:
        return _WORDS[text]
    if _INTEGER.fullmatch(text):
        return int(text, 0 if text.startswith(("0o", "0x")) else 10)
    return float(text) if _FLOAT.fullmatch(text) else text
