"""Shows what a model said, for chat and Responses alike."""

from collections.abc import Iterable
from typing import Any

from azoai import APIError
from azoai.cli._errors import UNFINISHED, Failure
from azoai.cli._output import Json, emit
from azoai.cli._terminal import one_line, say_live
from azoai_api import EventStream

CUT_OFF = "The reply was cut off at the token limit."
FILTERED = "The content filter stopped the reply."


def follow(stream: EventStream[Any, Any], output: str) -> tuple[Json, str]:
    """Reads a stream to its end. Returns the whole reply, and the text that has been shown already."""
    with stream:
        try:
            shown = say_live(stream.text()) if output == "text" else ""
            return stream.final().to_dict(), shown
        except APIError as error:
            if output != "text" and error.partial is not None:
                emit(error.partial.to_dict(), output)
            raise


def tool_call(name: object, arguments: object, call_id: object) -> str:
    return f"Tool call {one_line(call_id)}: {one_line(name)}({arguments or ''})"


def refused(words: object) -> str:
    return f"The model refused: {one_line(words)}"


def fail_for(problems: Iterable[str]) -> None:
    """Ends the command if the reply is not a whole answer."""
    if message := " ".join(dict.fromkeys(problems)):
        raise Failure(message, UNFINISHED)
