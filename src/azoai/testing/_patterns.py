"""Makes a short string for a plain regular expression: classes, groups, alternatives and repeats."""

import re
import string
from collections.abc import Iterator

_PIECE = re.compile(
    r"(?P<atom>\[\^?\]?(?:\\.|[^]])*\]|\\(?:u....|x..|.)|\((?:\?:)?|.)"
    r"(?:(?P<repeat>[*+?]|\{(?P<least>\d+)(?:,(?P<most>\d*))?\})\??)?",
    re.DOTALL,
)


def matching(pattern: str, extra: int) -> str:
    """Takes each first alternative, and repeats `extra` times more than needed where the pattern allows.

    Lookarounds and back references are not understood, so the caller checks the result.
    """
    return _group(_PIECE.finditer(pattern), extra)


def _group(pieces: Iterator[re.Match[str]], extra: int) -> str:
    alternatives = [""]
    for piece in pieces:
        atom = piece["atom"]
        if atom == ")":
            return alternatives[0] * _times(piece, extra)
        if atom == "|":
            alternatives.append("")
        elif atom.startswith("("):
            alternatives[-1] += _group(pieces, extra)
        else:
            fitting = (char for char in string.printable + atom if re.fullmatch(atom, char))
            alternatives[-1] += next(fitting, "") * _times(piece, extra)
    return alternatives[0]


def _times(piece: re.Match[str], extra: int) -> int:
    if piece["least"] is None:
        return {None: 1, "?": min(extra, 1), "*": extra, "+": 1 + extra}[piece["repeat"]]
    least = int(piece["least"])
    return least if piece["most"] is None else min(least + extra, int(piece["most"] or least + extra))
