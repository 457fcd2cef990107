"""Follows a chat stream, and assembles its chunks into a chat completion."""

from collections import defaultdict
from typing import Any

from azoai._streams.merge import Json, index_of, merge, objects, settle
from azoai._streams.verdicts import keep_worst

_VERDICTS = frozenset({"content_filter_results", "content_filter_result"})
_SAID_FIRST = frozenset({"id", "created", "model"})
_PER_CHUNK = frozenset({"object", "obfuscation"})


class ChatAssembly:
    ended = False
    """Only `[DONE]` ends a chat stream, because a filter can still speak after `finish_reason`."""
    ends_with_done = True

    def __init__(self) -> None:
        self._top: Json = {}
        self._skipped = set(_PER_CHUNK)
        self._choices: defaultdict[int, _Choice] = defaultdict(_Choice)
        self._prompts: dict[int | None, Json] = {}

    def add(self, chunk: Json) -> None:
        skipped = self._skipped
        for key, value in chunk.items():
            if key in skipped or not value:
                continue
            if key == "choices":
                for choice in objects(value):
                    self._choices[index_of(choice) or 0].add(choice)
            elif key == "prompt_filter_results" and objects(value):
                for prompt in objects(value):
                    _update(self._prompts.setdefault(index_of(prompt, "prompt_index"), {}), prompt)
            else:
                self._top[key] = value
                if key in _SAID_FIRST:
                    skipped.add(key)

    def result(self) -> Json:
        choices = [self._choices[index].result(index) for index in sorted(self._choices)]
        prompts = (
            {"prompt_filter_results": list(map(settle, self._prompts.values()))} if self._prompts else {}
        )
        blank = {"id": "", "object": "chat.completion", "created": 0, "model": ""}
        return {**blank, **self._top, "choices": choices, **prompts}

    @staticmethod
    def text(chunk: Json) -> str:
        """The text that a chunk adds to the first choice. Several choices at once would be a jumble."""
        text = ""
        for choice in objects(chunk.get("choices")):
            delta = choice.get("delta")
            if not choice.get("index") and type(delta) is dict and type(delta.get("content")) is str:
                text += delta["content"]
        return text


def _update(into: Json, fields: Json) -> None:
    for key, value in fields.items():
        _set(into, key, value)


def _set(into: Json, key: str, value: object) -> None:
    if key in _VERDICTS:
        keep_worst(into, key, value)
    elif value is None or value == "":
        into.setdefault(key)
    elif into.get(key) != "content_filter":
        into[key] = value


class _Choice:
    def __init__(self) -> None:
        self._fields: Json = {"finish_reason": None}
        self._merged: Json = {}
        self._message: Json = {"content": None}
        self._calls: list[Json] = []
        self._by_index: dict[int, Json] = {}
        self._by_id: dict[str, Json] = {}
        self._last: Json | None = None

    def add(self, choice: Json) -> None:
        for key, value in choice.items():
            if key == "delta":
                if type(value) is dict:
                    self._add_delta(value)
            elif key == "logprobs" and value:
                merge(self._merged, {key: value})
            elif value or key not in self._fields:
                _set(self._fields, key, value)

    def _add_delta(self, delta: Json) -> None:
        if "tool_calls" in delta:
            delta = delta.copy()
            for part in objects(delta.pop("tool_calls")):
                self._last = self._call_for(part)
                merge(self._last, part)
        merge(self._message, delta)

    def _call_for(self, part: Json) -> Json:
        """A new id starts a call, the rest merge by index, and no index continues the last call."""
        index, id_ = index_of(part), part.get("id")
        call = self._last if index is None else self._by_index.get(index)
        if id_ and type(id_) is str:
            known = self._by_id.get(id_)
            if known is not None and (index is None or (call is not None and settle(call.get("id")) != id_)):
                call = known
            elif call is not None and settle(call.get("id")) not in (None, "", id_):
                call = None
        if call is None:
            self._calls.append(call := {})
        if id_ and type(id_) is str:
            self._by_id[id_] = call
        if index is not None:
            self._by_index[index] = call
        return call

    def result(self, index: int) -> Json:
        message: dict[str, Any] = settle(self._message)
        message["role"] = message.get("role") or "assistant"
        if calls := list(map(settle, self._calls)):
            if len({index_of(call) for call in calls} - {None}) == len(calls):
                calls.sort(key=lambda call: call["index"])
            for call in calls:
                if type(function := call.get("function")) is dict and function.get("arguments") is None:
                    function["arguments"] = ""
                call.pop("index", None)
                call["type"] = call.get("type") or "function"
            message["tool_calls"] = calls
        return {**settle(self._fields), **settle(self._merged), "index": index, "message": message}
