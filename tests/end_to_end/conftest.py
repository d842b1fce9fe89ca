import pytest

from window import virtual_display


@pytest.fixture
def display():
    with virtual_display() as name:
        yield name
