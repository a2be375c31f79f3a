"""The bundled grammars pass their own examples and testbeds, and the check."""

import pytest

from nlgpipe.tools.authoring.lint.linter import check
from nlgpipe.tools.authoring.testing import collect_tests


@pytest.mark.parametrize("test", collect_tests(), ids=lambda test: f"{test.source.rpartition('/')[2]} {test.name[:60]}")
def test_example_or_case(test):
    assert not "\n".join(map(str, test.run()))


def test_check_finds_no_fault():
    assert [str(fault) for fault in check()] == []
