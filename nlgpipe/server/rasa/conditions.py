"""Whether a variation's conditions hold. Rasa Pro's predicates are read by pypred, as they are there."""

from collections.abc import Mapping
from functools import cache, lru_cache
from threading import Lock
from typing import Any

import pypred.parser
from ply import lex, yacc
from pypred.predicate import LiteralResolver

from nlgpipe.errors import TurnError, quoted
from nlgpipe.server.rasa.domain import Condition
from nlgpipe.server.rasa.jinja import is_template, rendered_predicate

_PREDICATES_KEPT = 1024
_parsing = Lock()


def holds(condition: Condition, slots: Mapping[str, Any]) -> bool:
    """Raises TurnError if a predicate cannot be read, or fails in a way that an unset slot does not explain."""
    if not isinstance(condition, str):
        return is_same(slots.get(condition[0]), condition[1])
    try:
        tree = parsed(rendered_predicate(condition, slots) if is_template(condition) else condition)
        return bool(tree.evaluate(LiteralResolver(), {"slots": slots}))
    except (TurnError, TypeError) as error:
        if "NoneType" in str(error):
            return False
        # With a template, the parser's message could repeat a slot's value.
        problem = f": {error}" if isinstance(error, TypeError) else ""
        raise TurnError(f"the condition {quoted(condition)} failed{problem}") from None


def is_same(held: object, wanted: object) -> bool:
    return held.casefold() == wanted.casefold() if isinstance(held, str) and isinstance(wanted, str) else held == wanted


@lru_cache(_PREDICATES_KEPT)
def parsed(predicate: str) -> Any:
    """pypred's tree. Raises TurnError."""
    with _parsing:
        lexer, parser = _parser()
        lexer.errors, parser.errors = [], []
        try:
            tree = parser.parse(predicate, lexer=lexer)
        except (SyntaxError, AttributeError):
            tree = None
        unexpected = [error[0] for error in lexer.errors] + [error[2] for error in parser.errors]
    if unexpected or tree is None:
        raise TurnError(f"{quoted(unexpected[0])} is not expected" if unexpected else "it is not complete")
    is_valid, details = tree.validate()
    if not is_valid:
        raise TurnError(details["errors"][0])
    return tree


@cache
def _parser() -> tuple[Any, Any]:
    """pypred's own `Predicate` builds a parser each time, and writes its tables into the installed package."""
    lexer = lex.lex(module=pypred.parser, errorlog=lex.NullLogger())
    lexer.parser = yacc.yacc(module=pypred.parser, write_tables=False, debug=False, errorlog=yacc.NullLogger())
    return lexer, lexer.parser
