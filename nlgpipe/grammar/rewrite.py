"""Matching patterns against trees, and building trees from templates.

`matcher` and `builder` compile a term to a function, which the sentence planner then calls many times.
"""

from collections import Counter
from collections.abc import Callable, Collection, Mapping
from functools import lru_cache
from operator import attrgetter
from typing import Any

from attrs import evolve

from nlgpipe.grammar.notation import Term
from nlgpipe.immutable import immutable
from nlgpipe.lang.dsynts import PLAIN, Category, DSyntS, Edge, Features


@immutable()
class Place:
    """Where `?s{...}` found its pattern: the whole tree, and the children to follow down from its root."""

    tree: DSyntS
    path: tuple[int, ...]

    def filled(self, filler: DSyntS) -> DSyntS:
        return _replace(self.tree, self.path, filler)


Bound = DSyntS | Place | tuple[Edge, ...]
Bindings = dict[str, Bound]
# Each node of a tree that `?s{...}` can find, with the path to it.
Nodes = list[tuple[DSyntS, tuple[int, ...]]]
# From a tree to its matches. The list is empty until a search fills it, and lets patterns share one walk of the tree.
Matcher = Callable[[DSyntS, Nodes], list[Bindings]]
# For a pattern with at most one match: whether a tree matches. It adds the bindings to the dict.
_Fitter = Callable[[DSyntS, dict[Any, Any]], bool]
Builder = Callable[[Mapping[str, Any]], DSyntS]


def _replace(tree: DSyntS, path: tuple[int, ...], filler: DSyntS) -> DSyntS:
    if not path:
        return filler
    edges = list(tree.children)
    relation, child = edges[path[0]]
    edges[path[0]] = (relation, _replace(child, path[1:], filler) if len(path) > 1 else filler)
    return tree.changed(None, tuple(edges))


def match(term: Term, tree: DSyntS) -> list[Bindings]:
    """The bindings of each match of a pattern. `?s{...}` gives the latest, innermost place first."""
    return matcher(term)(tree, [])


def matcher(term: Term) -> Matcher:
    if term.inside:
        return _searcher(term, term.inside)
    ambiguous = _ambiguous_children(term)
    fit = _fitter(term, ambiguous)

    def matches_of(tree: DSyntS, _: Nodes) -> list[Bindings]:
        bindings: dict[Any, Any] = {}
        if not fit(tree, bindings):
            return []
        matches = [bindings]
        for found in [bindings.pop(child) for child in ambiguous] if ambiguous else ():
            matches = joined(matches, found)
        return matches

    return matches_of


def root_fits(term: Term, lemma: str | None, category: Category, features: Features) -> bool:
    """Whether a tree with this root can fit the pattern, if its children do."""
    return (
        term.category in (None, category)
        and (term.kind != "word" or term.name == lemma)
        and all(getattr(features, name) == value for name, value in term.settings)
    )


def _ambiguous_children(parent: Term) -> list[Term]:
    """The children that can fit in several ways, or whose variables must be compared with others."""
    names = Counter(map(_name_of, parent.walk()))
    return [
        child
        for _, child in parent.children or ()
        if child.kind != "rest" and any(t.inside or (_name_of(t) and names[_name_of(t)] > 1) for t in child.walk())
    ]


def _name_of(term: Term) -> str | None:
    return term.name if term.kind in ("variable", "rest") else term.alias


def _searcher(outer: Term, term: Term) -> Matcher:
    name, category = outer.name, term.category
    fit_outer = _fitter(evolve(outer, children=None)) if outer.category or outer.settings else None
    matches_of = matcher(term) if term.inside or _ambiguous_children(term) else None
    fit = _fitter(term)
    needs_children = any(child.kind != "rest" for _, child in term.children or ())

    def search(tree: DSyntS, nodes: Nodes) -> list[Bindings]:
        matches: list[Bindings] = []
        if fit_outer and not fit_outer(tree, {}):
            return matches
        bindings: Bindings = {}
        for node, path in nodes or _gather(tree, (), nodes):
            if (category and category != node.category) or (needs_children and not node.children):
                continue
            if matches_of:
                matches += [bindings | {name: Place(tree, path)} for bindings in matches_of(node, [])]
            elif fit(node, bindings):
                bindings[name] = Place(tree, path)
                matches.append(bindings)
                bindings = {}
        return matches

    return search


def _gather(node: DSyntS, path: tuple[int, ...], found: Nodes) -> Nodes:
    """Adds the nodes of a tree, from right to left and children first."""
    index = len(edges := node.children)
    while index:
        relation, child = edges[index := index - 1]
        # A relative clause is an island: a pattern reaches it only by naming it.
        if relation == "REL":
            continue
        if child.children:
            _gather(child, path + (index,), found)  # noqa: RUF005
        else:
            found.append((child, path + (index,)))  # noqa: RUF005
    found.append((node, path))
    return found


def _fitter(term: Term, ambiguous: Collection[Term] = ()) -> _Fitter:
    """Each named child takes the first edge that fits. The `?rest...` variables share what is left.

    A try that fails may leave bindings behind, but one that then succeeds binds the same variables.
    """
    category, lemma, name = term.category, term.name if term.kind == "word" else None, _name_of(term)
    flags = attrgetter(*(name for name, _ in term.settings)) if term.settings else None
    wanted = term.settings[0][1] if len(term.settings) == 1 else tuple(value for _, value in term.settings)
    is_whole, terms = term.children is None, term.children or ()
    named = [
        (
            relation,
            child.name,
            _collector(child) if child in ambiguous else None if is_plain(child) else _fitter(child),
        )
        for relation, child in terms
        if child.kind != "rest"
    ]
    rests = sorted(
        ((relation, child.name) for relation, child in terms if child.kind == "rest"), key=lambda r: not r[0]
    )

    def fit(tree: DSyntS, bindings: dict[Any, Any]) -> bool:
        if (category and category != tree.category) or (lemma is not None and lemma != tree.lemma):
            return False
        if flags and flags(tree.features) != wanted:
            return False
        left = tree.children
        if is_whole:
            if name:
                bindings[name] = tree
            return lemma is None or not left
        for relation, variable, fit_child in named:
            index = 0
            for label, child in left:
                if label == relation and (not fit_child or fit_child(child, bindings)):
                    break
                index += 1
            else:
                return False
            if not fit_child:
                bindings[variable] = child
            left = left[:index] + left[index + 1 :] if index else left[1:]
        for relation, rest in rests:
            if relation and left:
                taken: tuple[Edge, ...] = ()
                others = taken
                for edge in left:
                    if edge[0] == relation:
                        taken += (edge,)
                    else:
                        others += (edge,)
                bindings[rest], left = taken, others
            else:
                bindings[rest], left = left, ()
        if name and not left:
            bindings[name] = tree.changed(None, ())
        return not left

    return fit


def _collector(term: Term) -> _Fitter:
    """For an ambiguous child: stores the list of all its matches in the bindings, under its term."""
    matches_of = matcher(term)

    def fit(tree: DSyntS, bindings: dict[Any, Any]) -> bool:
        bindings[term] = matches_of(tree, [])
        return bool(bindings[term])

    return fit


def is_plain(term: Term) -> bool:
    """Whether it is a bare `?x`, which matches any tree."""
    return term.kind == "variable" and not (term.category or term.settings or term.inside) and term.children is None


def joined(firsts: list[Bindings], seconds: list[Bindings]) -> list[Bindings]:
    """The union of each pair of bindings that agree on the variables they share."""
    matches = []
    for first in firsts:
        for second in seconds:
            for name in first:
                if name in second and first[name] != second[name]:
                    break
            else:
                matches.append(second | first)
    return matches


def build(term: Term, bindings: Mapping[str, Bound]) -> DSyntS:
    """The tree that a template describes. Features and children are added to those a variable already has."""
    return builder(term)(bindings)


@lru_cache(maxsize=4096)
def builder(term: Term) -> Builder:
    name, settings = term.name, dict(term.settings)
    word = None
    if term.kind == "word" and term.category:
        word, settings = DSyntS(name, term.category, PLAIN._replace(**settings), source=term.source), {}
    elif not (settings or term.children or term.inside):
        return lambda bindings: bound.tree if type(bound := bindings[name]) is Place else bound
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
        if not (word or settings or children):
            return node
        edges = node.children
        for relation, rest, make_child in children:
            if make_child:
                edges += ((relation, make_child(bindings)),)
            else:
                moved = [(relation, tree) for _, tree in bindings[rest]] if relation else bindings[rest]
                # Two phrases about "a virtual machine" both bring its adjective.
                edges += tuple([edge for edge in moved if edge[1].category != "adjective" or edge not in edges])
        return node.changed(node.features._replace(**settings) if settings else None, edges)

    return make
