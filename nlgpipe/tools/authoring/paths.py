"""The grammar and testbed files that a command's PATH arguments stand for."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from nlgpipe.errors import FileError
from nlgpipe.grammar.layers import bundled_files
from nlgpipe.grammar.xml import BUNDLED, xml_files

_TESTBED = ".testbed.xml"


def selected(paths: Sequence[Path]) -> list[Path]:
    """The XML files in the paths, a grammar with its testbed and a testbed with its grammar. No paths: the bundled."""
    for path in paths:
        if not path.exists():
            raise FileError(f"{path}: No such file or directory")
    named = [file for path in paths for file in xml_files(path)] if paths else map(Path, bundled_files())
    files = [partner for file in named for partner in (grammar_beside(file), testbed_beside(file)) if partner.exists()]
    unique: dict[Path, Path] = {}
    for file in files if paths else (*files, *sorted(BUNDLED.rglob(f"*{_TESTBED}"))):
        unique.setdefault(file.resolve(), _bundled(file) or file)
    return list(unique.values())


def is_testbed(file: Path) -> bool:
    return file.name.lower().endswith(_TESTBED)


def testbed_beside(file: Path) -> Path:
    return file if is_testbed(file) else file.with_name(file.stem + _TESTBED)


def grammar_beside(file: Path) -> Path:
    return file.with_name(file.name[: -len(_TESTBED)] + file.suffix) if is_testbed(file) else file


def layers_among(grammars: Iterable[Path]) -> list[Path]:
    """The grammars that are not loaded anyway. A bundled file laid over itself would undo the files after it."""
    bundled = {Path(file) for file in bundled_files()}
    return [file for file in grammars if file not in bundled]


def _bundled(file: Path) -> Path | None:
    """The path under which the loader knows a bundled file, however it was reached."""
    folder = BUNDLED.resolve()
    return BUNDLED / file.resolve().relative_to(folder) if file.resolve().is_relative_to(folder) else None
