"""A sample of the trees that a grammar builds in a domain, to try rules on."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cache, partial
from itertools import product
from random import Random

from attrs import evolve

from nlgpipe.errors import TurnError
from nlgpipe.grammar.acts import ActType
from nlgpipe.grammar.domain import Domain
from nlgpipe.grammar.layers import Grammar
from nlgpipe.grammar.operations import Argument, Operation, Rewrite
from nlgpipe.planning.sentence.applying import Refusal, admits, apply, matches
from nlgpipe.planning.sentence.elementary import elementary
from nlgpipe.planning.sentence.guards import Discourse, GuardContext
from nlgpipe.planning.sentence.rewriter import Rewriter, RuleIndex
from nlgpipe.planning.sentence.sptree import SpTree
from nlgpipe.tools.authoring.attempts import example_texts, styles_for
from nlgpipe.tools.authoring.faults import Fault
from nlgpipe.tools.authoring.lint.sample_acts import sample_acts, sample_domain, slots_of
from nlgpipe.tools.authoring.mismatch import progress, reason

_MOST_PAIRS = 2000
_DOMAINS_BY_WORD = 2
_IF_IT_CAN = "if it can, an <example> will show it"

_DISCOURSES = (Discourse(), Discourse("0", opening=False))

# How many pairs are drawn, to combine two acts and then to add a third.
_PAIRS = (600, 200)
_SENTENCES = 40


class RuleSearch:
    """`own` are the author's domains, which are searched first, and `domains` are all that there are."""

    def __init__(self, grammar: Grammar, own: Sequence[Domain], domains: Sequence[Domain]) -> None:
        self.grammar, self.own, self.domains = grammar, own, domains
        in_examples = Counter(
            domain for operation in grammar.operations.values() for domain in self._example_domains(operation)
        )
        self.usual = [sample_domain(grammar), *(domain for domain, _ in in_examples.most_common(1))]
        # Each sample takes hundreds of rewrites to build, and every rule searches it.
        self.trees = cache(partial(_TreeSample, grammar))

    def faults(self, operation: Operation, rule: Rewrite) -> Iterator[Fault]:
        if self._fires_on_example(operation, rule):
            return
        fitted: set[int] = set()
        misses: dict[Refusal, tuple[SpTree, ...]] = {}
        for domain, pool in self._pools(operation, rule):
            trees = [tree for tree in pool if _reaches(tree, operation.stage)]
            sides = [[tree for tree in trees if _fits(argument, tree)] for argument in rule.arguments]
            fitted |= {index for index, side in enumerate(sides) if side}
            for plans, discourse in product(_choices(sides), _DISCOURSES[: 1 + (operation.stage == "sentence")]):
                made = apply(operation, rule, GuardContext(plans, domain.lexicon, discourse))
                if not isinstance(made, Refusal):
                    return
                misses.setdefault(made, plans)
        yield _fault(rule, fitted, misses)

    def _pools(self, operation: Operation, rule: Rewrite) -> Iterator[tuple[Domain, list[SpTree]]]:
        """Trees to choose arguments from, the cheapest first: one act's, then those of all acts."""
        wanted = [argument.acts for argument in rule.arguments]
        acts = [a for a in self.grammar.acts.values() if any(not w or w & {a.name, a.family} for w in wanted)]
        domains = dict.fromkeys(
            [*self._domains_with_words(rule), *self.own, *self._example_domains(operation), *self.usual]
        )
        samples = [self.trees(domain, styles) for domain, styles in product(domains, styles_for(operation, rule))]
        shared = [act for act in acts if all(not names or names & {act.name, act.family} for names in wanted)]
        # The acts that open with their best slot are the ones that most rules are about.
        shared.sort(key=lambda act: not act.lead)
        for sample, act in product(samples, shared):
            yield sample.domain, sample.leaves(act)
            yield sample.domain, sample.leaves(act) + sample.derived(act)
        for sample in samples:
            derived = [*sample.derived(*acts), *(tree for act in acts for tree in sample.derived(act))]
            yield sample.domain, [tree for act in acts for tree in sample.leaves(act)] + derived

    def _fires_on_example(self, operation: Operation, rule: Rewrite) -> bool:
        for example in operation.examples:
            # A broken example is for "grammar test" to report.
            with suppress(TurnError):
                if any(example_texts(self.grammar, operation, rule, example)):
                    return True
        return False

    def _example_domains(self, operation: Operation) -> list[Domain]:
        names = filter(None, (example.domain for example in operation.examples))
        return [self.grammar.domain(name) for name in names if self.grammar.has_domain(name)]

    def _domains_with_words(self, rule: Rewrite) -> list[Domain]:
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
    if len(sides) == 1 or len(sides[0]) * len(sides[1]) <= _MOST_PAIRS:
        yield from product(*sides)
        return
    random = Random(0)
    alike: dict[object, list[SpTree]] = {}
    for tree in sides[1]:
        alike.setdefault(tree.types, []).append(tree)
    for count, first in enumerate(random.choices(sides[0], k=_MOST_PAIRS)):
        yield first, random.choice(alike.get(first.types, sides[1]) if count % 2 else sides[1])


def _fault(rule: Rewrite, fitted: set[int], misses: dict[Refusal, tuple[SpTree, ...]]) -> Fault:
    for index, argument in enumerate(rule.arguments):
        if index not in fitted:
            acts = f" for {', '.join(sorted(argument.acts))}" if argument.acts else ""
            return Fault(
                argument.source, f"the rule never fires ({_IF_IT_CAN}): this fits no tree that the grammar builds{acts}"
            )
    if not misses:
        return Fault(rule.source, f"the rule never fires ({_IF_IT_CAN}): no one domain has trees for both its patterns")
    refusal = max(misses, key=lambda refusal: progress(rule, misses[refusal], refusal))
    nearest = reason(rule, misses[refusal], refusal)
    return Fault(refusal.source, f"the rule never fires ({_IF_IT_CAN}); at the nearest, {nearest}")


class _TreeSample:
    """Trees that the grammar builds in one domain: all its `leaves`, and a seeded sample of those `derived`."""

    def __init__(self, grammar: Grammar, domain: Domain, styles: frozenset[str]) -> None:
        # Intents of one purpose differ only in their words.
        intents = {intent.purpose: (name, intent) for name, intent in reversed(list(domain.intents.items()))}
        self.grammar, self.domain, self.styles = grammar, evolve(domain, intents=dict(intents.values())), styles
        self.rewriter = Rewriter(RuleIndex(grammar, styles), domain.lexicon)
        self.leaves, self.derived = cache(self._leaves), cache(self._derived)

    def _leaves(self, group: ActType) -> list[SpTree]:
        """Every elementary sentence of an act."""
        slots = [None, *slots_of(self.domain), *(s for s in slots_of(self.grammar.general) if s.type.numeric)]
        found = sample_acts(
            self.grammar, self.domain, slots, [group], self.styles, classes=["one"] * (group.head == "things")
        )
        return _distinct(tree for act, setting in found for tree in elementary(act, setting, self.grammar).plans)

    def _derived(self, *groups: ActType) -> list[SpTree]:
        """A sample of what the operations of each stage make of these acts."""
        random, leaves = Random(0), [tree for group in groups for tree in self.leaves(group)]

        def drawn(stages: Sequence[str], count: int, *sides: list[SpTree]) -> list[SpTree]:
            kinds = list(map(_by_kind, sides))
            draws = range(count if all(sides) else 0)
            choices = dict.fromkeys(tuple(random.choice(random.choice(side)) for side in kinds) for _ in draws)
            discourses = _DISCOURSES if "sentence" in stages else _DISCOURSES[:1]
            results = (self.rewriter.at(s, plans, d) for plans in choices for s in stages for d in discourses)
            return _distinct(tree for made in results for tree in made)

        trees = drawn(("unit", "combine"), _PAIRS[0], leaves, leaves)
        trees += drawn(("combine",), _PAIRS[1], trees, leaves)
        sentences = [tree for tree in (*leaves, *trees) if not tree.bound]
        sentences += drawn(("sentence",), _SENTENCES, sentences)
        sentences += drawn(("join",), _SENTENCES, sentences, sentences)
        sentences += drawn(("group", "utterance"), _SENTENCES, sentences)
        return _distinct(tree for tree in (*trees, *sentences) if tree.children)


def _by_kind(trees: list[SpTree]) -> list[list[SpTree]]:
    """Each kind is drawn equally often, so that a rare one, such as a denial, is not crowded out."""
    kinds: dict[tuple[str, bool, bool], list[SpTree]] = {}
    for tree in trees:
        has_value = any(node.value is not None for node in tree.dsynts.walk())
        kinds.setdefault((tree.label, tree.dsynts.features.negated, has_value), []).append(tree)
    return list(kinds.values())


def _distinct(trees: Iterable[SpTree]) -> list[SpTree]:
    return list({(tree.dsynts, tree.types, tree.bound): tree for tree in trees}.values())
