"""The bundled grammars' own tests: each operation's examples and each testbed's cases."""

import pytest

from nlgpipe.authoring.suite import trials


@pytest.mark.parametrize("trial", trials(), ids=lambda trial: f"{trial.source.rpartition('/')[2]} {trial.name[:60]}")
def test_example_or_case(trial):
    assert not "\n".join(map(str, trial.run()))
