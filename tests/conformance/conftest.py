import pytest

from generator.effective import load_effective
from tests.shared import ROOT


@pytest.fixture(scope="package")
def document():
    return load_effective(ROOT)


@pytest.fixture(scope="package")
def operations(document):
    return {
        operation["operationId"]: operation
        for path in document["paths"].values()
        for operation in path.values()
    }
