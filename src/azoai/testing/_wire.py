"""What the operations share: refusals, field checks, tokens and filter verdicts."""

from typing import Any

Json = dict[str, Any]

TOKEN_LENGTH = 4
REQUIRED: Any = object()
_HARMS = ("hate", "self_harm", "sexual", "violence")


class Refused(Exception):
    """Ends a request with an error reply."""

    def __init__(self, status: int, code: str | None, message: str, /, **more: Any) -> None:
        super().__init__(message)
        self.status = status
        self.error = {"code": code, "message": message, **more}


def invalid(param: str | None, message: str, code: str | None = None, status: int = 400) -> Refused:
    return Refused(status, code, message, type="invalid_request_error", param=param)


def get(parent: Json, name: str, kind: type | tuple[type, ...], default: Any = None) -> Any:
    """A request's field, where null counts as absent. The wrong type is refused."""
    value = parent.get(name)
    if value is None and default is REQUIRED:
        raise invalid(name, f"The request lacks '{name}'.", "missing_required_parameter")
    if value is not None and not isinstance(value, kind):
        raise invalid(name, f"'{name}' cannot be of type {type(value).__name__}.", "invalid_type")
    return default if value is None else value


def get_objects(parent: Json, name: str) -> list[Json]:
    values: list[Json] = get(parent, name, list, [])
    if not all(isinstance(value, dict) for value in values):
        raise invalid(name, f"Each element of '{name}' must be an object.", "invalid_type")
    return values


def get_text(parent: Json, name: str) -> str:
    """The text of a field that is a string or a list of content parts."""
    if isinstance(value := parent.get(name), str):
        return value
    return " ".join(get(part, "text", str, "") for part in get_objects(parent, name))


def within(name: str, value: int, low: int, high: int, what: str = "") -> int:
    if not low <= value <= high:
        raise invalid(name, f"{what}'{name}' must be from {low} to {high}, not {value}.", "invalid_value")
    return value


def tokens(text: str) -> list[str]:
    return [text[start : start + TOKEN_LENGTH] for start in range(0, len(text), TOKEN_LENGTH)]


def count_tokens(text: str) -> int:
    return -(-len(text) // TOKEN_LENGTH)


def verdicts(filtered: str | None = None, *, prompt: bool = False) -> Json:
    """Content filter results in which all is safe, but for the category `filtered`."""
    results: Json = {harm: {"filtered": False, "severity": "safe"} for harm in _HARMS}
    if prompt:
        results["jailbreak"] = {"filtered": False, "detected": False}
    if filtered:
        grade = {"severity": "high"} if filtered in _HARMS else {"detected": True}
        results[filtered] = {"filtered": True, **grade}
    return results
