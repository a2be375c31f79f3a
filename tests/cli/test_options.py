import inspect
import subprocess
import sys
from pathlib import Path

import pytest
import typer

from nlgpipe import Generator
from nlgpipe.cli import _app
from nlgpipe.options import OPTIONS, for_realizer

RELEASED = dict(line.split(":") for line in Path(__file__).with_name("released_flags.txt").read_text().splitlines())

# Runs a command after declaring one more option, and prints what each call of `Generator.load` gets for it.
WITH_A_NEW_OPTION = """
import sys
from nlgpipe import Generator, cli
from nlgpipe.options import OPTIONS, Option, Stage

load = Generator.load

def load_with_patience(*, extra_patience=1.0, **options):
    print(f"patience {extra_patience!r}")
    return load(**options)

load_with_patience.__kwdefaults__ |= load.__kwdefaults__
Generator.load = load_with_patience
OPTIONS["extra_patience"] = Option("extra_patience", Stage.PLANNING, float, "X", "How long to wait.")
if sys.argv[1] == "serve":
    from nlgpipe.server import app, running
    running.run = lambda settings, port, workers: app.create_app(settings)
cli.main()
"""


def flags_of(name):
    command = typer.main.get_command(_app(name.split()[0]))
    for word in name.split():
        command = command.commands[word]
    return {flag for parameter in command.params for flag in (*parameter.opts, *parameter.secondary_opts)}


@pytest.mark.parametrize("command", RELEASED)
def test_every_released_flag_is_still_there(command):
    assert set(RELEASED[command].split()) <= flags_of(command)


def test_every_keyword_of_the_generator_is_declared():
    assert set(OPTIONS) == set(inspect.signature(Generator.load).parameters)


def test_a_command_has_the_options_of_the_stages_that_it_runs():
    assert {"--beams", "--variety", "--no-cache"} <= flags_of("serve") & flags_of("batch") & flags_of("say")
    assert {"--beams", "--strict"} <= flags_of("compile") & flags_of("compare")
    assert "--variety" not in flags_of("compile") | flags_of("compare")
    assert "--beams" not in flags_of("plans")


def test_a_built_in_realizer_gets_its_own_options_and_a_plug_in_gets_all():
    options = {"seed": 1, "templates": "bank.xml", "beams": 2}
    assert for_realizer("syntax", options) == {"seed": 1}
    assert for_realizer("template", options) == {"seed": 1, "templates": "bank.xml"}
    assert for_realizer("neural", options) == {"seed": 1, "beams": 2}
    assert for_realizer("mine", options) == options


@pytest.mark.parametrize(
    "arguments",
    [
        ["say", "greet", "--extra-patience=2.5"],
        ["plans", "greet", "--extra-patience=2.5"],
        ["batch", "turns.jsonl", "--extra-patience=2.5"],
        ["serve", "--extra-patience=2.5"],
        ["compile", "turns.jsonl", "-o", "bank.xml", "--realizer=syntax", "--extra-patience=2.5"],
        ["compare", "turns.jsonl", "-o", "report.md", "--realizer=syntax", "--extra-patience=2.5"],
        ["compare", "turns.jsonl", "-o", "report.md", "--realizer=syntax extra-patience=2.5"],
    ],
    ids=lambda arguments: f"{arguments[0]} {arguments[-1]}",
)
def test_an_option_declared_once_reaches_the_generator_from_every_command(arguments, tmp_path):
    (tmp_path / "turns.jsonl").write_text('{"acts": "greet"}\n')
    command = [sys.executable, "-c", WITH_A_NEW_OPTION, *arguments]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
    assert (done.returncode, done.stdout.splitlines()[:1]) == (0, ["patience 2.5"]), done.stderr
