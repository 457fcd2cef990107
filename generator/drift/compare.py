"""Walks our document and a published one side by side, by wire position, and notes where ours falls short."""

import json
from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import product

from generator.drift.differences import Differences
from generator.drift.findings import Finding, NewField, NewParameter, NewValue, NewVariant, describe
from generator.drift.operations import REPLY_PARTS, Operation
from generator.drift.shapes import Form, Slot

TAGS = ("type", "role")


@dataclass(frozen=True)
class Pair:
    """Two forms at one position. `matched_on` names the tags that paired them, which need no second look."""

    ours: Form
    theirs: Form
    in_reply: bool
    matched_on: tuple[str, ...] = ()


class Comparison:
    """Breadth first, and each pair of schemas once, so a finding carries its shortest position."""

    def __init__(self, differences: Differences, *, trial: bool = False) -> None:
        self.findings: dict[str, Finding] = {}
        self.pairs: dict[Pair, str] = {}
        self.slots: list[tuple[Slot, list[Form], str]] = []  # our slot, their forms for it, the position
        self.aliases_used: set[tuple[str, str]] = set()
        self._differences = differences
        self._trial = trial
        self._pending: deque[Pair] = deque()

    def operation(self, route: str, ours: Operation, theirs: Operation) -> None:
        label = ours.slot.label
        for key, slot in theirs.parameters.items():
            position = f"{route} {key}"
            if own := ours.parameters.get(key) or ours.parameters.get(self._alias(label, key)):
                self._slot(own, slot.forms, position, in_reply=False)
            else:
                text = f"{label}: new parameter {key} ({describe(slot.forms)})"
                self._note(NewParameter(text, position, ours, theirs.declarations[key], slot))
        for part, slots in theirs.parts.items():
            position = f"{route} {part}"
            # Events are one union however they are listed. Each status has a reply of its own.
            groups = [slots] if part == "events" else [[slot] for slot in slots]
            for group in groups:
                forms = [form for slot in group for form in slot.forms]
                if part not in ours.parts:
                    self._note(Finding(f"{label}: new {part} ({describe(forms)})", position))
                    continue
                if part == "reply" and "events" in ours.parts and len(forms) > 1:
                    # Some documents offer a stream's chunk as a second kind of reply.
                    chunks = [form for form in forms if _is_chunk(form)]
                    forms = [form for form in forms if form not in chunks]
                    self._slot(ours.parts["events"][0], chunks, f"{route} events", in_reply=True)
                self._slot(ours.parts[part][0], forms, position, in_reply=part.startswith(REPLY_PARTS))
        self._drain()

    def _drain(self) -> None:
        while self._pending:
            pair = self._pending.popleft()
            position = self.pairs[pair]
            ours, theirs = pair.ours, pair.theirs
            if ours.items and theirs.items:
                step = "[]" if ours.kind == "array" else ".*"
                self._slot(ours.items, theirs.items.forms, position + step, in_reply=pair.in_reply)
            for name, slot in theirs.fields.items():
                if name not in pair.matched_on:
                    self._field(pair, name, slot, f"{position}.{name}")

    def _field(self, pair: Pair, name: str, theirs: Slot, position: str) -> None:
        ours = pair.ours
        own = ours.fields.get(name)
        if own is None and (alias := self._alias(ours.origin.label, name)) != name:
            own = _field_at(ours, alias)
        if own := own or (None if ours.fields else ours.items):
            # In a reply, null reads the same as absent.
            optional = pair.in_reply and name not in ours.required
            forms = [form for form in theirs.forms if not (optional and form.kind == "null")]
            self._slot(own, forms, position, in_reply=pair.in_reply)
        else:
            text = f"{ours.origin.label}: new field {name} ({describe(theirs.forms)})"
            self._note(NewField(text, position, ours, name, theirs))

    def _slot(self, ours: Slot, theirs: list[Form], position: str, *, in_reply: bool) -> None:
        self.slots.append((ours, theirs, position))
        for form in theirs:
            candidates = ours.of_kind(form.kind)
            if form.kind == "integer" and any(each.kind == "number" for each in theirs):
                candidates += ours.of_kind("number")
            if form.kind == "any" or (ours.of_kind("any") and not form.fields):
                continue
            if not candidates:
                self._changed(ours, form, position)
            elif form.kind == "array":
                self._pair(self._best(Pair(own, form, in_reply) for own in candidates), position)
            elif form.kind != "object":
                # Reply enums are open, but a request's would turn away what their document allows.
                if (
                    not in_reply
                    and all(own.values for own in candidates)
                    and not any(t.values for t in theirs)
                ):
                    self._note(
                        Finding(f"{ours.label}: may be any {form.kind}, where ours lists values", position)
                    )
                self._values(candidates, form.values, position)
            elif len(candidates) > 1 or sum(each.kind == "object" for each in theirs) > 1:
                self._variant(ours, form, position, in_reply)
            else:
                self._pair(Pair(candidates[0], form, in_reply), position)

    def _changed(self, ours: Slot, theirs: Form, position: str) -> None:
        kinds = " | ".join(dict.fromkeys(form.kind for form in ours.forms))
        self._note(Finding(f"{ours.label}: may be {describe([theirs])}, where ours is {kinds}", position))

    def _values(self, ours: list[Form], values: Iterable[object], position: str) -> None:
        if all(form.values for form in ours):
            label = ours[0].origin.label
            for value in values:
                known = [each for form in ours for each in form.values]
                if value not in known and self._alias(label, str(value)) not in known:
                    self._note(NewValue(f"{label}: new value {json.dumps(value)}", position, ours[0], value))

    def _variant(self, union: Slot, theirs: Form, position: str, in_reply: bool) -> None:
        """Pairs one of their objects with each member of our union that it can be, by `type` and `role`."""
        members = union.of_kind("object")
        label = _union_label(union)
        names = [name for name in TAGS if theirs.tag(name)]
        matches: list[Form] = []
        missing = []
        for values in product(*map(theirs.tag, names)):
            tags = dict(zip(names, values, strict=True))
            found = _members_for(members, tags, theirs)
            if not found and tags:
                found = _members_for(members, {k: self._alias(label, v) for k, v in tags.items()}, theirs)
            if found:
                pairs = (Pair(own, theirs, in_reply, tuple(n for n in names if own.tag(n))) for own in found)
                pair = self._best(pairs)
                matches.append(pair.ours)
                self._pair(pair, position + (f"<{' '.join(values)}>" if values else ""))
            else:
                missing.append(tags)
        if not missing:
            return
        new = {name: tuple(dict.fromkeys(tags[name] for tags in missing)) for name in names}
        if len(set(matches)) == 1 and all(len(matches[0].tag(n)) > 1 or n != names[-1] for n in names):
            for name in names:  # One member already stands for several tags, and theirs has more.
                if name in matches[0].fields:
                    self._values(matches[0].fields[name].of_kind("string"), new[name], f"{position}.{name}")
            return
        words = " ".join("|".join(values) for values in new.values()) or "without a tag"
        text = f"{label}: new variant {words} ({describe([theirs])})"
        self._note(NewVariant(text, position, union, theirs, new))

    def _best(self, pairs: Iterable[Pair]) -> Pair:
        """The pair with the fewest findings; then that with the most alike fields."""
        ranked = sorted(pairs, key=lambda pair: len(pair.ours.fields.keys() ^ pair.theirs.fields.keys()))
        return min(ranked, key=self._cost) if len(ranked) > 1 and not self._trial else ranked[0]

    def _cost(self, pair: Pair) -> int:
        trial = Comparison(self._differences, trial=True)
        trial._pair(pair, "")
        trial._drain()
        return len(trial.findings.keys() - self._differences.accepted)

    def _pair(self, pair: Pair, position: str) -> None:
        if pair not in self.pairs:
            self.pairs[pair] = position
            self._pending.append(pair)

    def _alias(self, label: str, name: str) -> str:
        if (label, name) in self._differences.aliases:
            self.aliases_used.add((label, name))
        return self._differences.aliases.get((label, name), name)

    def _note(self, finding: Finding) -> None:
        self.findings.setdefault(finding.text, finding)


def _members_for(members: list[Form], tags: dict[str, str], theirs: Form) -> list[Form]:
    """The members that list these tags; failing those, the ones that take any."""
    fitting = [
        m for m in members if all(value in m.tag(name) or not m.tag(name) for name, value in tags.items())
    ]
    if listed := [m for m in fitting if any(m.tag(name) for name in tags)]:
        return [m for m in listed if all(m.tag(name) for name in tags)] or listed
    if tags:
        return [m for m in fitting if tags.keys() <= m.fields.keys() or not m.fields]
    return [m for m in members if 2 * len(m.fields.keys() & theirs.fields.keys()) >= len(theirs.fields)]


def _union_label(slot: Slot) -> str:
    """The name of the union that a slot refers to, if it refers to that alone."""
    targets = [each.referent() for each in (slot, *slot.members("anyOf")) if each.has("$ref")]
    return targets[0].label if len(targets) == 1 and targets[0].has("anyOf") else slot.label


def _field_at(form: Form, path: str) -> Slot | None:
    """The slot that an alias such as `choices[].delta` names within `form`; `.` is the form itself."""
    slots = [form.origin]
    for step in filter(None, path.replace("[]", ".[]").split(".")):
        forms = (each for slot in slots for each in slot.forms)
        slots = list(filter(None, (each.items if step == "[]" else each.fields.get(step) for each in forms)))
    return slots[0] if slots else None


def _is_chunk(form: Form) -> bool:
    return any(name.endswith(".chunk") for name in form.tag("object"))
