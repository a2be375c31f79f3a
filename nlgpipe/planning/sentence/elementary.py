"""The elementary sentences of one act: its forms, built from its domain's parts."""

from collections.abc import Iterable, Iterator
from itertools import islice, product

from attrs import evolve, frozen

from nlgpipe.grammar.acts import Form, Variant
from nlgpipe.grammar.layers import Grammar
from nlgpipe.grammar.rewrite import build
from nlgpipe.lang.dsynts import DSyntS
from nlgpipe.planning.sentence.parts import ActContext, Option, Parts
from nlgpipe.planning.sentence.sptree import SpTree
from nlgpipe.planning.text.shape import ActShape

_UNLESS_STATED = frozenset(("literal", "polar", "bare"))
_MOST_WAYS = 64
# How much more often a variant is sampled for each style that was asked for and that it serves.
STYLE_BOOST = 4


@frozen
class Leaves:
    """The sp-tree leaves that can say one act. `fallback_only` is true if only a fallback form could say it."""

    plans: tuple[SpTree, ...]
    fallback_only: bool


def elementary(act: ActShape, context: ActContext, grammar: Grammar) -> Leaves:
    """A leaf for each way to say the act: inform(price=X) gives "it costs X", "the price is X" and so on."""
    ways = FormExpander(Parts(act, context), grammar).ways(act.type.forms, whole=True)
    types, entities = frozenset([context.group]), frozenset([act.entity])
    plans = tuple(
        SpTree(
            form.name,
            tree if tree.says else evolve(tree, act=context.number),
            types,
            entities,
            act=act,
            weight=variant.weight * STYLE_BOOST ** len(variant.styles & context.styles),
            prior=variant.prior,
            styles=variant.styles,
            bound=form.bound,
            source=form.source,
        )
        for form, tree, variant in ways
    )
    return Leaves(plans, all(form.fallback for form, _, _ in ways))


def renumbered(leaves: Leaves, act: ActShape, number: int) -> Leaves:
    """Leaves that were built for act 0 with values 0, 1, …, given the numbers that the act has in its turn."""
    copies: dict[int, DSyntS] = {}
    plans = []
    for p in leaves.plans:
        tree = _renumbered(p.dsynts, act, number, copies)
        plans.append(
            SpTree(p.label, tree, p.types, p.entities, (), act, p.weight, p.prior, p.styles, p.bound, p.source)
        )
    return Leaves(tuple(plans), leaves.fallback_only)


def _renumbered(node: DSyntS, act: ActShape, number: int, copies: dict[int, DSyntS]) -> DSyntS:
    """A subtree that has no number is not copied, and one that several forms share is copied once."""
    if known := copies.get(id(node)):
        return known
    edges, changed = [], node.act is not None or node.value is not None
    for relation, child in node.children:
        edges.append((relation, new := _renumbered(child, act, number, copies)))
        changed = changed or new is not child
    copy = node
    if changed:
        value = None if node.value is None else act.values[node.value].number
        mark = None if node.act is None else number
        copy = DSyntS(
            node.lemma, node.category, node.features, tuple(edges), value, node.kind, node.referent, mark, node.source
        )
    copies[id(node)] = copy
    return copy


class FormExpander:
    """Fills the `$parts` and macros of forms in every way that one act allows. `whole` is false inside a macro."""

    def __init__(self, parts: Parts, grammar: Grammar) -> None:
        self.parts, self.grammar = parts, grammar
        self.options: dict[str, list[Option]] = {}

    def ways(self, forms: Iterable[Form], *, whole: bool = False) -> list[tuple[Form, DSyntS, Variant]]:
        """All that the forms make. The first fallback that makes anything serves if no ordinary form does."""
        suitable = [form for form in forms if self.suits(form, whole)]
        ways = [way for form in suitable if not form.fallback for way in self.built(form, whole)]
        if not any(not (form.bound or variant.styles) for form, _, variant in ways):
            fallbacks = (list(self.built(form, whole)) for form in suitable if form.fallback)
            ways += next(filter(None, fallbacks), [])
        return ways

    def suits(self, form: Form, whole: bool) -> bool:
        parts, slot = self.parts, self.parts.act.slot
        return (
            not parts.states.isdisjoint(form.values or (_UNLESS_STATED if whole else parts.states))
            and (not form.types or bool(slot and slot.type.name in form.types))
            and form.not_beside not in parts.context.types
            and (not form.positions or parts.context.position in form.positions)
            and (not form.intents or parts.purpose in form.intents)
            and form.variant.suits(parts.context.styles)
        )

    def built(self, form: Form, whole: bool) -> Iterator[tuple[Form, DSyntS, Variant]]:
        names, lexicon = form.parts, self.parts.domain.lexicon
        for name in names:
            if not self.option(name):
                return
        choices = list(islice(product(*map(self.options.__getitem__, names)), _MOST_WAYS))
        for choice in choices:
            parts = {name: part for name, (part, _) in zip(names, choice, strict=True)}
            for name, (part, features) in form.inflected.items():
                if not (inflected := lexicon.language.with_features(parts[part], features, lexicon)):
                    break
                parts[name] = inflected
            if not parts.keys() >= form.inflected.keys():
                continue
            tree = build(form.body, parts)
            variant = sum([variant for _, variant in choice], form.variant)
            if not whole or self.says_its_act(tree):
                tree = self.parts.with_topic(self.parts.in_tense(tree)) if whole and not form.bound else tree
                # A form is as likely as its weight says, however many ways there are to build it.
                yield form, tree, Variant(variant.weight / len(choices), variant.prior, variant.styles, variant.avoid)

    def option(self, name: str) -> list[Option]:
        if name not in self.options:
            macro = self.grammar.macros.get(name)
            self.options[name] = [way[1:] for way in self.ways(macro)] if macro is not None else self.parts.get(name)
        return self.options[name]

    def says_its_act(self, tree: DSyntS) -> bool:
        values = [node.value for node in tree.walk() if node.value is not None]
        return len(values) == len(set(values)) and (bool(tree.says) or not self.parts.act.slot)
