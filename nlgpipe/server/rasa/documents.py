"""YAML files as Rasa reads them, with the line of each mapping."""

import math
import os
import re
import warnings
from contextlib import suppress
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML, MappingNode, ScalarNode
from ruamel.yaml.constructor import ConstructorError, SafeConstructor
from ruamel.yaml.error import MarkedYAMLError, YAMLError, YAMLWarning

from nlgpipe.errors import FileError, quoted
from nlgpipe.files import StrPath, read_text
from nlgpipe.grammar.xml import MAX_FILE_MB

SUFFIXES = (".yml", ".yaml")

# An alias repeats all that it names, so a few lines can stand for billions of values.
_MAX_VALUES = 2_000_000
_VARIABLE = re.compile(r"\$\{([^{}]*)\}")


class Entry(dict[str, Any]):
    """A YAML mapping. Its keys are text, as they will be in JSON."""

    source = ""

    def error(self, problem: str) -> FileError:
        return FileError(f"{self.source}: {problem}")


class _Written:
    """A number that prints as it was written: 01234, 12.50."""

    text: str

    def __str__(self) -> str:
        return self.text


class _Integer(_Written, int):
    pass


class _Float(_Written, float):
    pass


def as_written(content: Any) -> Any:
    """With text in place of each number that would otherwise lose or change a digit."""
    if isinstance(content, dict):
        return {name: as_written(value) for name, value in content.items()}
    if isinstance(content, list):
        return list(map(as_written, content))
    return str(content) if isinstance(content, _Written) else content


def yaml_files(path: StrPath) -> list[Path]:
    """The file itself, or a folder's YAML files by name and then those of its folders. Links are followed, once."""
    if not Path(path).is_dir():
        return [Path(path)]
    found, seen = [], set()
    for folder, folders, names in os.walk(path, followlinks=True):
        if (real := os.path.realpath(folder)) in seen:
            folders.clear()
            continue
        seen.add(real)
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        found += [Path(folder, name) for name in sorted(names) if name.endswith(SUFFIXES) and not name.startswith(".")]
    return [file for file in found if file.is_file()]


def read_yaml(path: StrPath) -> object:
    """Only what JSON can hold comes out. As in Rasa, this is YAML 1.2, where `yes` and `no` are text."""
    text = read_text(path, limit_mb=MAX_FILE_MB)

    class Constructor(_Constructor):
        file, is_ascii = str(path), text.isascii()

    reader = YAML(typ="safe", pure=True)
    reader.Constructor = Constructor
    try:
        with warnings.catch_warnings(action="ignore", category=YAMLWarning):
            content = reader.load(text)
    except MarkedYAMLError as error:
        mark = error.problem_mark or error.context_mark
        problem = re.sub(r" with value .*", "", str(error.problem or error.context), flags=re.DOTALL)
        raise FileError(f"{path}:{mark.line + 1 if mark else 1}: not valid YAML: {problem}") from None
    except RecursionError:
        raise FileError(f"{path}: the YAML is nested too deeply") from None
    except (YAMLError, ValueError, KeyError, TypeError, AssertionError) as error:
        raise FileError(f"{path}: not valid YAML: {str(error).splitlines()[0]}") from None
    _check_size(content, path)
    return content


def _check_size(content: object, path: StrPath) -> None:
    pending, count = [content], 0
    while pending:
        value = pending.pop()
        parts = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
        pending += parts
        if (count := count + len(parts)) > _MAX_VALUES:
            raise FileError(f"{path}: with its aliases written out, the file has over {_MAX_VALUES:,} values")


class _Constructor(SafeConstructor):
    file, is_ascii = "", False

    def entry(self, node: MappingNode) -> Entry:
        entry = Entry({str(name): value for name, value in self.construct_mapping(node, deep=True).items()})
        entry.source = f"{self.file}:{node.start_mark.line + 1}"
        return entry

    def text(self, node: ScalarNode) -> str:
        r"""Rasa decodes `\u00e9` anywhere in an ASCII file, and fills `${NAME}` from the environment outside quotes."""
        text = str(self.construct_scalar(node))
        with suppress(UnicodeError):
            text = text.encode().decode("raw_unicode_escape") if self.is_ascii and node.style != '"' else text
            # An emoji can be escaped as two halves.
            text = text.encode("utf-16", "surrogatepass").decode("utf-16")
        if node.style:
            return text
        text = _VARIABLE.sub(lambda found: os.environ.get(found[1], found[0]), text)
        if unset := next(filter(None, map(_VARIABLE.match, text.split())), None):
            problem = f"the environment variable {quoted(unset[1])} is not set; set it, or put the text in quotes"
            raise ConstructorError(None, None, problem, node.start_mark)
        return text

    def number(self, node: ScalarNode) -> float | str:
        number = float(self.construct_yaml_float(node))
        return _keeping_text(number, _Float(number), node) if math.isfinite(number) else str(node.value)

    def integer(self, node: ScalarNode) -> float:
        number = int(self.construct_yaml_int(node))
        return _keeping_text(number, _Integer(number), node)


def _keeping_text(number: float, written: _Integer | _Float, node: ScalarNode) -> float:
    written.text = str(node.value)
    return number if str(number).removesuffix(".0") == written.text else written


_Constructor.add_constructor("tag:yaml.org,2002:map", _Constructor.entry)
_Constructor.add_constructor("tag:yaml.org,2002:float", _Constructor.number)
_Constructor.add_constructor("tag:yaml.org,2002:int", _Constructor.integer)
for _tag in ("str", "timestamp", "binary", "value", "merge"):
    _Constructor.add_constructor(f"tag:yaml.org,2002:{_tag}", _Constructor.text)
for _tag in ("set", "omap", "pairs"):
    _Constructor.add_constructor(f"tag:yaml.org,2002:{_tag}", SafeConstructor.construct_undefined)
