"""The bundled grammars pass their own examples and testbeds, and the check."""

import pytest

from nlgpipe.tools.authoring.checking import check
from nlgpipe.tools.authoring.suite import trials


@pytest.mark.parametrize("trial", trials(), ids=lambda trial: f"{trial.source.rpartition('/')[2]} {trial.name[:60]}")
def test_example_or_case(trial):
    assert not "\n".join(map(str, trial.run()))


def test_check_finds_no_fault():
    assert [str(fault) for fault in check()] == []
