import pytest

from nlgpipe import Generator


@pytest.fixture(scope="session")
def load(tiny):
    return lambda **options: Generator.load(**{"domain": "travel", "realizer": "neural", "model": tiny} | options)
