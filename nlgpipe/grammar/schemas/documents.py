"""A schema file, in JSON or YAML, as dicts and lists."""

import warnings
from itertools import accumulate
from pathlib import Path
from typing import Any

from nlgpipe.errors import FileError
from nlgpipe.files import StrPath, parse_json, read_text

MAX_SCHEMA_MB = 32
_MAX_YAML_DEPTH = 200


def read_document(path: StrPath) -> Any:
    """JSON, if the file's name says so or, with neither format's suffix, if it starts like JSON. Raises FileError."""
    text, suffix = read_text(path, limit_mb=MAX_SCHEMA_MB), Path(path).suffix.lower()
    is_yaml = suffix in (".yaml", ".yml") or (suffix != ".json" and not text.lstrip().startswith(("{", "[")))
    return _parse_yaml(text, str(path)) if is_yaml else parse_json(text, str(path))


def _parse_yaml(text: str, name: str) -> Any:
    """YAML 1.2, as OpenAPI asks, where `no` and `on` are text."""
    from ruamel.yaml import YAML
    from ruamel.yaml.constructor import SafeConstructor
    from ruamel.yaml.error import MarkedYAMLError, YAMLError, YAMLWarning
    from ruamel.yaml.events import CollectionEndEvent, CollectionStartEvent

    class Constructor(SafeConstructor):
        """JSON has no dates, and an example's date need not be a valid one."""

    for tag in ("timestamp", "value"):
        Constructor.add_constructor(f"tag:yaml.org,2002:{tag}", SafeConstructor.construct_scalar)
    reader = YAML(typ="safe")
    reader.Constructor = Constructor
    try:
        # The parser in C would overflow its stack on a deep enough document, and take the process with it.
        events = YAML(typ="safe").parse(text)
        steps = (isinstance(event, CollectionStartEvent) - isinstance(event, CollectionEndEvent) for event in events)
        if any(depth > _MAX_YAML_DEPTH for depth in accumulate(steps)):
            raise FileError(f"{name}: the YAML is nested over the limit of {_MAX_YAML_DEPTH} levels")
        with warnings.catch_warnings(action="ignore", category=YAMLWarning):
            return reader.load(text)
    except MarkedYAMLError as error:
        mark = error.problem_mark or error.context_mark
        problem = str(error.problem or error.context).partition(" with value")[0]
        raise FileError(f"{name}:{mark.line + 1 if mark else 1}: not valid YAML: {problem}") from None
    except (YAMLError, ValueError, TypeError) as error:
        raise FileError(f"{name}: not valid YAML: {str(error).splitlines()[0]}") from None
