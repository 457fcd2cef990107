import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.shared import ROOT

FILES = [Path(__file__).with_name(name) for name in ("right.py", "wrong.py")]


def output(*command):
    arguments = [sys.executable, "-m", *command, *map(str, FILES)]
    return subprocess.run(arguments, cwd=ROOT, capture_output=True, text=True, check=False).stdout


def mypy():
    found = re.findall(r"^(.*?):(\d+): error: (.*)", output("mypy", "--strict"), re.MULTILINE)
    return {(Path(file).name, int(line)): message for file, line, message in found}


def pyright():
    report = json.loads(output("pyright", "--outputjson", "--pythonpath", sys.executable))
    found = report["generalDiagnostics"]
    return {(Path(each["file"]).name, each["range"]["start"]["line"] + 1): each["message"] for each in found}


@pytest.mark.parametrize("checker", [mypy, pyright])
def test_a_checker_rejects_the_wrong_calls_and_nothing_else(checker):
    lines = enumerate(FILES[1].read_text("utf-8").splitlines(), 1)
    expected = {("wrong.py", number) for number, line in lines if "  # " in line}
    complaints = checker()
    assert {place: message for place, message in complaints.items() if place not in expected} == {}
    assert complaints.keys() == expected
