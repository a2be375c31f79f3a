import pytest

from nlgpipe.acts.formats import BadTurn, read_turns


def show(item):
    """A turn as `act@domain#entity(slot=value|value)`, or a bad turn's error."""
    if isinstance(item, BadTurn):
        return item.error
    return " ".join(
        act.act
        + (f"@{act.domain}" if act.domain else "")
        + (f"#{act.entity}" if act.entity else "")
        + f"({act.slot or ''}{'=' if act.values else ''}{'|'.join(act.values)})"
        for act in item.acts
    )


@pytest.fixture
def saved(tmp_path, monkeypatch):
    """Save text or bytes as the file "in" of the current folder."""
    monkeypatch.chdir(tmp_path)

    def save(content):
        (tmp_path / "in").write_bytes(content.encode() if isinstance(content, str) else content)
        return "in"

    return save


@pytest.fixture
def shown(saved):
    return lambda format, content: [show(item) for item in read_turns(saved(content), format)]
