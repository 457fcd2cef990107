"""A finished response, retold as the events of its stream."""

from collections.abc import Iterator

from ._wire import Json, tokens


def unfinished(response: Json, status: str) -> Json:
    """The response as it stands before it has any output."""
    pending = dict.fromkeys(("usage", "incomplete_details", "content_filters"))
    return {**response, **pending, "status": status, "output": []}


def events(response: Json) -> list[Json]:
    return [
        {"type": f"response.{kind}", "sequence_number": number, **fields}
        for number, (kind, fields) in enumerate(_steps(response))
    ]


def _steps(response: Json) -> Iterator[tuple[str, Json]]:
    if response["background"]:
        yield "created", {"response": unfinished(response, "queued")}
        yield "queued", {"response": unfinished(response, "queued")}
    else:
        yield "created", {"response": unfinished(response, "in_progress")}
    yield "in_progress", {"response": unfinished(response, "in_progress")}
    for index, item in enumerate(response["output"]):
        empty: Json = {"content": []} if item["type"] == "message" else {"arguments": ""}
        yield "output_item.added", {"output_index": index, "item": {**item, **empty, "status": "in_progress"}}
        place = {"item_id": item["id"], "output_index": index}
        if item["type"] == "function_call":
            yield from _spell("function_call_arguments", "arguments", item, place)
        for number, part in enumerate(item.get("content", ())):
            yield from _part(part, {**place, "content_index": number})
        yield "output_item.done", {"output_index": index, "item": item}
    yield response["status"], {"response": response}


def _part(part: Json, place: Json) -> Iterator[tuple[str, Json]]:
    key, more = ("text", {**place, "logprobs": []}) if part["type"] == "output_text" else ("refusal", place)
    yield "content_part.added", {**place, "part": {**part, key: ""}}
    yield from _spell(part["type"], key, part, more)
    yield "content_part.done", {**place, "part": part}


def _spell(kind: str, key: str, holder: Json, place: Json) -> Iterator[tuple[str, Json]]:
    for token in tokens(holder[key]):
        yield f"{kind}.delta", {**place, "delta": token}
    yield f"{kind}.done", {**place, key: holder[key]}
