"""Writes a published document's forms as schemas in our style.

Nothing is copied: each schema is built from types, field names, enum values and numeric limits, so no other
keyword or prose of theirs can reach the overlay or the generated code.
"""

import builtins
import keyword
import re
import typing
from collections import defaultdict
from itertools import count, product
from typing import Any

from generator.drift import Drift
from generator.drift.compare import TAGS
from generator.drift.shapes import Form, Slot
from generator.names import TAKEN

Schema = dict[str, Any]

_LIMITS = ("minimum", "maximum", "minLength", "maxLength", "minItems", "maxItems")
_MAX_INLINE_DEPTH = 4  # of arrays and maps within each other, which is also what ends their recursion
_RESERVED = {name.lower() for name in (*dir(builtins), *typing.__all__, *keyword.kwlist, *TAKEN)}
_PREFIX = "#/components/schemas/"


class Builder:
    """Adds named schemas to `schemas`, and reuses those that already stand for one of theirs."""

    def __init__(self, schemas: dict[str, Schema]) -> None:
        self.built: set[str] = set()
        self._schemas = schemas
        self._names: dict[Any, str] = {}  # of what has been built, by their form and its tags
        self._referred_to: set[str] = set()
        self._known: dict[frozenset[Form], list[tuple[Slot, bool]]] = {}
        self._reply_slots: set[Any] = set()

    def learn(self, drift: Drift, in_replies: set[Form]) -> None:
        """Notes which of our named schemas stand where each of their objects, unions and enums does."""
        self._reply_slots = {slot.location for slot in _slots_in_replies(drift, in_replies)}
        named = {_content(slot.forms): slot for slot in reversed(drift.reader.named.values())}
        links = [([pair.ours], [pair.theirs]) for pair in drift.comparison.pairs]
        links += [(ours.forms, theirs) for ours, theirs, _ in drift.comparison.slots]
        self._known = defaultdict(list)
        for ours, theirs in links:
            slot = named.get(_content(ours))
            if slot and {form.kind for form in _content(ours)} >= {form.kind for form in _content(theirs)}:
                self._known[_content(theirs)].append((slot, self.is_in_reply(slot)))

    def is_in_reply(self, slot: Slot) -> bool:
        return slot.location in self._reply_slots

    def schema(self, forms: list[Form], hint: str, *, in_reply: bool, depth: int = 0) -> Schema:
        """A schema for a slot that holds `forms`. `hint` names whatever has no name in their document."""
        nullable = any(form.kind == "null" for form in forms)
        if reference := self._reuse(_content(forms), in_reply):
            return _union([reference], nullable)
        by_kind: dict[str, list[Form]] = defaultdict(list)
        for form in dict.fromkeys(forms):
            by_kind["named" if form.fields else form.kind].append(form)
        members = []
        for kind, group in by_kind.items():
            if kind == "named":
                members.append(self._objects(group, hint, in_reply))
            elif kind in ("string", "integer", "number", "boolean"):
                members.append(_scalar(group))
            elif kind == "array" or (kind == "object" and "named" not in by_kind):
                inner = [each for form in group if form.items for each in form.items.forms]
                inner = inner if depth < _MAX_INLINE_DEPTH else []
                items = self.schema(inner, hint, in_reply=in_reply, depth=depth + 1)
                rest = (
                    {"items": items} if kind == "array" else {"additionalProperties": items} if items else {}
                )
                members.append({"type": kind} | rest | _limits(group))
        return _union(members, nullable)

    def variant(
        self, form: Form, tags: dict[str, tuple[str, ...]], hint: str, mark: Schema, *, in_reply: bool
    ) -> Schema:
        """A reference to a union's new member, which stands for just these of the form's tags."""
        known = [own for slot, _ in self._known.get(frozenset([form]), ()) for own in slot.of_kind("object")]
        if all(set(values) == set(each.tag(tag)) for tag, values in tags.items() for each in (form, *known)):
            tags = {}  # It is the whole of their schema, so it can be shared with other places.
        reference = self._object(form, hint, in_reply, tags)
        name = reference["$ref"].removeprefix(_PREFIX)
        if name in self.built:
            self._schemas[name].update(mark)
        return reference

    def define(self, words: str, schema: Schema) -> Schema:
        """Adds `schema` under a free PascalCase name made of `words`, and returns a reference to it."""
        stem = "".join(word[0].upper() + word[1:] for word in re.findall("[A-Za-z0-9]+", words))[:80]
        if not stem[:1].isalpha() or stem.lower() in _RESERVED or stem.endswith("Fields"):
            stem = f"Api{stem}Value"
        taken = {name.lower() for name in self._schemas}
        name = next(n for i in count(1) if (n := stem + (str(i) if i > 1 else "")).lower() not in taken)
        self._schemas[name] = schema
        self.built.add(name)
        return {"$ref": _PREFIX + name}

    def _reuse(self, theirs: frozenset[Form], in_reply: bool) -> Schema | None:
        if not any(form.fields or form.values for form in theirs):
            return None
        # A request's schema may require what a reply omits, so only requests can borrow from the other side.
        fitting = [slot for slot, side in self._known.get(theirs, ()) if side == in_reply]
        fitting = fitting or [slot for slot, side in self._known.get(theirs, ()) if side]
        return {"$ref": _PREFIX + fitting[0].label} if fitting else None

    def _objects(self, forms: list[Form], hint: str, in_reply: bool) -> Schema:
        """One object, or a named union. In a reply, only the first of those that tags cannot tell apart."""
        kept: list[Form] = []
        for form in forms:
            if not (in_reply and any(_tags(form) & _tags(earlier) for earlier in kept)):
                kept.append(form)
        if len(kept) == 1:
            return self._object(kept[0], hint, in_reply, {})
        members = [self._object(form, f"{hint} {' '.join(min(_tags(form)))}", in_reply, {}) for form in kept]
        union = {"anyOf": [member for index, member in enumerate(members) if member not in members[:index]]}
        return self._twin(union) or self.define(hint, union)

    def _object(self, form: Form, hint: str, in_reply: bool, tags: dict[str, tuple[str, ...]]) -> Schema:
        key = (form, *tags.items())
        if key in self._names:
            self._referred_to.add(self._names[key])
            return {"$ref": _PREFIX + self._names[key]}
        if not tags and (reference := self._reuse(frozenset([form]), in_reply)):
            return reference
        schema: Schema = {"type": "object"}
        reference = self.define(_own_name(form.origin) or hint, schema)
        name = self._names[key] = reference["$ref"].removeprefix(_PREFIX)

        properties = {}
        for field, slot in form.fields.items():
            if field in TAGS and form.tag(field):
                values = list(tags.get(field) or form.tag(field))
                properties[field] = {"type": "string"} | (
                    {"enum": values} if values[1:] else {"const": values[0]}
                )
            else:
                properties[field] = self.schema(slot.forms, f"{name} {field}", in_reply=in_reply)
        if required := [field for field in properties if field in form.required]:
            schema["required"] = required
        schema["properties"] = properties

        # Documents repeat a schema under a new name for each union that it is in.
        if name not in self._referred_to and (twin := self._twin(schema)):
            del self._schemas[name]
            self.built.remove(name)
            self._names[key] = twin["$ref"].removeprefix(_PREFIX)
            return twin
        return reference

    def _twin(self, schema: Schema) -> Schema | None:
        for name, other in self._schemas.items():
            if (
                name in self.built
                and other is not schema
                and other | {"x-since": 0} == schema | {"x-since": 0}
            ):
                return {"$ref": _PREFIX + name}
        return None


def _own_name(slot: Slot) -> str:
    """A named schema's name, less its namespace and, where two words remain, the name of its union."""
    if slot.location[-2:-1] not in (("schemas",), ("definitions",)):
        return ""
    name = slot.label
    for base in slot.members("allOf"):
        rest = name.removeprefix(base.referent().label) if base.get("$ref", str) else ""
        name = rest if re.match("[A-Z]+[a-z]+[A-Z]", rest) else name
    return name.rpartition(".")[2].removesuffix("Param")


def _content(forms: list[Form]) -> frozenset[Form]:
    return frozenset(form for form in forms if form.kind != "null")


def _tags(form: Form) -> set[tuple[str, ...]]:
    return set(product(*(form.tag(name) or ("",) for name in TAGS)))


def _slots_in_replies(drift: Drift, in_replies: set[Form]) -> set[Slot]:
    """Our slots that a reply can fill, and the named schemas that they refer to."""
    pending = [slot for form in in_replies for slot in (*form.fields.values(), form.items) if slot]
    pending += drift.reply_slots()
    slots: set[Slot] = set()
    while pending:
        slot = pending.pop()
        if slot not in slots and isinstance(slot.schema, dict):
            slots.add(slot)
            pending += slot.members("anyOf") + ([slot.referent()] if "$ref" in slot.schema else [])
    return slots


def _scalar(forms: list[Form]) -> Schema:
    schema: Schema = {"type": forms[0].kind}
    if forms[0].kind == "string" and all(form.values for form in forms):
        schema["enum"] = list(dict.fromkeys(value for form in forms for value in form.values))
    return schema | _limits(forms)


def _limits(forms: list[Form]) -> Schema:
    schema = forms[0].origin.schema if len(forms) == 1 else {}
    return {name: schema[name] for name in _LIMITS if type(schema.get(name)) is int}


def _union(members: list[Schema], nullable: bool) -> Schema:
    if len(members) == 1 and nullable and "type" in members[0]:
        schema = members[0] | {"type": [members[0]["type"], "null"]}
        return schema | ({"enum": [*schema["enum"], None]} if "enum" in schema else {})
    if not members:
        return {}
    members = members + ([{"type": "null"}] if nullable else [])
    return members[0] if len(members) == 1 else {"anyOf": members}
