"""Reads a document's operations: their routes, and a slot for each parameter, body and reply."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from generator.drift.shapes import Reader, Slot

REPLY_PARTS = ("reply", "events", "error")

_METHODS = ("get", "put", "post", "delete", "patch")
_PREFIX = re.compile(r"^(/openai)?(/v1)?(/deployments/\{\})?(?=/)")


@dataclass(eq=False)
class Operation:
    """`parameters` are by place and name (`query limit`); `parts` are `body` and the `REPLY_PARTS`."""

    slot: Slot
    parameters: dict[str, Slot] = field(default_factory=dict)
    parts: dict[str, list[Slot]] = field(default_factory=dict)
    declarations: dict[str, Slot] = field(default_factory=dict)  # each parameter's Parameter Object


def read_operations(reader: Reader, routes: set[str] | None = None) -> dict[str, Operation]:
    """The operations (those of `routes`, if given) by route: `GET /models/{}` in either URL form."""
    operations = {}
    for path in reader.root.get("paths", dict):
        if not path.startswith("/"):
            continue
        item = _follow(reader.root.child("", "paths", path))
        for method in _METHODS:
            route = f"{method.upper()} {_PREFIX.sub('', re.sub(r'{[^}]*}', '{}', path.partition('?')[0]))}"
            if (routes is None or route in routes) and item.get(method, dict):
                slot = item.child("", method)
                operations[route] = _read(replace(slot, label=slot.get("operationId", str) or route), item)
    return operations


def _read(slot: Slot, path_item: Slot) -> Operation:
    operation = Operation(slot)

    def add(part: str, holder: Slot) -> None:
        for name, schema in _contents(part, _follow(holder)):
            operation.parts.setdefault(name, []).append(replace(schema, label=f"{slot.label} {name}"))

    for parameter in map(_follow, path_item.members("parameters") + slot.members("parameters")):
        place, name = parameter.get("in", str), parameter.get("name", str)
        if place == "body":
            add("body", parameter)
        elif place != "path":
            key = f"{place} {name.lower() if place == 'header' else name}"
            schema = next((schema for _, schema in _contents(key, parameter)), parameter)
            operation.parameters[key] = replace(schema, label=f"{slot.label} {key}")
            operation.declarations[key] = parameter
    if slot.get("requestBody", dict):
        add("body", slot.child("", "requestBody"))
    for status in slot.get("responses", dict):
        if not status.startswith("x-"):
            add("reply" if status.startswith("2") else "error", slot.child("", "responses", status))
    return operation


def _contents(part: str, holder: Slot) -> Iterator[tuple[str, Slot]]:
    """The schemas of a parameter, request body or response, each with the name of the part that it is."""
    if holder.has("schema"):
        yield part, holder.child("", "schema")
    for media_type in holder.get("content", dict):
        content = _follow(holder.child("", "content", media_type))
        if content.has("itemSchema"):
            yield from (("events", data) for data in _event_data(content.child("", "itemSchema")))
        elif content.has("schema"):
            if "event-stream" in media_type:
                yield "events", content.child("", "schema")
            else:
                yield part if "json" in media_type else f"{part} as {media_type}", content.child("", "schema")


def _event_data(item: Slot) -> Iterator[Slot]:
    """OpenAPI 3.2 describes a whole server-sent event. We describe the JSON in its `data`."""
    item = _follow(item)
    for event in item.members("oneOf") + item.members("anyOf") or [item]:
        for form in event.of_kind("object"):
            if "data" in form.fields and (data := _follow(form.fields["data"])).has("contentSchema"):
                yield data.child("", "contentSchema")


def _follow(slot: Slot) -> Slot:
    seen = set()
    while slot.get("$ref", str):
        if slot.location in seen:
            raise slot.error("is defined in terms of itself")
        seen.add(slot.location)
        slot = slot.referent()
    return slot
