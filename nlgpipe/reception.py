"""From what a caller passes to what is wanted: a shape, its values, and the options that hold for this turn."""

import logging
from collections.abc import Mapping, Sequence
from functools import lru_cache, partial
from typing import Any, NamedTuple

from attrs import evolve, frozen

from nlgpipe.acts.reader import TurnLike, read_context, read_id, read_seed, read_style, read_turn, read_variety
from nlgpipe.acts.skeletons import Skeleton, skeleton_of
from nlgpipe.acts.turn import EarlierTurn, Turn
from nlgpipe.errors import TurnError
from nlgpipe.grammar.layers import Grammar
from nlgpipe.pipeline import Order
from nlgpipe.planning.text.recall import Recall
from nlgpipe.planning.text.shape import Split, split
from nlgpipe.realizers.styles.measures import read_styles

Context = Sequence[EarlierTurn | Mapping[str, Any]]
# The keywords of `say`: domain, intent, style, seed, variety and context.
Overrides = tuple[str | None, str | None, str | Sequence[str] | None, int | None, float | None, Context | None]

_NO_OVERRIDES: Overrides = (None,) * 6
_NO_CONTEXT: tuple[EarlierTurn, ...] = ()
_USUAL_KEYS = frozenset(("acts", "id", "domain", "intent"))
_ACTS_RECALLED = 8192
_WARNINGS_KEPT = 1024
_log = logging.getLogger("nlgpipe")


@frozen
class Defaults:
    domain: str | None
    style: tuple[str, ...]
    seed: int
    variety: float
    strict: bool
    fallback: bool
    cache: bool
    # Those that the realizer has besides the usual ten
    own_styles: tuple[str, ...] = ()


class Request(NamedTuple):
    """`slots` has the slot of each of the `values`, and `unknown` a message for each name that was guessed."""

    order: Order
    id: object
    slots: Sequence[str]
    values: list[str]
    unknown: tuple[str, ...]
    styles: tuple[str, ...]
    variety: float
    context: tuple[EarlierTurn, ...]


class Reception:
    def __init__(self, grammar: Grammar, defaults: Defaults) -> None:
        self._grammar, self._defaults = grammar, defaults
        self._recall = Recall(_ACTS_RECALLED if defaults.cache else 0)
        self._warn_once = lru_cache(_WARNINGS_KEPT)(partial(_log.warning, "%s"))

    def request(self, given: TurnLike, overrides: Overrides = _NO_OVERRIDES) -> Request:
        """Raises TurnError."""
        try:
            skeleton, id, style, seed, variety = _glance(given, overrides)
            recalled = skeleton and self._recall.get(skeleton)
        except (TurnError, TypeError):
            # Reading it in full says what is wrong.
            skeleton = recalled = None
        if recalled:
            (known, values), context = recalled, _NO_CONTEXT
            styles = read_styles(style, self._defaults.own_styles) if style else self._defaults.style
            for problem in known.unknown:
                self._warn_once(problem)
        else:
            turn = overridden(read_turn(given), overrides)
            id, variety, context = turn.id, turn.variety, turn.context
            parts, styles, seed = self.prepare(turn)
            known, values = self._recall.learn(skeleton, turn, parts), [value.text for value in parts.values]
        shape, slots, unknown = known
        order = Order(shape, frozenset(styles), self._defaults.seed if seed is None else seed)
        variety = self._defaults.variety if variety is None else variety
        return Request(order, id, slots, values, unknown, styles, variety, context)

    def prepare(self, turn: Turn) -> tuple[Split, tuple[str, ...], int]:
        """A turn split in full, with its styles and its seed."""
        styles = read_styles(turn.style, self._defaults.own_styles) if turn.style else self._defaults.style
        parts = split(turn, self._grammar, self._defaults.domain)
        for problem in parts.unknown:
            if self._defaults.strict:
                raise TurnError(problem)
            self._warn_once(problem)
        return parts, styles, self._defaults.seed if turn.seed is None else turn.seed


def overridden(turn: Turn, overrides: Overrides) -> Turn:
    if overrides == _NO_OVERRIDES:
        return turn
    domain, intent, style, seed, variety, context = overrides
    given: dict[str, Any] = {
        "domain": domain,
        "intent": intent,
        "style": read_style(style),
        "seed": read_seed(seed),
        "variety": read_variety(variety),
        "context": read_context(context),
    }
    return evolve(turn, **{name: value for name, value in given.items() if value not in (None, ())})


def _glance(
    turn: Any, overrides: Overrides
) -> tuple[Skeleton | None, object, tuple[str, ...], int | None, float | None]:
    """A turn's skeleton, with its domain and intent among the bones, and its id, style, seed and variety.

    A turn that has a context has no skeleton, since the values in the context can change its shape.
    """
    id = seed = variety = context = None
    style: tuple[str, ...] = ()
    if type(turn) is dict:
        get = turn.get
        acts, bones = get("acts"), (len(turn), *turn, get("domain"), get("intent"))
        if not _USUAL_KEYS.issuperset(turn):
            style, seed, variety = read_style(get("style")), read_seed(get("seed")), read_variety(get("variety"))
            context = get("context") not in (None, [])
        id = read_id(get("id"))
    elif type(turn) is Turn:
        acts, bones = turn.acts, (Turn, turn.domain, turn.intent)
        id, style, seed, variety, context = turn.id, turn.style, turn.seed, turn.variety, bool(turn.context)
    else:
        acts, bones = turn, (None,)
    if overrides[2:] != _NO_OVERRIDES[2:]:
        style = read_style(overrides[2]) or style
        seed = seed if overrides[3] is None else read_seed(overrides[3])
        variety = variety if overrides[4] is None else read_variety(overrides[4])
        context = context or overrides[5] not in (None, [], ())
    if skeleton := None if context else skeleton_of(acts):
        skeleton[0][:0] = (overrides[0], overrides[1], *bones, len(skeleton[1]))
    return skeleton, id, style, seed, variety
