"""Rewrites a JSON schema in the subset that the service's strict mode takes.

Every field is required there, so one that may be left out becomes nullable, and its null is dropped before
validation. A keyword that the service lacks moves into the description; validation still enforces it.
"""

import json
from inspect import cleandoc
from typing import Any, TypeAlias

from azoai._errors import InvalidRequestError

Json: TypeAlias = dict[str, Any]

_NULL = {"type": "null"}
_TYPES = {str: "string", bool: "boolean", int: "integer", float: "number", type(None): "null"}
_SAID_IN_WORDS = frozenset(
    [
        "default",
        "examples",
        "format",
        "pattern",
        "contentEncoding",
        "minLength",
        "maxLength",
        "minimum",
        "maximum",
        "exclusiveMinimum",
        "exclusiveMaximum",
        "multipleOf",
        "minItems",
        "maxItems",
        "uniqueItems",
        "prefixItems",
    ]
)


class Strict:
    def __init__(self, loose: Json) -> None:
        self._loose = loose
        self._definitions: Json = {}
        self.adds_nulls = False

    def schema(self, name: str, wrapper: str | None) -> Json:
        """`wrapper` names a field to put the whole in."""
        if wrapper:
            root = _object({wrapper: self._convert(self._loose, name)})
        else:
            root = self._convert(self.resolve(self._loose), name)
        return root | {"$defs": self._definitions} if self._definitions else root

    def resolve(self, node: Json) -> Json:
        while "$ref" in node or "allOf" in node:
            node = node["allOf"][0] if "allOf" in node else self._loose["$defs"][_name(node)]
        return node

    def _convert(self, node: Json, path: str) -> Json:
        result = self._structure(node, path)
        notes = ", ".join(
            f"{key}: {json.dumps(value, ensure_ascii=False, default=str)}"
            for key, value in node.items()
            if key in _SAID_IN_WORDS and value is not None
        )
        if words := " ".join(filter(None, [cleandoc(node.get("description", "")), notes and f"({notes})"])):
            # Nothing may stand beside a reference.
            result = ({"anyOf": [result]} if "$ref" in result else result) | {"description": words}
        return result

    def _structure(self, node: Json, path: str) -> Json:
        if "$ref" in node:
            if (name := _name(node)) not in self._definitions:
                self._definitions[name] = {}  # A recursive type stops here.
                self._definitions[name] = self._convert(self._loose["$defs"][name], path)
            return {"$ref": node["$ref"]}
        if len(node.get("allOf", ())) == 1:
            return self._convert(node["allOf"][0], path)
        if options := _options(node):
            return {"anyOf": [self._convert(option, path) for option in options]}
        if (values := _values(node)) and all(type(value) in _TYPES for value in values):
            kinds = list(dict.fromkeys(_TYPES[type(value)] for value in values))
            return {"type": kinds[0] if len(kinds) == 1 else kinds, "enum": values}
        if node.get("type") == "object":
            if "properties" not in node:
                raise _refuse(path, "is a mapping with free keys", "a class, or a list of key-value classes")
            return _object({key: self._field(node, key, f"{path}.{key}") for key in node["properties"]})
        if node.get("type") == "array":
            members = [self._convert(item, f"{path}[]") for item in _items(node) or [{}]]
            members = [member for place, member in enumerate(members) if member not in members[:place]]
            return {"type": "array", "items": members[0] if len(members) == 1 else {"anyOf": members}}
        if "type" not in node:
            what = f"is of type {node['x-unsupported']}" if "x-unsupported" in node else "may be anything"
            raise _refuse(path, what, "a type that JSON has, or a class with annotated fields")
        return {"type": node["type"]}

    def _field(self, parent: Json, key: str, path: str) -> Json:
        result = self._convert(parent["properties"][key], path)
        if not self._null_means_absent(parent, key):
            return result
        self.adds_nulls = True
        words = {"description": result.pop("description")} if "description" in result else {}
        return {"anyOf": [*result.get("anyOf", [result]), _NULL], **words}

    def _null_means_absent(self, parent: Json, key: str) -> bool:
        """A field with one possible value, such as a union's tag, is always written out."""
        node = parent["properties"][key]
        return not (
            key in parent.get("required", ())
            or len(_values(self.resolve(node))) == 1
            or any(leaf.get("type") == "null" or None in _values(leaf) for leaf in self._leaves(node))
        )

    def _leaves(self, node: Json) -> list[Json]:
        node = self.resolve(node)
        return [leaf for option in _options(node) for leaf in self._leaves(option)] or [node]

    def drop_nulls(self, value: Any, node: Json) -> bool:
        """Removes the nulls that stand for an absent field. Returns whether there were any."""
        dropped = False
        if type(value) is list:
            for leaf in self._leaves(node):
                items = _items(leaf)
                for place, item in enumerate(value if items else ()):
                    dropped |= self.drop_nulls(item, items[min(place, len(items) - 1)])
        elif type(value) is dict and (classes := [n for n in self._leaves(node) if "properties" in n]):
            node = classes[0] if len(classes) == 1 else max(classes, key=lambda n: self._fit(value, n))
            for key, field in node["properties"].items():
                if type(item := value.get(key, "")) in (list, dict):
                    dropped |= self.drop_nulls(item, field)
                elif item is None and self._null_means_absent(node, key):
                    del value[key]
                    dropped = True
        return dropped

    def _fit(self, value: Json, node: Json) -> tuple[bool, int]:
        """How well an object suits one class of a union: by its tags, then by its keys."""
        fields = node["properties"]
        tags = ((value.get(key), _values(self.resolve(field))) for key, field in fields.items())
        return all(tag is None or tag in known for tag, known in tags if known), -len(value.keys() ^ fields)


def _name(node: Json) -> str:
    return str(node["$ref"]).rpartition("/")[2]


def _options(node: Json) -> list[Json]:
    return node.get("anyOf") or node.get("oneOf") or []


def _values(node: Json) -> list[Any]:
    return [node["const"]] if "const" in node else node.get("enum", [])


def _items(node: Json) -> list[Json]:
    return [*node.get("prefixItems", ()), *([node["items"]] if isinstance(node.get("items"), dict) else ())]


def _object(properties: Json) -> Json:
    return {
        "type": "object",
        "properties": properties,
        "required": list(properties),
        "additionalProperties": False,
    }


def _refuse(path: str, problem: str, remedy: str) -> InvalidRequestError:
    return InvalidRequestError(f"{path} {problem}, which a strict schema cannot describe. Use {remedy}.")
