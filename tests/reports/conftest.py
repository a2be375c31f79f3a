import json
import logging
import sys

import pytest

from nlgpipe.cli import main


@pytest.fixture
def run(monkeypatch, capsys, tmp_path):
    """Runs the command in this process and an empty folder. Gives its status, output and errors."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        with monkeypatch.context() as patched, pytest.raises(SystemExit) as ending:
            patched.setattr(sys, "argv", ["nlgpipe", *map(str, arguments)])
            patched.setattr(logging.root, "handlers", [])
            main()
        return ending.value.code or 0, *capsys.readouterr()

    return run


@pytest.fixture
def log(write):
    """Writes turns, given as records or as act strings of the travel domain."""

    def log(*turns, name="log.jsonl"):
        records = (turn if isinstance(turn, dict) else {"domain": "travel", "acts": turn} for turn in turns)
        return write(name, "".join(json.dumps(record) + "\n" for record in records))

    return log


@pytest.fixture
def plug_in(monkeypatch):
    """Offers a function from a draft to its texts as a realizer of some name. Gives the drafts that it gets."""
    from nlgpipe import generator
    from nlgpipe.realizers import Wording

    offered, load = {}, generator.load_realizer
    monkeypatch.setattr(generator, "load_realizer", lambda n, o: offered[n](o) if n in offered else load(n, o))

    def plug_in(name, texts):
        drafts = []

        class Realizer:
            reviewed = True

            def __init__(self, options):
                self.options = options

            def realize(self, draft):
                drafts.append((draft, self.options.neural))
                return [Wording.parse(text) for text in texts(draft)]

        offered[name] = Realizer
        return drafts

    return plug_in
