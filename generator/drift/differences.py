"""`spec/differences.yaml`: where our document departs from the published ones on purpose, and why."""

from dataclasses import dataclass, field
from pathlib import Path

from generator.documents import load
from generator.drift.shapes import Reader
from generator.errors import GeneratorError


@dataclass
class Differences:
    """`accepted` holds findings word for word. `aliases` gives our name for (our label, their name)."""

    accepted: set[str] = field(default_factory=set)
    aliases: dict[tuple[str, str], str] = field(default_factory=dict)


def load_differences(root: Path) -> Differences:
    file = root / "spec" / "differences.yaml"
    differences = Differences()
    if not file.exists():
        return differences
    top = Reader(load(file), file).root
    if top.schema.keys() != {"differences"}:
        raise GeneratorError("must have the one key `differences`", file=file, pointer="/differences")
    for entry in top.members("differences"):
        if not entry.get("reason", str).strip():
            raise entry.error("needs a reason")
        for key in entry.schema.keys() - {"reason", "accept", "read"}:
            raise entry.error("is not a field here; the fields are reason, accept, read", key)
        for finding in entry.members("accept"):
            if not isinstance(finding.schema, str):
                raise finding.error("must be a finding as `drift` prints it, in quotes")
            differences.accepted.add(finding.schema)
        for alias in entry.members("read"):
            at, theirs, ours = (alias.get(key, str) for key in ("at", "theirs", "ours"))
            if not (at and theirs and ours):
                raise alias.error("needs at, theirs and ours")
            differences.aliases[at, theirs] = ours
    return differences
