import logging
import subprocess
import sys

import pytest

from nlgpipe import Generator
from nlgpipe.cli import main
from nlgpipe.planning.sentence.planner import SentencePlanner

pytest_plugins = ["mock_llm", "tiny_models"]


@pytest.fixture(scope="session")
def nlg():
    return Generator.load()


@pytest.fixture(scope="session")
def travel():
    return Generator.load(domain="travel")


@pytest.fixture
def write(tmp_path):
    def write(name, content):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return write


@pytest.fixture(scope="session")
def nlgpipe():
    """Runs the command in a process of its own."""

    def run(*arguments, stdin=b"", **options):
        command = [sys.executable, "-m", "nlgpipe", *map(str, arguments)]
        done = subprocess.run(command, input=stdin, capture_output=True, check=False, **options)
        assert b"Traceback" not in done.stderr, done.stderr.decode()
        return subprocess.CompletedProcess(command, done.returncode, done.stdout.decode(), done.stderr.decode())

    return run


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
def planned(monkeypatch):
    """The text plans that the sentence planner is given from now on."""
    text_plans, plans = [], SentencePlanner.plans

    def recording(planner, text_plan, *arguments):
        text_plans.append(text_plan)
        return plans(planner, text_plan, *arguments)

    monkeypatch.setattr(SentencePlanner, "plans", recording)
    return text_plans
