"""Matching patterns against trees, and building trees from templates.

A term is turned into a function once, so that nothing about it is looked up again while plans are made.
"""

from collections.abc import Callable, Mapping
from functools import lru_cache
from operator import attrgetter
from typing import Any

from nlgpipe.dsynts.notation import Term, with_settings
from nlgpipe.dsynts.tree import PLAIN, Category, DSyntS, Edge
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
_Places = list[tuple[DSyntS, tuple[int, ...]]]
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

    def search(tree: DSyntS) -> list[Bindings]:
        ways = []
        for node, path in _places(tree, category, (), []):
            for way in fit(node):
                way[name] = Place(tree, path)
                ways.append(way)
        return ways

    return search


def _places(node: DSyntS, category: Category | None, path: tuple[int, ...], found: _Places) -> _Places:
    index = len(node.children)
    for relation, child in node.children[::-1]:
        index -= 1
        # A relative clause is an island: a pattern reaches it only by naming it.
        if relation == "REL":
            continue
        if child.children:
            _places(child, category, (*path, index), found)
        elif not category or child.category == category:
            found.append((child, (*path, index)))
    if not category or node.category == category:
        found.append((node, path))
    return found


def _children(parent: Term, name: str | None) -> Matcher:
    """Each named child takes the first edge that fits. The `?rest...` variables share what is left."""
    terms = parent.children or ()
    named = [(relation, matcher(term)) for relation, term in terms if term.kind != "rest"]
    # Where no variable comes twice, there is nothing to compare.
    names = [term.alias or term.name for term in parent.walk() if term.alias or term.kind in ("variable", "rest")]
    join = _product if len(names) == len(set(names)) else joined
    rests = sorted(((relation, term.name) for relation, term in terms if term.kind == "rest"), key=lambda r: not r[0])

    def fit(tree: DSyntS) -> list[Bindings]:
        left = tree.children
        ways: list[Bindings] | None = None
        for relation, fit_child in named:
            for index, (label, child) in enumerate(left):
                if label == relation and (found := fit_child(child)):
                    ways = found if ways is None else join(ways, found)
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
        if name and join is _product:
            shares[name] = tree.changed(None, ())
        for way in ways:
            way |= shares
        return joined([{name: tree.changed(None, ())}], ways) if name and join is joined else ways

    return fit


def _product(firsts: list[Bindings], seconds: list[Bindings]) -> list[Bindings]:
    return [second | first for first in firsts for second in seconds]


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
