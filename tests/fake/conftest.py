import pytest

from azoai.testing import FakeAzure
from tests.fake.support import connect


@pytest.fixture
def fake():
    return FakeAzure()


@pytest.fixture
def http(fake):
    with connect(fake) as client:
        yield client
