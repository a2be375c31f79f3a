"""What a checker is given, what it must return, and how one is found by name."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Protocol

from nlgpipe.errors import OptionError, quoted, suggestion
from nlgpipe.grammar.layers import Grammar
from nlgpipe.lang.wording import Wording

if TYPE_CHECKING:
    from nlgpipe.check.draft import Draft

ENTRY_POINTS = "nlgpipe.checkers"
DEFAULT_CHECKER = "rules"


class Checker(Protocol):
    def faults(self, wording: Wording, draft: "Draft") -> Sequence[str]:
        """Why the wording does not say just what the draft's acts do, or nothing if it does.

        It is asked only about wordings that are not the grammar's own, and that have a hole for each value but those
        that are `worded`. The answer may be cached, so it must depend on the arguments alone.
        """


def load_checker(name: str, grammar: Grammar) -> Checker:
    """An entry point names something to call with the grammar, usually the checker's class."""
    # Looking through the installed packages for entry points would slow every start.
    if name == "rules":
        from nlgpipe.check.rules import RulesChecker

        return RulesChecker(grammar)
    if name == "model":
        from nlgpipe.check.model import ModelChecker

        return ModelChecker(grammar)
    from importlib.metadata import entry_points

    available = entry_points(group=ENTRY_POINTS)
    if name not in available.names:
        raise OptionError(
            f"unknown checker {quoted(name)}{suggestion(name, sorted({'rules', 'model', *available.names}))}"
        )
    try:
        factory: Callable[[Grammar], Checker] = available[name].load()
    except (ImportError, AttributeError) as error:
        raise OptionError(f"the checker {quoted(name)} cannot be loaded: {error}") from error
    return factory(grammar)
