import pytest

from generator.documents import load
from generator.errors import GeneratorError
from generator.overlay import apply, check
from tests.generator.small import overlay
from tests.shared import SHARED, needs

CASES = SHARED / "overlay-cases"
COPY = CASES / "speakeasy"


def document():
    return {"a": {"list": [1, 2, 3, 4], "text": "x"}, "b": {"text": "y"}}


@pytest.mark.parametrize(
    ("action", "a"),
    [
        ({"target": "$.a", "update": {"list": [5], "text": None}}, {"list": [1, 2, 3, 4, 5], "text": None}),
        ({"target": "$.a.list", "update": {"k": 1}}, {"list": [1, 2, 3, 4, {"k": 1}], "text": "x"}),
        ({"target": "$.a.list", "update": [5, 6]}, {"list": [1, 2, 3, 4, 5, 6], "text": "x"}),
        ({"target": "$.a.list[-1]", "update": False}, {"list": [1, 2, 3, False], "text": "x"}),
        ({"target": "$.a.list[0,2,2,-1]", "remove": True}, {"list": [2], "text": "x"}),
        ({"target": "$.a.list[?@ > 1]", "remove": True}, {"list": [1], "text": "x"}),
        ({"target": "$.a..*", "remove": True}, {}),
        ({"target": "$.a.list", "remove": True, "update": 5}, {"text": "x"}),
        ({"target": "$.a.text", "remove": False, "update": "z"}, {"list": [1, 2, 3, 4], "text": "z"}),
        ({"target": "$.a", "copy": "$.b"}, {"list": [1, 2, 3, 4], "text": "y"}),
    ],
)
def test_actions(action, a):
    given = document()
    assert apply(given, overlay(action)) == {"a": a, "b": {"text": "y"}}
    assert given == document()


def test_targets_do_not_share_what_they_were_given():
    actions = [{"target": "$.*", "update": {"new": {"k": 1}}}, {"target": "$.a.new.k", "update": 2}]
    result = apply(document(), overlay(*actions))
    assert (result["a"]["new"], result["b"]["new"]) == ({"k": 2}, {"k": 1})


def test_only_version_1_0_replaces_a_value_with_an_unlike_one():
    action = {"target": "$.b", "update": {"text": ["z"]}}
    assert apply(document(), overlay(action, version="1.0.0"))["b"] == {"text": ["z"]}
    with pytest.raises(GeneratorError, match="cannot merge a list into a single value at /b/text"):
        apply(document(), overlay(action))


@pytest.mark.parametrize(
    ("action", "at", "message"),
    [
        ({"target": "$.c", "update": {}}, "/target", r"\$.c matches nothing"),
        ({"target": "$.c", "remove": True}, "/target", "matches nothing"),
        ({"target": "$.a[", "update": {}}, "/target", "not valid JSONPath"),
        ({"target": "$", "remove": True}, "/target", "cannot remove the whole document"),
        ({"target": "$", "update": 1}, "", "cannot merge"),
        ({"target": "$.a", "copy": "$.*"}, "/copy", "must match one value, not 2"),
        ({"target": "$.a", "copy": "$.c"}, "/copy", "matches nothing"),
        ({"target": "$.a", "copy": "$.b", "update": {}}, "", "both copy and update"),
        ({"target": "$.a", "updates": {}}, "/updates", "is not a field here"),
        ({"target": "$.a", "remove": "yes"}, "/remove", "must be true or false"),
        ({"update": {}}, "/target", "is missing"),
    ],
)
def test_errors_point_at_the_action(action, at, message, tmp_path):
    with pytest.raises(GeneratorError, match=message) as caught:
        apply(document(), overlay({"target": "$"}, action), file=tmp_path)
    assert (caught.value.file, caught.value.pointer) == (tmp_path, "/actions/1" + at)


@needs("overlay-cases")
def test_the_standards_compliant_sets():
    folders = list((CASES / "oai" / "compliant-sets").iterdir())
    assert len(folders) == 8
    for folder in folders:
        result = apply(load(folder / "openapi.yaml"), load(folder / "overlay.yaml"))
        assert result == load(folder / "output.yaml"), folder.name


@needs("overlay-cases")
def test_the_standards_structure_cases():
    def verdict(path):
        try:
            check(load(path))
        except GeneratorError:
            return "fail"
        return "pass"

    paths = list((CASES / "oai" / "schema-tests").glob("*/*/*.yaml"))
    assert len(paths) == 67
    assert [path for path in paths if verdict(path) != path.parent.name] == []


@needs("overlay-cases")
@pytest.mark.parametrize(
    ("base", "case"), [("copy", "copy"), ("copy", "copy-move"), ("version-header", "version-header")]
)
def test_copy_cases(base, case):
    result = apply(load(COPY / f"openapi-{base}.yaml"), load(COPY / f"overlay-{case}.yaml"))
    assert result == load(COPY / f"openapi-{case}-expected.yaml")


@needs("overlay-cases")
@pytest.mark.parametrize("case", ["errors", "mutual-exclusive"])
def test_copy_cases_that_must_fail(case):
    with pytest.raises(GeneratorError, match=r"nonexistent.* matches nothing|both copy and update"):
        apply(load(COPY / "openapi-copy.yaml"), load(COPY / f"overlay-copy-{case}.yaml"))
