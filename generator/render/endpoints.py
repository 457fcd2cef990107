"""What the endpoint template needs to know about each operation."""

from dataclasses import dataclass

from generator.errors import GeneratorError
from generator.render.annotations import optional, request_annotation
from generator.render.api import STR, Api, Array, Field, Operation, Struct
from generator.render.models import decoder_name
from generator.render.normalise import ORIGIN
from generator.render.text import describe, identifiers

_OPTIONS = frozenset({"api_version", "deadline", "extra_body", "extra_headers", "extra_query", "timeout"})
_RESERVED = _OPTIONS | {"body", "call", "client", "options", "params"}
_SET_BY_CLIENT = frozenset({"api-version", "stream"})


@dataclass(frozen=True)
class Argument:
    name: str
    place: str
    field: Field
    annotation: str
    doc: str


@dataclass(frozen=True)
class Endpoint:
    operation: Operation
    v1_path: str
    doc: str
    arguments: list[Argument]
    fields: list[str]
    required: list[str]
    essentials: dict[str, str]
    event_import: str | None
    event_decoder: str | None


def arguments(operation: Operation) -> list[Argument]:
    """An operation's parameters as keywords, without those that the client fills in."""
    found: list[Argument] = []
    for place, group in operation.parameters.items():
        fields = [field for field in group if field.wire not in _SET_BY_CLIENT]
        names = identifiers(
            (field.wire for field in fields), _RESERVED | {argument.name for argument in found}
        )
        for field in fields:
            annotation = request_annotation(field.type)
            annotation = annotation if field.required else f"{optional(annotation)} = None"
            found.append(Argument(names[field.wire], place, field, annotation, describe(field.notes)))
    return found


def endpoint(api: Api, operation: Operation) -> Endpoint:
    fields = api.struct(operation.body).fields if operation.body else ()
    for field in fields:
        if field.wire in _OPTIONS:
            raise GeneratorError("this name belongs to an option of every call", pointer=field.notes[ORIGIN])
    essentials = [field for field in api.struct(operation.reply).fields if field.notes.get("x-essential")]
    event_import = event_decoder = operation.event
    if operation.event and isinstance(api.schemas[operation.event], Struct):
        event_decoder = f"{operation.event}.from_dict"
    elif operation.event:
        event_import = event_decoder = decoder_name(operation.event)
    return Endpoint(
        operation=operation,
        v1_path=str(operation.notes.get("x-v1-path", operation.path)),
        doc=describe(operation.notes),
        arguments=arguments(operation),
        fields=sorted(field.wire for field in fields),
        required=[field.wire for field in fields if field.required],
        essentials={field.wire: _json_type(api, field) for field in essentials},
        event_import=event_import,
        event_decoder=event_decoder,
    )


def _json_type(api: Api, field: Field) -> str:
    members = api.members(field.type)
    if any(isinstance(member, Array) for member in members):
        return "list"
    if STR in members:
        return "str"
    raise GeneratorError("`x-essential` needs an array or a string", pointer=field.notes[ORIGIN])
