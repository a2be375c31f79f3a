"""Rules that never fire, found by trying them on what the grammar builds."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cache
from itertools import product
from random import Random

from nlgpipe.authoring.attempts import attempts, styles_for
from nlgpipe.authoring.faults import Fault
from nlgpipe.authoring.probes import probes, slots_of, specimen, value_choices
from nlgpipe.authoring.refusals import progress, reason
from nlgpipe.errors import TurnError
from nlgpipe.grammar.acts import ActType
from nlgpipe.grammar.domain import Domain
from nlgpipe.grammar.layers import Grammar
from nlgpipe.grammar.operations import Argument, Operation, Rewrite
from nlgpipe.sentenceplan.applying import Refusal, admits, apply, matches
from nlgpipe.sentenceplan.elementary import elementary
from nlgpipe.sentenceplan.guards import Discourse, Scene
from nlgpipe.sentenceplan.planner import SentencePlanner
from nlgpipe.sentenceplan.sptree import SpTree
from nlgpipe.textplan.planner import plan_text
from nlgpipe.textplan.shape import ActShape, Shape

_PAIRS_A_POOL = 4000
_TURNS_A_DOMAIN = 80
_DOMAINS_BY_WORD = 2
_DISCOURSES = (Discourse(), Discourse("0", opening=False))
_ESCAPE = "if it can, an <example> will show it"


class RuleSearch:
    """`own` are the author's domains, which are searched first, and `domains` are all that there are."""

    def __init__(self, grammar: Grammar, own: Sequence[Domain], domains: Sequence[Domain]) -> None:
        self.grammar, self.domains = grammar, domains
        shown = (e.domain for operation in grammar.operations.values() for e in operation.examples if e.domain)
        self.usual = [*own, *(grammar.domain(name) for name in shown if grammar.has_domain(name)), specimen(grammar)]
        self.leaves, self.combined = cache(self._leaves), cache(self._combined)

    def faults(self, operation: Operation, rule: Rewrite) -> Iterator[Fault]:
        if self._shown(operation, rule):
            return
        fitted: set[int] = set()
        misses: dict[Refusal, tuple[SpTree, ...]] = {}
        for domain, pool in self._pools(operation, rule):
            trees = [tree for tree in pool if _reaches(tree, operation.stage)]
            sides = [[tree for tree in trees if _fits(argument, tree)] for argument in rule.arguments]
            fitted |= {index for index, side in enumerate(sides) if side}
            for plans, discourse in product(_choices(sides), _DISCOURSES[: 1 + (operation.stage == "sentence")]):
                made = apply(operation, rule, Scene(plans, domain.lexicon, discourse))
                if not isinstance(made, Refusal):
                    return
                misses.setdefault(made, plans)
        yield _fault(rule, fitted, misses)

    def _pools(self, operation: Operation, rule: Rewrite) -> Iterator[tuple[Domain, list[SpTree]]]:
        """Trees to choose arguments from, the cheapest first: one act's sentences, then all that a domain builds."""
        wanted = [argument.acts for argument in rule.arguments]
        acts = [a for a in self.grammar.acts.values() if any(not w or w & {a.name, a.family} for w in wanted)]
        domains = dict.fromkeys([*self._with_words(rule), *self.usual])
        for domain, styles in product(domains, styles_for(operation, rule)):
            for act in acts:
                if all(not names or names & {act.name, act.family} for names in wanted):
                    yield domain, self.leaves(domain, styles, act)
        for domain, styles in product(domains, styles_for(operation, rule)):
            leaves = [tree for act in acts for tree in self.leaves(domain, styles, act)]
            yield domain, leaves + self.combined(domain, styles)

    def _shown(self, operation: Operation, rule: Rewrite) -> bool:
        for example in operation.examples:
            # A broken example is for "grammar test" to report.
            with suppress(TurnError):
                tried = attempts(self.grammar, operation, rule, example.acts, example.domain, example.intent)
                if any(attempt.made for attempt in tried):
                    return True
        return False

    def _with_words(self, rule: Rewrite) -> list[Domain]:
        """A rule about "room" is for a domain that has the word."""
        terms = (term for argument in rule.arguments for term in argument.pattern.walk())
        words = {t.name for t in terms if t.kind == "word" and t.category in ("noun", "verb", "adjective")}
        words |= {guard.arguments[-1] for guard in rule.guards if guard.name in ("is-a", "type")}
        having = {domain: len(words & _words_of(domain)) for domain in (*self.usual, *self.domains)}
        return sorted(filter(having.__getitem__, having), key=lambda domain: -having[domain])[:_DOMAINS_BY_WORD]

    def _leaves(self, domain: Domain, styles: frozenset[str], group: ActType) -> list[SpTree]:
        found = probes(self.grammar, domain, [None, *slots_of(domain)], [group], styles)
        return _distinct(tree for act, setting in found for tree in elementary(act, setting, self.grammar).plans)

    def _combined(self, domain: Domain, styles: frozenset[str]) -> list[SpTree]:
        """What the operations make in some random turns."""
        random, planner, slots = Random(0), SentencePlanner(self.grammar), slots_of(domain)
        types = [act for act in self.grammar.acts.values() if act.lead or act.asks or act.implied_by]
        found: list[SpTree] = []
        for _ in range(_TURNS_A_DOMAIN if slots else 0):
            intent, act = random.choice([None, *domain.intents.values()]), random.choice(types)
            acts = []
            for number, slot in enumerate(random.sample(slots, min(4, len(slots)))):
                values = random.choice(value_choices(slot, number)[: 2 if slot.type.name == "boolean" else 1])
                acts.append(ActShape(act, slot, () if act.asks else values, domain, intent, 0))
                act = act if random.random() < 0.8 else random.choice(types)
            with suppress(TurnError):
                plans = planner.plans(plan_text(Shape(tuple(acts)), self.grammar), styles=styles)
                found += (node for plan in plans for node in plan.tree.walk() if node.children)
        return _distinct(found)


def _distinct(trees: Iterable[SpTree]) -> list[SpTree]:
    return list({(tree.dsynts, tree.types, tree.bound): tree for tree in trees}.values())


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
            return Fault(argument.source, f"the rule can never fire: this fits no tree that the grammar builds{acts}")
    if not misses:
        return Fault(rule.source, "the rule can never fire: no one domain has trees for both its patterns")
    refusal = max(misses, key=lambda refusal: progress(rule, misses[refusal], refusal))
    nearest = reason(rule, misses[refusal], refusal)
    return Fault(refusal.source, f"the rule never fires ({_ESCAPE}); at the nearest, {nearest}")
