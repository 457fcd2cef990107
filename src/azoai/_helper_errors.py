"""The errors that only the helpers raise."""

from typing import Any, Literal, TypeAlias

from azoai._errors import Error, InvalidRequestError

Reason: TypeAlias = Literal["refusal", "length", "content_filter", "tool_call", "unfinished", "mismatch"]


class InputError(InvalidRequestError):
    """One input of a bulk job is wrong, or could not be read. Earlier ones may have been sent."""

    def __init__(self, index: int, problem: str) -> None:
        super().__init__(f"input[{index}] {problem}")
        self.index = index


class ParseError(Error):
    """A reply came, but it holds no instance of the type that `parse` was given."""

    def __init__(self, message: str, reason: Reason, reply: Any) -> None:
        super().__init__(message)
        self.reason = reason
        self.reply = reply
        """The `ChatCompletion` or `Response`."""


class ToolCallError(Error):
    """A model's call does not fit the tool. The function was not called."""

    def __init__(self, message: str, call: Any, result: Any) -> None:
        super().__init__(message)
        self.call = call
        self.result = result
        """A message or an item that tells the model what is wrong, so that it can try again."""
