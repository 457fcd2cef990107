"""The rules of Azure's strict mode, written apart from the code that has to meet them."""

import jsonschema_rs

_KEYWORDS = {
    "type",
    "description",
    "enum",
    "anyOf",
    "items",
    "properties",
    "required",
    "additionalProperties",
}


def check_strict(schema):
    jsonschema_rs.meta.validate(schema)
    definitions = schema.get("$defs", {})
    assert schema["type"] == "object"
    assert "anyOf" not in schema
    pending = [{key: value for key, value in schema.items() if key != "$defs"}, *definitions.values()]
    while pending:
        node = pending.pop()
        if "$ref" in node:
            assert node.keys() == {"$ref"}
            assert node["$ref"].removeprefix("#/$defs/") in definitions
            continue
        assert node.keys() <= _KEYWORDS
        assert ("type" in node) != ("anyOf" in node)
        if node.get("type") == "object":
            assert node["additionalProperties"] is False
            assert node["required"] == list(node["properties"])
            pending += node["properties"].values()
        pending += [node["items"]] if node.get("type") == "array" else node.get("anyOf", [])
