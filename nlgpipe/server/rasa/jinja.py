"""Rasa Pro's Jinja templates. They run in Jinja's sandbox, and a value is never read as one."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import lru_cache

from jinja2 import ChainableUndefined, Template, TemplateSyntaxError, Undefined, meta, pass_context
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment

from nlgpipe.errors import TurnError, quoted
from nlgpipe.output.markup import escaped
from nlgpipe.server.rasa.placeholders import value_text

_TEMPLATES_KEPT = 4096
# No template can name these variables.
_PROBLEMS, _IS_SSML = "the problems", "is SSML"


@pass_context
def _printed(context: Context, value: object) -> str:
    """A value is said as a placeholder's is."""
    if isinstance(value, Undefined):
        if value._undefined_name is not None:
            context[_PROBLEMS].append(f"{quoted(value._undefined_name)} is not defined, so it is left out")
        return ""
    if value is None:
        context[_PROBLEMS].append("a value that it prints is not set, so it is left out")
    return escaped(value_text(value), quotes=True) if context[_IS_SSML] else value_text(value)


_RESPONSES = ImmutableSandboxedEnvironment(undefined=ChainableUndefined, finalize=_printed)
_PREDICATES = ImmutableSandboxedEnvironment()


def is_template(text: str) -> bool:
    return "{{" in text or "{%" in text


def rendered(template: str, values: Mapping[str, object], problems: list[str]) -> str:
    """Adds to `problems` what it could not print. Raises TurnError."""
    with _as_turn_error():
        return _compiled(_RESPONSES, template).render({**values, _PROBLEMS: problems, _IS_SSML: "<speak" in template})


def rendered_predicate(template: str, slots: Mapping[str, object]) -> str:
    with _as_turn_error():
        return _compiled(_PREDICATES, template).render(slots=slots)


def variables(template: str) -> list[str]:
    """The names that a template reads. Raises TurnError."""
    with _as_turn_error():
        _compiled(_RESPONSES, template)
        return sorted(meta.find_undeclared_variables(_RESPONSES.parse(template)))


@lru_cache(_TEMPLATES_KEPT)
def _compiled(environment: ImmutableSandboxedEnvironment, template: str) -> Template:
    return environment.from_string(template)


@contextmanager
def _as_turn_error() -> Iterator[None]:
    try:
        yield
    except TemplateSyntaxError as error:
        raise TurnError(f"not valid Jinja: {error.message}") from None
    except Exception as error:
        # A template is a program, which can raise anything.
        raise TurnError(f"its Jinja template failed: {error}") from None
