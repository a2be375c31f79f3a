"""Finding the files of a Rasa bot that lie outside its domain: its training data, and Rasa Pro's own responses."""

import os
import re
import shutil
import sys
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from nlgpipe.errors import FileError
from nlgpipe.files import StrPath, read_bytes
from nlgpipe.server.rasa.documents import yaml_files

BUILT_IN_FILE = "default_flows_for_patterns.yml"

_IN_PACKAGES = f"rasa/dialogue_understanding/patterns/{BUILT_IN_FILE}"
# Where that file is, seen from a Python environment, its packages, or the package itself
_PLACES = (
    f"lib/python*/site-packages/{_IN_PACKAGES}",
    f"Lib/site-packages/{_IN_PACKAGES}",
    _IN_PACKAGES,
    _IN_PACKAGES.removeprefix("rasa/"),
)
_RESPONSE_STEP = re.compile(rb"""^[ \t-]*(?:action|utter): *["']?(utter_[\w/.-]+)["']?\s*(?:#.*)?$""", re.MULTILINE)


def data_files(paths: Iterable[StrPath]) -> list[Path]:
    """The YAML files in the `data` folder that is beside each domain."""
    folders = dict.fromkeys(_project(Path(path)) / "data" for path in paths)
    return [file for folder in folders if folder.is_dir() for file in sorted(yaml_files(folder))]


def _project(domain: Path) -> Path:
    is_project = any((domain / name).exists() for name in ("config.yml", "domain.yml", "domain"))
    return domain if is_project and (domain / "data").is_dir() else domain.parent


def has_section(file: Path, section: str) -> bool:
    """Training data can be large, so it is not parsed to find out."""
    return bool(re.search(rb"(?m)^(?:\xef\xbb\xbf)?%b *:" % section.encode(), read_bytes(file)))


def responses_used(files: Iterable[Path]) -> Iterator[tuple[str, Path]]:
    """The responses that stories, rules and flows name, each with its file."""
    for file in files:
        yield from ((name.decode(), file) for name in dict.fromkeys(_RESPONSE_STEP.findall(read_bytes(file))))


def has_flows(paths: Iterable[StrPath]) -> bool:
    """Rasa Pro adds its own responses to a bot that has flows."""
    return any(has_section(file, "flows") for file in data_files(paths))


def built_in_file(paths: Sequence[StrPath], installation: Path | None) -> Path | None:
    """Rasa Pro's own responses: in the given installation, or else in the usual ones if the bot needs them."""
    if installation:
        if found := installation if installation.is_file() else _found_in([installation]):
            return found
        raise FileError(f"{installation}: Rasa Pro is not installed here; give its environment, or its {BUILT_IN_FILE}")
    if not has_flows(paths):
        return None
    own = [_project(Path(path)) / name for path in paths for name in (".venv", "venv")]
    command = shutil.which("rasa")
    active = (command and Path(command).resolve().parent.parent, os.environ.get("VIRTUAL_ENV"), sys.prefix)
    return _found_in([*own, *(Path(folder) for folder in active if folder)])


def _found_in(folders: Iterable[Path]) -> Path | None:
    return next((file for folder in folders for place in _PLACES for file in folder.glob(place)), None)
