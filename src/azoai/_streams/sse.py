"""Splits server-sent events out of bytes, however they are cut, in linear time."""

from codecs import BOM_UTF8

Event = tuple[bytes, bytes]
"""An event's name, which may be empty, and its data."""


class EventParser:
    def __init__(self) -> None:
        self._tail = bytearray()
        """The line that has not ended yet."""
        self._name = b""
        self._data: bytes | bytearray | None = None
        self._at_start = True
        self._after_cr = False

    @property
    def held(self) -> int:
        """The size of the event that has not ended yet."""
        return len(self._tail) + len(self._data or b"")

    def feed(self, chunk: bytes) -> list[Event]:
        events: list[Event] = []
        name, data = self._name, self._data
        for line in self._lines(chunk):
            if not line:
                if data and not data.isspace():
                    events.append((name, bytes(data)))
                name, data = b"", None
            elif line.startswith(b"data:") or line == b"data":
                value = line[6:] if line[5:6] == b" " else line[5:]
                if data is None:
                    data = value
                else:
                    data = data if isinstance(data, bytearray) else bytearray(data)
                    data += b"\n" + value
            elif line.startswith(b"event:"):
                name = line[6:].strip()
            elif line.startswith(b'{"error"'):  # A gateway that fails midway may write a bare error body.
                events.append((b"error", line))
        self._name, self._data = name, data
        return events

    def flush(self) -> list[Event]:
        """The event that the body ended in, if any. It may be cut short."""
        return self.feed(b"\n\n\n")

    def _lines(self, chunk: bytes) -> list[bytes]:
        """The lines that this chunk ends. Unlike text, bytes split only at CR and LF."""
        if not chunk:
            return []
        if self._after_cr and chunk.startswith(b"\n"):
            chunk = chunk[1:]
        self._after_cr = chunk.endswith(b"\r")
        lines = chunk.splitlines()
        rest = lines.pop() if lines and not chunk.endswith((b"\n", b"\r")) else b""
        if lines and self._tail:
            lines[0] = b"".join((self._tail, lines[0]))
            self._tail.clear()
        if lines and self._at_start:
            lines[0], self._at_start = lines[0].removeprefix(BOM_UTF8), False
        self._tail += rest
        return lines
