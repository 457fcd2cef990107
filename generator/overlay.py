"""OpenAPI Overlay 1.0 and 1.1. Stricter than the standard in one way: a target must match something."""

import re
from copy import deepcopy
from pathlib import Path
from typing import Any

import jsonpath_rfc9535 as jsonpath

from generator.documents import Location
from generator.errors import GeneratorError, pointer

# Each object's fields and their types; `*` marks those that it must have.
_ROOT: dict[str, type] = {"overlay*": str, "info*": dict, "extends": str, "actions*": list}
_INFO: dict[str, type] = {"title*": str, "version*": str}
_ACTION: dict[str, type] = {"target*": str, "description": str, "update": object, "remove": bool}
_TYPE_NAMES = {str: "text", dict: "a mapping", list: "a list", bool: "true or false"}


def check(overlay: Any, *, file: Path | None = None) -> None:
    """Raises `GeneratorError` unless `overlay` has the structure that its version of the standard asks."""

    def check_object(value: Any, fields: dict[str, type], *location: str | int) -> None:
        if not isinstance(value, dict):
            raise GeneratorError("must be a mapping", file=file, pointer=pointer(*location))
        types = {name.rstrip("*"): kind for name, kind in fields.items()}
        for key, item in value.items():
            if key not in types and not key.startswith("x-"):
                problem = f"is not a field here; the fields are {', '.join(types)}"
            elif not isinstance(item, types.get(key, object)):
                problem = f"must be {_TYPE_NAMES[types[key]]}"
            else:
                continue
            raise GeneratorError(problem, file=file, pointer=pointer(*location, key))
        for name in types:
            if name + "*" in fields and name not in value:
                raise GeneratorError("is missing", file=file, pointer=pointer(*location, name))

    check_object(overlay, _ROOT)
    if not re.fullmatch(r"1\.[01]\.[0-9]+", overlay["overlay"]):
        raise GeneratorError("must be a version 1.0.x or 1.1.x", file=file, pointer="/overlay")
    old = _is_1_0(overlay)
    check_object(overlay["info"], _INFO if old else _INFO | {"description": str}, "info")
    if not overlay["actions"]:
        raise GeneratorError("must have at least one action", file=file, pointer="/actions")
    for index, action in enumerate(overlay["actions"]):
        check_object(action, _ACTION if old else _ACTION | {"copy": str}, "actions", index)
        at = pointer("actions", index)
        if not action["target"].startswith("$"):
            raise GeneratorError("must be a JSONPath, which begins with $", file=file, pointer=at + "/target")
        if (first := overlay["actions"].index(action)) < index:
            raise GeneratorError(f"repeats action {first}", file=file, pointer=at)


def apply(document: dict[str, Any], overlay: Any, *, file: Path | None = None) -> dict[str, Any]:
    """A copy of `document` with the overlay's actions applied in order. Errors name `file`."""
    check(overlay, file=file)
    document = deepcopy(document)
    for index, action in enumerate(overlay["actions"]):
        try:
            _act(document, action, lenient=_is_1_0(overlay))
        except GeneratorError as error:
            at = pointer("actions", index) + (error.pointer or "")
            raise GeneratorError(error.message, file=file, pointer=at) from error
    return document


def _is_1_0(overlay: dict[str, Any]) -> bool:
    return bool(overlay["overlay"].startswith("1.0."))


def _act(document: dict[str, Any], action: dict[str, Any], *, lenient: bool) -> None:
    if "copy" in action and "update" in action and not action.get("remove"):
        raise GeneratorError("has both copy and update; an action takes one")
    targets = _select(document, action, "target")
    if action.get("remove"):
        if () in targets:
            raise GeneratorError("cannot remove the whole document", pointer="/target")
        # Last first, so that the indexes still to be removed stay true.
        for location in sorted(targets, reverse=True):
            del _at(document, location[:-1])[location[-1]]
        return
    if "copy" in action:
        sources = _select(document, action, "copy")
        if len(sources) > 1:
            raise GeneratorError(
                f"{action['copy']} must match one value, not {len(sources)}", pointer="/copy"
            )
        change = deepcopy(_at(document, sources[0]))
    elif "update" in action:
        change = action["update"]
    else:
        return
    for location in targets:
        target = _at(document, location)
        if isinstance(target, list) and not isinstance(change, list):
            target.append(deepcopy(change))
        elif isinstance(target, dict | list):
            _merge(target, change, location, lenient=lenient and type(target) is type(change))
        else:
            _at(document, location[:-1])[location[-1]] = _merge(target, change, location, lenient=lenient)


def _select(document: dict[str, Any], action: dict[str, Any], field: str) -> list[Location]:
    query = action[field]
    try:
        locations = list(dict.fromkeys(node.location for node in jsonpath.find(query, document)))
    except (jsonpath.JSONPathError, RecursionError) as error:
        raise GeneratorError(f"{query} is not valid JSONPath: {error}", pointer=pointer(field)) from error
    if not locations:
        raise GeneratorError(f"{query} matches nothing", pointer=pointer(field))
    return locations


def _at(value: Any, location: Location) -> Any:
    for key in location:
        value = value[key]
    return value


def _merge(target: Any, change: Any, location: Location, *, lenient: bool) -> Any:
    """Merges in place where it can, and returns the result.

    Overlay 1.1 forbids a merge of unlike values. 1.0 does not say, so there (`lenient`) the new one wins.
    """
    if isinstance(target, dict) and isinstance(change, dict):
        for key, value in change.items():
            if key in target:
                target[key] = _merge(target[key], value, (*location, key), lenient=lenient)
            else:
                target[key] = deepcopy(value)
        return target
    if isinstance(target, list) and isinstance(change, list):
        target.extend(deepcopy(change))
        return target
    if _kind(target) != _kind(change) and not lenient:
        raise GeneratorError(
            f"cannot merge {_kind(change)} into {_kind(target)} at {pointer(*location) or 'the root'}; "
            "remove the old value in an earlier action"
        )
    return deepcopy(change)


def _kind(value: Any) -> str:
    return _TYPE_NAMES[type(value)] if isinstance(value, dict | list) else "a single value"
