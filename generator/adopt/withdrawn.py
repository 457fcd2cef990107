"""Finds what we mark with a version although that version's document no longer has it."""

from generator.drift import Drift
from generator.drift.findings import Finding
from generator.drift.shapes import Form, Slot


def withdrawn(drift: Drift, version: str) -> list[Finding]:
    def marked(slot: Slot) -> bool:
        return isinstance(slot.schema, dict) and slot.schema.get("x-since") == version

    gone: dict[str, str] = {}  # each thing's label, and a position
    for route, ours in drift.ours.items():
        if route not in drift.theirs:
            gone |= {ours.slot.label: route} if marked(ours.slot) else {}
            continue
        for key, declaration in ours.declarations.items():
            if marked(declaration) and key not in drift.theirs[route].parameters:
                gone[ours.parameters[key].label] = f"{route} {key}"

    # A schema of ours may stand for several of theirs, and has lost only what all of those lack.
    compared = {slot.location for slot, _, _ in drift.comparison.slots}
    paired: dict[Form, str] = {}
    for pair, position in drift.comparison.pairs.items():
        paired.setdefault(pair.ours, position)
        compared.update(pair.ours.fields[name].location for name in pair.matched_on)
    for form, position in paired.items():
        for name, slot in form.fields.items():
            if (marked(slot) or marked(form.origin)) and slot.location not in compared:
                gone.setdefault(slot.label, f"{position}.{name}")
    for slot, theirs, position in drift.comparison.slots:
        for form in slot.forms if theirs else ():
            if marked(form.origin) and form.kind == "object" and form not in paired:
                gone.setdefault(form.origin.label, position)
    return [
        Finding(f"{label}: marked {version}, but not in the document", gone[label]) for label in sorted(gone)
    ]
