"""The conditions that an operation's `<when>` and `<unless>` can name."""

from collections.abc import Callable, Iterator
from typing import cast

from attrs import evolve, frozen

from nlgpipe.dsynts.notation import FLAGS
from nlgpipe.dsynts.rewrite import Bindings, Place
from nlgpipe.dsynts.tree import DSyntS
from nlgpipe.english.lexicon import Lexicon
from nlgpipe.english.syntax import find_wh, is_wh, precedes_noun
from nlgpipe.grammar.operations import GUARDS, Guard
from nlgpipe.sentenceplan.parts import MENTION
from nlgpipe.sentenceplan.sptree import SpTree


@frozen
class Discourse:
    """Where a sentence stands: the referent that the one before left in focus, and whether it opens the turn."""

    given: str | None = None
    opening: bool = True


@frozen
class Scene:
    plans: tuple[SpTree, ...]
    lexicon: Lexicon
    discourse: Discourse


def passing(guard: Guard, bindings: Bindings, scene: Scene) -> list[Bindings]:
    """The bindings, once for each way in which the guard holds, with any variable that it binds."""
    roles = GUARDS[guard.name]
    arguments = [
        _tree(bindings[name]) if role == "?bound" else name
        for name, role in zip(guard.arguments, roles, strict=True)
        if role != "?new"
    ]
    if guard.name in _MAKERS:
        return [bindings | {guard.arguments[-1]: made} for made in _MAKERS[guard.name](scene, *arguments)]
    return [bindings] if _TESTS[guard.name](scene, *arguments) != guard.negated else []


def _tree(bound: object) -> DSyntS:
    return bound.tree if isinstance(bound, Place) else cast(DSyntS, bound)


def _corefer(_: Scene, first: DSyntS, second: DSyntS) -> bool:
    return first.referent == second.referent if first.referent or second.referent else first == second


def _same_subject(scene: Scene) -> bool:
    first, second = (scene.plans[index].dsynts.child("I") for index in (0, -1))
    return bool(first and second and _corefer(scene, first, second))


def _has(_: Scene, tree: DSyntS, name: str) -> bool:
    if name in FLAGS:
        return bool(getattr(tree.features, FLAGS[name][0]) == FLAGS[name][1])
    return any(relation == name for relation, _ in tree.children)


def _described(scene: Scene, name: DSyntS) -> bool:
    nodes = scene.plans[0].dsynts.walk()
    return any(node.category == "noun" and node.referent == name.referent and node.kind != MENTION for node in nodes)


def _acts_in(tree: DSyntS) -> int:
    return len({node.act for node in tree.walk()} - {None})


def _common_verbs(scene: Scene, first: DSyntS, second: DSyntS) -> Iterator[DSyntS]:
    above_second = scene.lexicon.above(second.lemma, "verb")
    for lemma in scene.lexicon.above(first.lemma, "verb") if first.lemma != second.lemma else ():
        if lemma in above_second and (entry := scene.lexicon.entry(lemma, "verb")):
            yield evolve(first, lemma=lemma, source=entry.source)


def _reworded(_: Scene, old: DSyntS, new: DSyntS) -> Iterator[DSyntS]:
    yield new.changed(old.features, old.children + new.children)


_TESTS: dict[str, Callable[..., bool]] = {
    "same-act": lambda scene: scene.plans[0].types == scene.plans[-1].types,
    "same-subject": _same_subject,
    "same-thing": lambda scene: _same_subject(scene) and bool(scene.plans[-1].dsynts.all("I")[0].referent),
    "unstyled": lambda scene: not scene.plans[0].styles,
    "opening": lambda scene: scene.discourse.opening,
    "corefer": _corefer,
    "same-word": lambda _, first, second: first.lemma == second.lemma,
    "is-a": lambda scene, tree, name: name in scene.lexicon.above(tree.lemma, tree.category),
    "type": lambda _, tree, name: tree.kind == name,
    "has": _has,
    "at-most": lambda _, tree, count: _acts_in(tree) <= int(count),
    "wh": lambda _, tree: is_wh(tree) or find_wh(tree) is not None,
    "value": lambda _, tree: tree.value is not None,
    "given": lambda scene, tree: tree.referent is not None and tree.referent == scene.discourse.given,
    "refers": lambda _, tree: tree.referent is not None,
    "marked": lambda _, tree: tree.act is not None,
    "described": _described,
    "follows-noun": lambda _, tree: not precedes_noun(tree),
    "says": lambda _, tree, word: any(node.lemma == word.lemma for node in tree.walk()),
    "contrasts": lambda _, first, second: first.features.negated != second.features.negated,
}
_MAKERS: dict[str, Callable[..., Iterator[DSyntS]]] = {"common-verb": _common_verbs, "reword": _reworded}
