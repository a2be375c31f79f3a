"""The examples in README.md and docs/, run and compared with the output that they show; and the pages' links.

Each page runs in an empty folder of its own, its fenced blocks in order. The folder gets a copy of the
repository's `grammars/` or `corpora/` if a command on the page names it. What follows the language on a
block's first line is not shown to readers, and tells this runner what to do:

    ```xml file=boats.xml   The block is written to that file, in any language. A later block may replace it.
    ```console              A line that starts with "$ " is a command, which a final backslash continues. The
                            lines up to the next command are its standard output and error, as a terminal shows
                            them. Every command must exit with 0.
    ```console fails        The same, but at least one command must exit with another status.
    ```python               A doctest. A page's blocks share their names. Without ">>>", it is only compiled.
    ```console skip         Not run, in any language. Nor are blocks in other languages, such as `sh` or `text`.

In shown output, "..." stands for any text within a line, and on a line of its own for any number of lines.
Spaces at the end of a line, and blank lines at either end of the output, are ignored. A plain `nlgpipe` command
runs in this process. Any other, or one with a pipe or a redirection, runs in bash.
"""

import doctest
import io
import logging
import os
import re
import runpy
import shlex
import shutil
import subprocess
import sys
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from textwrap import dedent
from unittest.mock import patch

import pytest

from nlgpipe.cli import main

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]
OTHER_PAGES = [page for top in ("corpora", "examples", "nlgpipe") for page in sorted(ROOT.glob(f"{top}/**/*.md"))]
FENCE = re.compile(r"^( *)(`{3,})([^`\n]*)\n(.*?)^\1\2 *$", re.MULTILINE | re.DOTALL)
COMMAND = re.compile(r"^\$ ((?:.*\\\n)*.*)\n((?:(?!\$ ).*\n)*)", re.MULTILINE)


def fits(shown, printed):
    pattern = "".join(
        r"(?:.*\n)*?" if line.strip() == "..." else ".*".join(map(re.escape, line.split("..."))) + r"\n"
        for line in trimmed(shown)
    )
    return bool(re.fullmatch(pattern, "".join(f"{line}\n" for line in trimmed(printed))))


def trimmed(text):
    return "\n".join(line.rstrip() for line in text.splitlines()).strip("\n").splitlines()


def run(command):
    """A command's exit status and all that it printed."""
    unquoted = re.sub(r"""'[^']*'|"[^"$`]*\"""", "", command)
    if not command.startswith("nlgpipe ") or re.search(r"[|<>;&$*`()]", unquoted):
        path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
        done = subprocess.run(
            ["bash", "-c", command],
            env=os.environ | {"PATH": path, "PYTHONUNBUFFERED": "1"},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            timeout=300,
        )
        return done.returncode, done.stdout
    terminal = io.StringIO()
    with (
        patch.object(sys, "argv", shlex.split(command.replace("\\\n", ""), comments=True)),
        # With pytest's handlers out of the way, the command sets up its own warnings.
        patch.object(logging.root, "handlers", []),
        redirect_stdout(terminal),
        redirect_stderr(terminal),
        pytest.raises(SystemExit) as ending,
    ):
        main()
    return ending.value.code or 0, terminal.getvalue()


def console_faults(body, fails):
    statuses = []
    for command, shown in COMMAND.findall(body):
        for folder in ("grammars", "corpora"):
            if re.search(rf"(?<![\w/]){folder}/", command) and not Path(folder).exists():
                shutil.copytree(ROOT / folder, folder)
        status, printed = run(command)
        statuses.append(status)
        if not fits(shown, printed):
            yield f"$ {command}\nthe page shows:\n{shown}but it printed:\n{printed}"
    if not statuses:
        yield 'the block has no command after "$ "'
    elif any(statuses) != fails:
        yield f"the exit statuses are {statuses}, and the block is {'' if fails else 'not '}marked `fails`"


def python_faults(body, names):
    if ">>>" not in body:
        compile(body, "example", "exec")
        return
    test = doctest.DocTestParser().get_doctest(body, names, "example", None, 0)
    report = []
    doctest.DocTestRunner(verbose=False, optionflags=doctest.ELLIPSIS).run(test, out=report.append, clear_globs=False)
    names.update(test.globs)
    yield from report


def page_faults(text, name):
    names = {}
    for block in FENCE.finditer(text):
        language, *marks = block[3].split() or [""]
        body, faults = dedent(block[4]) if block[1] else block[4], []
        if "skip" in marks:
            continue
        if file := next((Path(mark.removeprefix("file=")) for mark in marks if mark.startswith("file=")), None):
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(body, encoding="utf-8")
        elif language == "console":
            faults = console_faults(body, "fails" in marks)
        elif language == "python":
            faults = python_faults(body, names)
        line = text.count("\n", 0, block.start()) + 1
        yield from (f"{name}:{line}: {fault}" for fault in faults)


def name_of(page):
    return page.relative_to(ROOT).as_posix()


def prose(page):
    return FENCE.sub("", page.read_text(encoding="utf-8"))


def links(page):
    """Yield (file, anchor) for each link to a file: `[x](../a.md#b)` in docs/c/d.md gives (docs/a.md, "b")."""
    for target in re.findall(r"\]\((?!https?://)([^)]+)\)", re.sub(r"`[^`\n]*`", "", prose(page))):
        file, _, anchor = target.partition("#")
        yield (page.parent / file).resolve() if file else page, anchor


def anchors(page):
    """The headings as GitHub spells them in an address: "## SPoT's experiment" is "spots-experiment"."""
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def broken(targets):
    return [(file, anchor) for file, anchor in targets if not file.exists() or (anchor and anchor not in anchors(file))]


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "120")
    monkeypatch.delenv("FORCE_COLOR", raising=False)


@pytest.mark.parametrize("page", PAGES, ids=name_of)
def test_page(page):
    if faults := list(page_faults(page.read_text(encoding="utf-8"), page.relative_to(ROOT))):
        pytest.fail("\n\n".join(faults), pytrace=False)


def test_the_readme_shows_whole_outputs():
    assert not [block[4] for block in FENCE.finditer(PAGES[0].read_text(encoding="utf-8")) if "..." in block[4]]


def test_the_demo_says_these_sentences_in_one_screen(capsys):
    runpy.run_path(str(ROOT / "examples" / "demo.py"), run_name="__main__")
    lines = capsys.readouterr().out.splitlines()
    assert len(lines) <= 24
    assert [line.strip() for line in lines if re.match(r" +[A-Z]", line)] == [
        "What time would you like to travel from Newark to Dallas on September the 1st?",
        "I found a nonstop Delta flight at 7:30 pm. It costs $248.",
        "I found 4 restaurants, including Sipan in Saratoga.",
        "Please confirm: you would like to book a table for 2 at Sipan tomorrow at 7:30 pm.",
        "Aromi has wifi but no parking.",
    ]


@pytest.mark.parametrize("page", PAGES + OTHER_PAGES, ids=name_of)
def test_links_lead_to_a_file_and_a_heading(page):
    assert broken(links(page)) == []


def test_pages_named_in_code_and_messages_exist():
    folders = ("nlgpipe", "grammars", "examples", "benchmarks", "tests")
    kinds = {".py", ".xml", ".xsd", ".html", ".js", ".yml", ".md"}
    files = {file for folder in folders for file in ROOT.glob(f"{folder}/**/*") if file.suffix in kinds}
    text = "\n".join(file.read_text(encoding="utf-8") for file in files - {Path(__file__)})
    named = re.findall(r"(?<![\w/])(docs/[\w/-]+\.md)(?:#([\w-]+))?", text)
    assert broken((ROOT / page, anchor) for page, anchor in named) == []


def test_the_index_lists_every_page():
    index = ROOT / "docs" / "README.md"
    assert set(PAGES) - {file for file, _ in links(index)} - {index, ROOT / "README.md"} == set()


def test_broken_links_are_found(tmp_path):
    page = tmp_path / "a.md"
    page.write_text("# It's `here`\n[a](#its-here) [b](a.md#gone) [c](b.md) `v[x](I: y)` [d](https://example.org)\n")
    assert broken(links(page)) == [(page, "gone"), (tmp_path / "b.md", "")]


@pytest.mark.parametrize(
    ("page", "faults"),
    [
        ("```text file=a.txt\none\ntwo\n```\n```console\n$ cat a.txt\no...\n...\n```\n", 0),
        ("```console\n$ echo one\ntwo\n```\n", 1),
        ("```console\n$ echo one; echo two\no...\n```\n", 1),
        ("```console\n$ nlgpipe say 'nonsense()'\n...\n```\n", 1),
        ("```console fails\n$ nlgpipe say \\\n  'nonsense()'\nerror: unknown act ...\n```\n", 0),
        ("```console fails\n$ true\n```\n", 1),
        ("```console skip\n$ false\n```\n", 0),
        ("```python\n>>> a = 1\n```\n```python\n>>> a\n1\n>>> a\n2\n```\n", 1),
    ],
)
def test_the_runner_finds_wrong_examples(page, faults):
    assert len(list(page_faults(page, "page"))) == faults
