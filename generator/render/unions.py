"""How the object members of a union are told apart."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from generator.render.api import Api, Struct

TAGS = ("type", "role")


@dataclass(frozen=True)
class Dispatch:
    """A choice by the value of one field."""

    tag: str
    cases: dict[str, "Choice"]
    absent: "Choice"
    """When the field is missing."""
    other: "Choice"
    """When it has a value that the document does not list."""


Choice = Dispatch | tuple[str, ...]
"""A tuple names the classes that no tag separates. An empty one means the unknown variant."""


def choose(api: Api, structs: Sequence[Struct], tags: Sequence[str] = TAGS) -> Choice:
    """The dispatch over `structs`, by `type` and then by `role`."""
    names = tuple(struct.name for struct in structs)
    if not tags or (len(structs) < 2 and tags != TAGS):
        return names
    tag, *rest = tags
    cases: dict[str, list[Struct]] = {}
    untagged, optional = [], []
    for struct in structs:
        field = struct.field(tag)
        values = api.values(field)
        for value in values:
            cases.setdefault(value, []).append(struct)
        if not values:
            untagged.append(struct)
        elif field and not field.required:
            optional.append(struct)
    if not cases:
        return choose(api, structs, rest)
    # An unknown `type` is another kind of thing. An unknown `role` is still one of these messages.
    other = (
        choose(api, [struct for struct in untagged if struct.field(tag)], rest) if tag == "type" else names
    )
    return Dispatch(
        tag,
        {value: choose(api, group, rest) for value, group in sorted(cases.items())},
        choose(api, untagged + optional, rest) or other,
        other,
    )


def can_be_unknown(choice: Choice) -> bool:
    return isinstance(choice, Dispatch) and choice.other == ()


def tag_fields(choice: Choice) -> Iterator[tuple[str, str]]:
    """Each class and field whose value decided for that class, and so is sure to be one that it lists."""
    if isinstance(choice, Dispatch):
        for case in choice.cases.values():
            yield from ((name, choice.tag) for name in _classes(case))
            yield from tag_fields(case)


def _classes(choice: Choice) -> Iterator[str]:
    if isinstance(choice, Dispatch):
        for case in (*choice.cases.values(), choice.absent):
            yield from _classes(case)
    else:
        yield from choice
