"""Rules that never fire, found by trying them on what the grammar builds."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache, partial
from itertools import product
from random import Random

from nlgpipe.errors import TurnError
from nlgpipe.grammar.domain import Domain
from nlgpipe.grammar.layers import Grammar
from nlgpipe.grammar.operations import Argument, Operation, Rewrite
from nlgpipe.planning.sentence.applying import Refusal, admits, apply, matches
from nlgpipe.planning.sentence.guards import GuardContext
from nlgpipe.planning.sentence.sptree import SpTree
from nlgpipe.tools.authoring.attempts import attempts, styles_for
from nlgpipe.tools.authoring.faults import Fault
from nlgpipe.tools.authoring.probes import specimen
from nlgpipe.tools.authoring.refusals import progress, reason
from nlgpipe.tools.authoring.stock import DISCOURSES, Stock

_PAIRS_A_POOL = 2000
_DOMAINS_BY_WORD = 2
_ESCAPE = "if it can, an <example> will show it"


class RuleSearch:
    """`own` are the author's domains, which are searched first, and `domains` are all that there are."""

    def __init__(self, grammar: Grammar, own: Sequence[Domain], domains: Sequence[Domain]) -> None:
        self.grammar, self.own, self.domains = grammar, own, domains
        shown = Counter(domain for operation in grammar.operations.values() for domain in self._shown_in(operation))
        self.usual = [specimen(grammar), *(domain for domain, _ in shown.most_common(1))]
        self.stock = cache(partial(Stock, grammar))

    def faults(self, operation: Operation, rule: Rewrite) -> Iterator[Fault]:
        if self._shown(operation, rule):
            return
        fitted: set[int] = set()
        misses: dict[Refusal, tuple[SpTree, ...]] = {}
        for domain, pool in self._pools(operation, rule):
            trees = [tree for tree in pool if _reaches(tree, operation.stage)]
            sides = [[tree for tree in trees if _fits(argument, tree)] for argument in rule.arguments]
            fitted |= {index for index, side in enumerate(sides) if side}
            for plans, discourse in product(_choices(sides), DISCOURSES[: 1 + (operation.stage == "sentence")]):
                made = apply(operation, rule, GuardContext(plans, domain.lexicon, discourse))
                if not isinstance(made, Refusal):
                    return
                misses.setdefault(made, plans)
        yield _fault(rule, fitted, misses)

    def _pools(self, operation: Operation, rule: Rewrite) -> Iterator[tuple[Domain, list[SpTree]]]:
        """Trees to choose arguments from, the cheapest first: one act's, then those of all acts."""
        wanted = [argument.acts for argument in rule.arguments]
        acts = [a for a in self.grammar.acts.values() if any(not w or w & {a.name, a.family} for w in wanted)]
        domains = dict.fromkeys([*self._with_words(rule), *self.own, *self._shown_in(operation), *self.usual])
        stocks = [self.stock(domain, styles) for domain, styles in product(domains, styles_for(operation, rule))]
        shared = [act for act in acts if all(not names or names & {act.name, act.family} for names in wanted)]
        # The acts that open with their best slot are the ones that most rules are about.
        shared.sort(key=lambda act: not act.lead)
        for stock, act in product(stocks, shared):
            yield stock.domain, stock.leaves(act)
            yield stock.domain, stock.leaves(act) + stock.derived(act)
        for stock in stocks:
            derived = [*stock.derived(*acts), *(tree for act in acts for tree in stock.derived(act))]
            yield stock.domain, [tree for act in acts for tree in stock.leaves(act)] + derived

    def _shown(self, operation: Operation, rule: Rewrite) -> bool:
        for example in operation.examples:
            # A broken example is for "grammar test" to report.
            with suppress(TurnError):
                tried = attempts(self.grammar, operation, rule, example.acts, example.domain, example.intent)
                if any(attempt.made for attempt in tried):
                    return True
        return False

    def _shown_in(self, operation: Operation) -> list[Domain]:
        names = filter(None, (example.domain for example in operation.examples))
        return [self.grammar.domain(name) for name in names if self.grammar.has_domain(name)]

    def _with_words(self, rule: Rewrite) -> list[Domain]:
        """A rule about "room" is for a domain that has the word."""
        terms = (term for argument in rule.arguments for term in argument.pattern.walk())
        words = {t.name for t in terms if t.kind == "word" and t.category in ("noun", "verb", "adjective")}
        words |= {g.arguments[-1] for g in rule.guards if g.name in ("is-a", "type") and not g.negated}
        having = {domain: len(words & _words_of(domain)) for domain in (*self.own, *self.usual, *self.domains)}
        return sorted(filter(having.__getitem__, having), key=lambda domain: -having[domain])[:_DOMAINS_BY_WORD]


def _words_of(domain: Domain) -> set[str]:
    slots, intents = domain.slots.values(), domain.intents.values()
    trees = [domain.thing, *(slot.noun for slot in slots)]
    trees += [
        phrase.tree for phrases in (*(s.phrases for s in slots), *(i.phrases for i in intents)) for phrase in phrases
    ]
    nodes = (node for tree in trees for node in tree.walk())
    return {s.type.name for s in slots}.union(*(domain.lexicon.above(node.lemma, node.category) for node in nodes))


def _reaches(tree: SpTree, stage: str) -> bool:
    if stage == "group":
        return not tree.bound and all(act.framed for act in tree.types)
    return not tree.bound or stage in ("unit", "combine")


def _fits(argument: Argument, tree: SpTree) -> bool:
    return admits(argument, tree) and bool(matches(argument, tree))


def _choices(sides: list[list[SpTree]]) -> Iterator[tuple[SpTree, ...]]:
    """Every choice of arguments if they are few, or else a sample. Most rules want two acts of one type."""
    if len(sides) == 1 or len(sides[0]) * len(sides[1]) <= _PAIRS_A_POOL:
        yield from product(*sides)
        return
    random = Random(0)
    alike: dict[object, list[SpTree]] = {}
    for tree in sides[1]:
        alike.setdefault(tree.types, []).append(tree)
    for count, first in enumerate(random.choices(sides[0], k=_PAIRS_A_POOL)):
        yield first, random.choice(alike.get(first.types, sides[1]) if count % 2 else sides[1])


def _fault(rule: Rewrite, fitted: set[int], misses: dict[Refusal, tuple[SpTree, ...]]) -> Fault:
    for index, argument in enumerate(rule.arguments):
        if index not in fitted:
            acts = f" for {', '.join(sorted(argument.acts))}" if argument.acts else ""
            return Fault(
                argument.source, f"the rule never fires ({_ESCAPE}): this fits no tree that the grammar builds{acts}"
            )
    if not misses:
        return Fault(rule.source, f"the rule never fires ({_ESCAPE}): no one domain has trees for both its patterns")
    refusal = max(misses, key=lambda refusal: progress(rule, misses[refusal], refusal))
    nearest = reason(rule, misses[refusal], refusal)
    return Fault(refusal.source, f"the rule never fires ({_ESCAPE}); at the nearest, {nearest}")
