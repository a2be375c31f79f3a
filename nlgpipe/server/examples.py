"""The turns that the workbench offers: the user's own testbed cases, then a tour of the bundled domains."""

from collections.abc import Iterator
from contextlib import suppress
from importlib.resources import files
from pathlib import Path
from typing import Any

from nlgpipe.errors import NlgError
from nlgpipe.files import read_json
from nlgpipe.grammar.xml import read_xml, xml_files
from nlgpipe.server.settings import Settings
from nlgpipe.tools.authoring.testbed import cases_in

_MOST_CASES = 100


def examples(settings: Settings) -> list[dict[str, Any]]:
    own: list[dict[str, Any]] = []
    for path in settings.grammar:
        # A testbed is no part of what is served, so its faults are for "grammar check" to report.
        with suppress(NlgError, OSError):
            own += _cases(path)
    return [*own[:_MOST_CASES], *read_json(str(files("nlgpipe.server") / "examples.json"))]


def _cases(path: Path) -> Iterator[dict[str, Any]]:
    for file in xml_files(path) if path.is_dir() else [path.with_suffix(".testbed.xml")]:
        if file.name.endswith(".testbed.xml"):
            for case in cases_in(read_xml(file)):
                turn = {"acts": case.acts, "domain": case.domain, "intent": case.intent, "style": case.style}
                yield {"group": file.name, "title": case.acts, **turn}
