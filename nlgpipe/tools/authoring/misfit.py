"""Why a tree does not fit a pattern, in words."""

from attrs import frozen

from nlgpipe.grammar.notation import FLAGS, Term, format_tree
from nlgpipe.grammar.rewrite import match
from nlgpipe.lang.dsynts import DSyntS

_RELATIONS = {
    "I": "subject",
    "II": "object",
    "III": "indirect object",
    "ATTR": "modifier",
    "DET": "determiner",
    "POSS": "possessor",
    "REL": "relative clause",
    "APPEND": "appendage",
    "COORD": "conjunct",
    "FRONT": "fronted phrase",
    "COLON": "phrase after a colon",
}
_FLAG_OF = {setting: name for name, setting in FLAGS.items()}


@frozen
class Misfit:
    """`progress` counts what did fit, so that the nearest miss can be shown."""

    progress: int
    reason: str


def misfit(pattern: Term, tree: DSyntS) -> Misfit:
    """The first thing that keeps a tree from a pattern which it does not match."""
    word = _named(tree)
    if pattern.category and pattern.category != tree.category:
        found = "a value" if tree.category == "value" else f"{_a(tree.category)}, {word}"
        return Misfit(0, f"the pattern wants {_a(pattern.category)} where the tree has {found}")
    if pattern.kind == "word" and pattern.name != tree.lemma:
        return Misfit(1, f'the pattern wants "{pattern.name}" where the tree has {word}')
    for name, wanted in pattern.settings:
        if (actual := getattr(tree.features, name)) != wanted:
            state = f"is [{_FLAG_OF[name, actual]}]" if (name, actual) in _FLAG_OF else "is not so marked"
            return Misfit(2, f"the pattern wants [{_FLAG_OF[name, wanted]}], and {word} {state}")
    if pattern.inside:
        return _misfit_inside(pattern.inside, tree)
    if pattern.children is None:
        return Misfit(3, f"{word} has dependents, and the pattern wants the word alone")
    return _misfit_below(pattern, tree)


def _misfit_inside(pattern: Term, tree: DSyntS) -> Misfit:
    if any(match(pattern, node) for node in tree.walk()):
        return Misfit(9, "the phrase that fits is in a relative clause, which a pattern reaches only by naming REL")
    nearest = max((misfit(pattern, node) for node in tree.walk()), key=lambda found: found.progress)
    if not nearest.progress:
        return Misfit(0, f"the tree has no {pattern.category}")
    return Misfit(nearest.progress, f"no phrase in it fits; at the nearest, {nearest.reason}")


def _misfit_below(pattern: Term, tree: DSyntS) -> Misfit:
    left, progress, word = list(tree.children), 3, _named(tree)
    children = pattern.children or ()
    for relation, child in ((relation, child) for relation, child in children if child.kind != "rest"):
        if not (edges := [edge for edge in left if edge[0] == relation]):
            another = "further " * any(label == relation for label, _ in tree.children)
            return Misfit(progress, f"{word} has no {another}{_role(relation)}")
        if not (fitting := [edge for edge in edges if match(child, edge[1])]):
            nearest = max((misfit(child, node) for _, node in edges), key=lambda found: found.progress)
            return Misfit(progress + 1 + nearest.progress, f"in the {_role(relation)} of {word}, {nearest.reason}")
        left.remove(fitting[0])
        progress += 4
    rests = {relation for relation, child in children if child.kind == "rest"}
    for relation, node in left:
        if not rests & {None, relation}:
            return Misfit(progress, f"the pattern has no place for the {_role(relation)} {format_tree(node)}")
    return Misfit(progress, "a variable that the pattern has twice would stand for different words")


def _named(node: DSyntS) -> str:
    return "the value" if node.value is not None else f'"{node.lemma}"'


def _role(relation: str | None) -> str:
    return f"{_RELATIONS.get(relation or '', 'dependent')} ({relation})"


def _a(category: str) -> str:
    noun = {"text": "sequence of sentences", "canned": "fixed phrase"}.get(category, category)
    return f"{'an' if noun[0] in 'aeiou' else 'a'} {noun}"
