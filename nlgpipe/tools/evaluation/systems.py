"""A realizer with its options, as written on the command line: `neural method=bswd beams=2 name=mine`."""

import shlex
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any

from attrs import evolve, field, frozen

from nlgpipe.errors import OptionError, quoted, suggestion
from nlgpipe.generator import Generator
from nlgpipe.options import OPTIONS, Stage, for_realizer

PURE = {"input": "schema", "constraints": False, "fallback": False}

# All systems read the same turns, and are run with the same styles and seed.
_OWN_OPTIONS = {
    name: option.type
    for name, option in OPTIONS.items()
    if option.stage in Stage.PLANNING | Stage.REALIZING and name not in ("realizer", "style", "seed")
}
_BOOLEANS = {"on": True, "true": True, "yes": True, "off": False, "false": False, "no": False}


@frozen(eq=False)
class System:
    """`options` are keywords of `Generator.load`."""

    name: str
    realizer: str
    options: Mapping[str, Any] = field(factory=dict)

    def load(self, shared: Mapping[str, Any]) -> Generator:
        """Of the `shared` options, a built-in realizer gets those that it has a use for."""
        return Generator.load(realizer=self.realizer, **for_realizer(self.realizer, shared) | dict(self.options))


def read_systems(written: Sequence[str], methods: Sequence[str] = (), taken: Sequence[str] = ()) -> list[System]:
    """A system that could take a method, and names none, is run with each of `methods`. No name may be `taken`."""
    given = [_system(text) for text in written]
    if methods and not any(map(_takes_method, given)):
        raise OptionError("--method is for a neural realizer that names no method; add --realizer neural")
    systems = [each for system in given for each in _with_methods(system, methods)]
    names = [*taken, *(system.name for system in systems)]
    if twice := next((name for name in names if names.count(name) > 1), None):
        raise OptionError(f'two systems are called {quoted(twice)}; rename one, as in "syntax name=mine"')
    return systems


def _takes_method(system: System) -> bool:
    return OPTIONS["method"].is_for(system.realizer) and "method" not in system.options


def _with_methods(system: System, methods: Sequence[str]) -> Iterator[System]:
    if not (methods and _takes_method(system)):
        yield system
        return
    for method in dict.fromkeys(methods):
        yield evolve(system, name=f"{system.name} {method}", options={**system.options, "method": method})


def _system(text: str) -> System:
    lexer = shlex.shlex(text, posix=True)
    # A backslash is part of a Windows path.
    lexer.whitespace_split, lexer.escape, lexer.commenters = True, "", ""
    try:
        realizer, *settings = lexer
    except ValueError:
        raise OptionError(
            f'write a realizer as in "neural beams=2", with any quotes closed, not {quoted(text)}'
        ) from None
    options = (PURE if realizer == "pure" else {}) | dict(map(_setting, settings))
    name = str(options.pop("name", " ".join(text.split())))
    return System(name, "neural" if realizer == "pure" else realizer, options)


def _setting(text: str) -> tuple[str, Any]:
    """The keyword of `Generator.load` and its value: "beams=2" gives ("beams", 2)."""
    written, _, value = text.partition("=")
    name, types = written.replace("-", "_"), {"name": str, **_OWN_OPTIONS}
    if name not in types:
        known = [name.replace("_", "-") for name in types]
        raise OptionError(f"a realizer has no option {quoted(written)}{suggestion(written, known)}")
    if types[name] is bool:
        if value.lower() in _BOOLEANS:
            return name, _BOOLEANS[value.lower()]
        wanted = "on or off"
    elif types[name] in (int, float):
        with suppress(ValueError):
            return name, types[name](value)
        wanted = "a number"
    else:
        if value:
            return name, value
        wanted = "a value"
    raise OptionError(f'{quoted(text)}: {written} needs {wanted} after "="')
