"""A stock of the trees that a grammar builds in a domain, to try rules on."""

from collections.abc import Iterable, Sequence
from functools import cache
from random import Random

from attrs import evolve

from nlgpipe.grammar.acts import ActType
from nlgpipe.grammar.domain import Domain
from nlgpipe.grammar.layers import Grammar
from nlgpipe.planning.sentence.elementary import elementary
from nlgpipe.planning.sentence.guards import Discourse
from nlgpipe.planning.sentence.rewriter import Rewriter
from nlgpipe.planning.sentence.sptree import SpTree
from nlgpipe.tools.authoring.probes import probes, slots_of

DISCOURSES = (Discourse(), Discourse("0", opening=False))

# How many pairs are drawn, to combine two acts and then to add a third.
_PAIRS = (600, 200)
_SENTENCES = 40


class Stock:
    def __init__(self, grammar: Grammar, domain: Domain, styles: frozenset[str]) -> None:
        # Intents of one purpose differ only in their words.
        intents = {intent.purpose: (name, intent) for name, intent in reversed(list(domain.intents.items()))}
        self.grammar, self.domain, self.styles = grammar, evolve(domain, intents=dict(intents.values())), styles
        self.rewriter = Rewriter(grammar, domain.lexicon, styles)
        self.leaves, self.derived = cache(self._leaves), cache(self._derived)

    def _leaves(self, group: ActType) -> list[SpTree]:
        """Every elementary sentence of an act."""
        slots = [None, *slots_of(self.domain), *(s for s in slots_of(self.grammar.general) if s.type.numeric)]
        found = probes(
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
            discourses = DISCOURSES if "sentence" in stages else DISCOURSES[:1]
            moves = (self.rewriter.at(s, plans, d) for plans in choices for s in stages for d in discourses)
            return _distinct(tree for made in moves for _, tree in made)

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
