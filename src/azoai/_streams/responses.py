"""Follows a Responses stream. Its terminal event holds the whole response; until then we keep the pieces."""

from azoai._streams.merge import Json, index_of, merge, objects, settle

_TERMINAL = ("response.completed", "response.incomplete", "response.cancelled")
_TEXT_DELTA = "response.output_text.delta"
_DELTAS = {
    _TEXT_DELTA: ("content", "output_text", "text"),
    "response.refusal.delta": ("content", "refusal", "refusal"),
    "response.reasoning_text.delta": ("content", "reasoning_text", "text"),
    "response.reasoning_summary_text.delta": ("summary", "summary_text", "text"),
    "response.function_call_arguments.delta": (None, "function_call", "arguments"),
    "response.custom_tool_call_input.delta": (None, "custom_tool_call", "input"),
}
"""Where each kind of delta goes: the item's list of parts, the type of the part or item, and its field."""


class ResponseAssembly:
    ends_with_done = False

    def __init__(self) -> None:
        self.ended = False
        self.response: Json = {}
        """The latest snapshot."""
        self._is_whole = False
        self._items: dict[int, Json] = {}
        self._deltas: dict[int, list[tuple[str, int, str]]] = {}
        """For each open item: the type, part index and text of its deltas."""
        self._current = 0

    def add(self, event: Json) -> None:
        kind = event.get("type")
        if type(kind) is not str:
            return
        if kind in _DELTAS:
            if type(delta := event.get("delta")) is str:
                index = index_of(event, "output_index")
                part = index_of(event, "content_index") or index_of(event, "summary_index") or 0
                self._deltas.setdefault(self._current if index is None else index, []).append(
                    (kind, part, delta)
                )
        elif type(item := event.get("item")) is dict:
            self._set_item(event, item, done=kind.endswith(".done"))
        else:
            has_response = type(event.get("response")) is dict
            if has_response:
                self.response = event["response"]
            if kind in _TERMINAL:
                self.ended, self._is_whole = True, has_response

    def _set_item(self, event: Json, item: Json, *, done: bool) -> None:
        index = index_of(event, "output_index")
        if index is None:
            index = self._current if done else len(self._items)
        self._current, self._items[index] = index, item
        if done:
            self._deltas.pop(index, None)

    def result(self) -> Json:
        if self._is_whole:
            return self.response
        output = [self._item(index) for index in sorted(self._items.keys() | self._deltas.keys())]
        return {**self.response, "output": output or objects(self.response.get("output"))}

    def _item(self, index: int) -> Json:
        item: Json = {}
        merge(item, self._items.get(index, {}))
        parts: dict[tuple[str, int], Json] = {}
        for kind, number, delta in self._deltas.get(index, ()):
            place, type_, field = _DELTAS[kind]
            merge(parts.setdefault((place, number), {}) if place else item, {"type": type_, field: delta})
        item = dict(settle(item))
        for place in {place for place, _ in parts}:
            started = [part for part in objects(item.get(place)) if part.get("text") or part.get("refusal")]
            item[place] = started + [settle(parts[key]) for key in sorted(parts) if key[0] == place]
        if "type" not in item:
            item |= {"type": "reasoning"} if "summary" in item else {"type": "message", "role": "assistant"}
        return item

    @staticmethod
    def text(event: Json) -> str:
        delta = event.get("delta")
        return delta if event.get("type") == _TEXT_DELTA and type(delta) is str else ""
