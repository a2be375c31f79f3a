"""Matching patterns against trees, and building trees from templates.

A term is turned into a function once, so that nothing about it is looked up again while plans are made.
"""

from collections.abc import Callable, Mapping
from functools import lru_cache
from operator import attrgetter
from typing import Any

from nlgpipe.dsynts.notation import Term, with_settings
from nlgpipe.dsynts.tree import PLAIN, DSyntS, Edge
from nlgpipe.immutable import immutable

_TERMS_KEPT = 4096


@immutable()
class Place:
    """Where `?s{...}` found its pattern: the whole tree, and the children to follow down from its root."""

    tree: DSyntS
    path: tuple[int, ...]

    def filled(self, filler: DSyntS) -> DSyntS:
        return _replace(self.tree, self.path, filler)


Bound = DSyntS | Place | tuple[Edge, ...]
Bindings = dict[str, Bound]
Matcher = Callable[[DSyntS], list[Bindings]]
Builder = Callable[[Mapping[str, Any]], DSyntS]


def _replace(tree: DSyntS, path: tuple[int, ...], filler: DSyntS) -> DSyntS:
    if not path:
        return filler
    edges = list(tree.children)
    relation, child = edges[path[0]]
    edges[path[0]] = (relation, _replace(child, path[1:], filler))
    return tree.changed(None, tuple(edges))


def match(term: Term, tree: DSyntS) -> list[Bindings]:
    """Every way in which a tree fits a pattern. `?s{...}` gives the latest, innermost place first."""
    return matcher(term)(tree)


@lru_cache(_TERMS_KEPT)
def matcher(term: Term) -> Matcher:
    category, lemma = term.category, term.name if term.kind == "word" else None
    flags = attrgetter(*(name for name, _ in term.settings)) if term.settings else None
    wanted = term.settings[0][1] if len(term.settings) == 1 else tuple(value for _, value in term.settings)
    name = term.name if term.kind == "variable" else term.alias
    below = _inside(term.name, term.inside) if term.inside else None if term.children is None else _children(term, name)

    def fit(tree: DSyntS) -> list[Bindings]:
        if (category and category != tree.category) or (lemma is not None and lemma != tree.lemma):
            return []
        if flags and flags(tree.features) != wanted:
            return []
        if below:
            return below(tree)
        return [] if lemma is not None and tree.children else [{name: tree} if name else {}]

    return fit


def _inside(name: str, term: Term) -> Matcher:
    fit, category = matcher(term), term.category

    def search(root: DSyntS, node: DSyntS, path: tuple[int, ...], ways: list[Bindings]) -> list[Bindings]:
        index = len(node.children)
        for relation, child in node.children[::-1]:
            index -= 1
            # A relative clause is an island: a pattern reaches it only by naming it.
            if relation != "REL" and (child.children or not category or child.category == category):
                search(root, child, (*path, index), ways)
        if not category or node.category == category:
            for way in fit(node):
                way[name] = Place(root, path)
                ways.append(way)
        return ways

    return lambda tree: search(tree, tree, (), [])


def _children(parent: Term, name: str | None) -> Matcher:
    """Each named child takes the first edge that fits. The `?rest...` variables share what is left."""
    terms = parent.children or ()
    named = [(relation, matcher(term)) for relation, term in terms if term.kind != "rest"]
    rests = sorted(((relation, term.name) for relation, term in terms if term.kind == "rest"), key=lambda r: not r[0])

    def fit(tree: DSyntS) -> list[Bindings]:
        left = tree.children
        ways: list[Bindings] | None = None
        for relation, fit_child in named:
            for index, (label, child) in enumerate(left):
                if label == relation and (found := fit_child(child)):
                    ways = found if ways is None else joined(ways, found)
                    left = left[:index] + left[index + 1 :]
                    break
            else:
                return []
        shares: Bindings = {}
        for relation, rest in rests:
            if relation and left:
                taken: tuple[Edge, ...] = ()
                others = taken
                for edge in left:
                    if edge[0] == relation:
                        taken += (edge,)
                    else:
                        others += (edge,)
                shares[rest], left = taken, others
            else:
                shares[rest], left = left, ()
        if left:
            return []
        if ways is None:
            ways = [{}]
        for way in ways:
            way |= shares
        return joined([{name: tree.changed(None, ()) if tree.children else tree}], ways) if name else ways

    return fit


def joined(firsts: list[Bindings], seconds: list[Bindings]) -> list[Bindings]:
    """Both sets of bindings, for each pair in which the variables that they share stand for the same words."""
    ways = []
    for first in firsts:
        for second in seconds:
            for name in second:
                if name in first and first[name] != second[name]:
                    break
            else:
                ways.append(second | first)
    return ways


def build(term: Term, bindings: Mapping[str, Bound]) -> DSyntS:
    """The tree that a template describes. Features and children are added to those a variable already has."""
    return builder(term)(bindings)


@lru_cache(_TERMS_KEPT)
def builder(term: Term) -> Builder:
    name, settings = term.name, term.settings
    word = DSyntS(name, term.category, PLAIN, source=term.source) if term.kind == "word" and term.category else None
    inside = builder(term.inside) if term.inside else None
    children: list[tuple[Any, str, Builder | None]] = [
        (relation, child.name, None if child.kind == "rest" else builder(child))
        for relation, child in term.children or ()
    ]

    def make(bindings: Mapping[str, Any]) -> DSyntS:
        # A word is a new node each time, since the realizer tells nodes apart by their identity.
        bound = word or bindings[name]
        if type(bound) is Place:
            bound = bound.filled(inside(bindings)) if inside else bound.tree
        node: DSyntS = bound
        if not (settings or children or word):
            return node
        edges = node.children
        for relation, rest, make_child in children:
            if make_child:
                edges += ((relation, make_child(bindings)),)
            else:
                edges += tuple([(relation, tree) for _, tree in bindings[rest]]) if relation else bindings[rest]
        return node.changed(with_settings(node.features, settings) if settings else None, edges)

    return make
