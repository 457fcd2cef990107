"""Turns what a published document adds into a new overlay."""

import re
from copy import deepcopy
from dataclasses import dataclass
from pathlib import Path

from generator.adopt.additions import Additions
from generator.adopt.withdrawn import withdrawn
from generator.adopt.writing import overlay_text
from generator.drift import Drift, read_published
from generator.drift.differences import load_differences
from generator.drift.findings import Finding
from generator.effective import load_effective, overlay_files
from generator.errors import GeneratorError
from generator.names import API_VERSION


@dataclass
class Adoption:
    overlay: Path | None  # None if there was nothing to add
    adopted: list[Finding]
    left: list[Finding]  # for a person


def adopt(root: Path, file: Path, version: str) -> Adoption:
    """Writes the additions in the published document `file` as the project's next overlay."""
    if not API_VERSION.fullmatch(version):
        raise GeneratorError(
            f"--api-version must look like v1, preview or 2025-04-01-preview, not {version!r}"
        )
    before = load_effective(root)
    published = read_published(file)
    differences = load_differences(root)

    after = deepcopy(before)
    additions = Additions(after, version)
    adopted: list[Finding] = []
    drift = Drift(after, published, differences)
    gone = withdrawn(drift, version)
    try:
        # One of our schemas may stand for several of theirs, so an addition can bring more into view.
        while made := additions.make(drift):
            adopted += made
            drift = Drift(after, published, differences)
    except RecursionError as error:
        raise GeneratorError("its new schemas nest too deeply to adopt", file=file) from error
    if not adopted:
        return Adoption(None, [], drift.findings + gone)
    additions.relax_replies(drift)
    left = Drift(after, published, differences).findings + gone

    path = _next_overlay(root, version)
    try:
        path.parent.mkdir(exist_ok=True)
        path.write_text(overlay_text(before, after, version), encoding="utf-8", newline="\n")
        load_effective(root)
    except OSError as error:
        raise GeneratorError(f"cannot be written: {error.strerror}", file=path) from error
    except GeneratorError as error:
        path.unlink()
        problem = f"its additions do not make a valid overlay ({error.pointer}: {error.message})"
        raise GeneratorError(problem, file=file) from error
    return Adoption(path, adopted, left)


def _next_overlay(root: Path, version: str) -> Path:
    """A free name that sorts after every overlay."""
    last = max((path.name for path in overlay_files(root)), default="09")
    number = re.match("[0-9]*", last)
    digits = number[0] if number else ""
    name = f"{int(digits or 0) + 1:0{len(digits)}}-adopt-{version}.yaml"
    return root / "overlays" / (name if name > last else f"{Path(last).stem}_adopt-{version}.yaml")
