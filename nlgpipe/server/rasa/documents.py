"""YAML files as Rasa reads them, with the line of each mapping."""

import math
import os
import re
import warnings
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


def yaml_files(path: StrPath) -> list[Path]:
    """The file itself, or the YAML files in and below a folder, in name order."""
    if not Path(path).is_dir():
        return [Path(path)]
    found = (file for suffix in SUFFIXES for file in Path(path).rglob(f"*{suffix}"))
    return sorted(file for file in found if not any(part.startswith(".") for part in file.relative_to(path).parts))


def read_yaml(path: StrPath) -> object:
    """Only what JSON can hold comes out. As in Rasa, this is YAML 1.2, where `yes` and `no` are text."""

    class Constructor(_Constructor):
        file = str(path)

    reader = YAML(typ="safe", pure=True)
    reader.Constructor = Constructor
    try:
        with warnings.catch_warnings(action="ignore", category=YAMLWarning):
            content = reader.load(read_text(path, limit_mb=MAX_FILE_MB))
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
    file = ""

    def entry(self, node: MappingNode) -> Entry:
        entry = Entry({str(name): value for name, value in self.construct_mapping(node, deep=True).items()})
        entry.source = f"{self.file}:{node.start_mark.line + 1}"
        return entry

    def text(self, node: ScalarNode) -> str:
        """Rasa fills `${NAME}` from the environment, outside quotes."""
        text = str(self.construct_scalar(node))
        if node.style:
            return text
        text = _VARIABLE.sub(lambda found: os.environ.get(found[1], found[0]), text)
        if unset := next(filter(None, map(_VARIABLE.match, text.split())), None):
            problem = f"the environment variable {quoted(unset[1])} is not set; set it, or put the text in quotes"
            raise ConstructorError(None, None, problem, node.start_mark)
        return text

    def number(self, node: ScalarNode) -> float | str:
        number = float(self.construct_yaml_float(node))
        return number if math.isfinite(number) else str(node.value)


_Constructor.add_constructor("tag:yaml.org,2002:map", _Constructor.entry)
_Constructor.add_constructor("tag:yaml.org,2002:float", _Constructor.number)
for _tag in ("str", "timestamp", "binary", "value", "merge"):
    _Constructor.add_constructor(f"tag:yaml.org,2002:{_tag}", _Constructor.text)
for _tag in ("set", "omap", "pairs"):
    _Constructor.add_constructor(f"tag:yaml.org,2002:{_tag}", SafeConstructor.construct_undefined)
