"""The one error that the generator's commands report, and the JSON pointers that locate it."""

from pathlib import Path


class GeneratorError(Exception):
    """A fault in a document or an overlay that a person has to fix."""

    def __init__(self, message: str, *, file: Path | str | None = None, pointer: str | None = None) -> None:
        super().__init__(message)
        self.message = message
        self.file = file
        self.pointer = pointer

    def __str__(self) -> str:
        return ": ".join(str(part) for part in (self.file, self.pointer, self.message) if part)


def pointer(*parts: str | int) -> str:
    """The JSON pointer (RFC 6901) to the value that `parts` lead to, such as `/paths/~1models/get`."""
    return "".join("/" + str(part).replace("~", "~0").replace("/", "~1") for part in parts)
