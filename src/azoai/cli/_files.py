"""Reads the files that people give: a request body, or texts."""

import json
import re
from collections import Counter
from typing import IO, Any, NoReturn

from azoai._json import MAX_DEPTH
from azoai.cli._errors import Failure

MAX_BODY = 64 * 2**20
MAX_TEXTS = 1024 * 2**20

_XML_START = re.compile(rb"[\xef\xbb\xbf\xfe\xff\0\s]*<")
_JSON_MISTAKES = {
    r"```": "Remove the code fence.",
    r"/[/*]|#": "JSON has no comments.",
    r",?\s*[]}]": "Is there a comma after the last item?",
    r"['“”]": 'JSON takes straight double quotes (").',
}


def read_body(file: IO[bytes], request: str) -> dict[str, Any]:
    """A body in JSON or XML. `request` names its class in `azoai_api.params`, which only XML needs."""
    try:
        content = _read(file, MAX_BODY)
        if _XML_START.match(content):
            from azoai.cli._xml_values import from_xml
            from azoai_api import params

            body = from_xml(content, getattr(params, request))
        elif (text := _decode(content)).strip():
            body = from_json(text)
        else:
            raise ValueError("It is empty.")
        if not isinstance(body, dict):
            raise ValueError("A body must be an object: {...} in JSON, or <root>...</root> in XML.")
    except ValueError as error:
        raise _unreadable(file, error) from None
    return body


def read_text(file: IO[bytes], limit: int) -> str:
    """The text, with every kind of line end as a line feed."""
    try:
        return _decode(_read(file, limit)).replace("\r\n", "\n").replace("\r", "\n")
    except ValueError as error:
        raise _unreadable(file, error) from None


def from_json(text: str) -> Any:
    try:
        return json.loads(text, object_pairs_hook=_object, parse_float=_number, parse_constant=_constant)
    except RecursionError:
        raise ValueError(f"It is nested more than {MAX_DEPTH} levels deep.") from None
    except json.JSONDecodeError as error:
        rest = text[error.pos : error.pos + 80]
        advice = next((advice for start, advice in _JSON_MISTAKES.items() if re.match(start, rest)), "")
        place = f"line {error.lineno}, column {error.colno}"
        raise ValueError(f"It is not JSON ({error.msg}: {place}). {advice}".strip()) from None


def _read(file: IO[bytes], limit: int) -> bytes:
    if len(content := file.read(limit + 1)) > limit:
        raise ValueError(f"It is larger than the limit of {limit // 2**20:,} MiB.")
    return content


def _decode(content: bytes) -> str:
    try:
        return content.decode(json.detect_encoding(content))
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise ValueError(f"Line {line} is not {error.encoding.upper()}. Save the file as UTF-8.") from None


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(result := dict(pairs)) < len(pairs):
        [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
        raise ValueError(f"The key {key!r:.80} appears more than once in one object.")
    return result


def _number(text: str) -> float:
    """Data frames write 100 as 100.0, which a field that takes whole numbers can refuse."""
    number = float(text)
    return int(number) if number.is_integer() and abs(number) < 2**53 else number


def _constant(name: str) -> NoReturn:
    raise ValueError(f"{name} is not a number that JSON can carry.")


def _unreadable(file: IO[bytes], error: ValueError) -> Failure:
    return Failure(f"Cannot read {getattr(file, 'name', '<stdin>')}. {error}")
