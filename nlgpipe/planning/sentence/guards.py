"""The conditions that an operation's `<when>` and `<unless>` can name."""

from collections.abc import Callable, Iterator
from operator import itemgetter
from typing import Any, NamedTuple

from attrs import evolve

from nlgpipe.grammar.notation import FLAGS
from nlgpipe.grammar.operations import GUARDS, Guard, Rewrite
from nlgpipe.grammar.rewrite import Bindings, Place
from nlgpipe.immutable import immutable
from nlgpipe.lang.dsynts import DSyntS
from nlgpipe.lang.lexicon import PERSON, Lexicon
from nlgpipe.planning.sentence.parts import MATCHES, MENTION, NAMED, ORDINAL
from nlgpipe.planning.sentence.sptree import SpTree
from nlgpipe.planning.text.shape import ValueShape

Filter = Callable[["GuardContext", Bindings], list[Bindings]]
Test = Callable[["GuardContext", Bindings], bool]

# Guards that read the first plan itself, and guards that read both plans or the discourse.
_OF_FIRST_PLAN = ("bound", "embeddable", "of-record")
# "described" reads only the first plan. It is listed here because it is slow, so that it is tested last.
_OF_CONTEXT = ("same-act", "repeats", "opening", "given", "described", "less", "equal")


class Discourse(NamedTuple):
    """Where a sentence stands: the referent that the one before left in focus, and whether it opens the turn."""

    given: str | None = None
    opening: bool = True


TURN_START = Discourse()


@immutable()
class GuardContext:
    """What a guard can see besides the variables of its rule. `plans` are the rule's one or two arguments."""

    plans: tuple[SpTree, ...]
    lexicon: Lexicon
    discourse: Discourse


def discourse_after(sentence: SpTree) -> Discourse:
    return Discourse(_focus(sentence), False)


def _focus(sentence: SpTree) -> str | None:
    """What a pronoun in the next sentence would be taken to mean: the one thing that this one speaks of."""
    nodes = [node for node in sentence.dsynts.walk() if node.referent]
    if not nodes:
        return None
    mentions = [node for node in nodes if not (node.referent or "").endswith(MATCHES)]
    referents = {node.referent for node in mentions}
    # Once a flight is spoken of as "3 tickets", there is no word for "it" to pick up.
    is_counted = any(node.child("DET") for node in mentions)
    # After "10 doctors, including Lee", "they" would be the ten.
    is_one_of_many = any(n.kind == PERSON for n in mentions) and any(n.features.number == "plural" for n in nodes)
    return referents.pop() if len(referents) == 1 and not (is_counted or is_one_of_many) else None


def filter_for(guard: Guard, rule: Rewrite) -> Filter:
    """A function from bindings to those that pass the guard: none, the same, or some with its ?new variable added."""
    if make := _MAKERS.get(guard.name):
        new, (one, two) = guard.arguments[-1], _readers(guard, rule)
        return lambda context, way: [way | {new: made} for made in make(context, one(way), two(way))]
    holds = test_for(guard, rule)
    return lambda context, way: [way] if holds(context, way) else []


def filtered(keep: Filter, context: GuardContext, ways: list[Bindings]) -> list[Bindings]:
    return [kept for way in ways for kept in keep(context, way)]


def test_for(guard: Guard, rule: Rewrite) -> Test:
    """A function that says whether bindings pass the guard, which must not be one that binds a ?new variable."""
    test, negated, readers = _TESTS[guard.name], guard.negated, _readers(guard, rule)
    if not readers:
        return lambda context, _: test(context) != negated
    one, two = readers[0], readers[-1]
    if len(readers) == 1:
        return lambda context, way: test(context, one(way)) != negated
    return lambda context, way: test(context, one(way), two(way)) != negated


def binds(guard: Guard) -> bool:
    return guard.name in _MAKERS


def argument_of(guard: Guard, rule: Rewrite) -> int | None:
    """0 or 1 if the guard reads only the rule's first or only its second argument, else None."""
    if guard.name in _OF_CONTEXT or guard.name in _MAKERS:
        return None
    needed = {name for name, role in zip(guard.arguments, GUARDS[guard.name], strict=True) if role[0] == "?"}
    first = rule.arguments[0].pattern.variables() | {"first"}
    if needed <= first - {"second"}:
        return 0
    second = rule.arguments[-1].pattern.variables() | {"second"}
    return 1 if rule.arguments[1:] and needed <= second - first and guard.name not in _OF_FIRST_PLAN else None


def _readers(guard: Guard, rule: Rewrite) -> list[Callable[[Any], object]]:
    roles = zip(guard.arguments, GUARDS[guard.name], strict=True)
    places = {term.name for argument in rule.arguments for term in argument.pattern.walk() if term.inside}
    return [_reader(name, role, name in places) for name, role in roles if role != "?new"]


def _reader(name: str, role: str, is_place: bool) -> Callable[[Any], object]:
    if role == "?bound" and is_place:
        return lambda way: way[name].tree
    return itemgetter(name) if role[0] == "?" else lambda _: name


def _corefer(_: GuardContext, first: DSyntS, second: DSyntS) -> bool:
    if first.referent or second.referent:
        return first.referent == second.referent
    return first.lemma == second.lemma and first == second


def _user_does(_: GuardContext, place: Place) -> bool:
    """Whether the user is the subject of the verb found, as in "you would like to leave" and "a bus, leaving at 5"."""
    node = place.tree
    for index in (*place.path, None):
        if node.child("III") or any(subject.lemma != "you" for subject in node.all("I")):
            return False
        if index is not None:
            relation, node = node.children[index]
            if relation not in ("II", "APPEND") or (relation == "APPEND" and node.features.form != "participle"):
                return False
    return True


def _strands(context: GuardContext, tree: DSyntS) -> bool:
    """Whether a question leaves a preposition behind, which a further phrase would seem to complete."""
    is_wh = context.lexicon.language.is_wh
    return any(all(map(is_wh, n.all("II"))) for n in tree.walk() if n.category == "preposition" and n.lemma)


def _ends_in_noun(context: GuardContext, tree: DSyntS) -> bool:
    """Whether a relative clause could be taken for that of a modifier's noun: "a flight with wifi that costs $90"."""
    last = [modifier for modifier in tree.all("ATTR") if not context.lexicon.language.precedes_noun(modifier)][-1:]
    return any(node.category == "noun" for modifier in last for node in modifier.walk())


def _repeats(context: GuardContext) -> bool:
    second = context.plans[-1].dsynts
    nouns = [node for node in second.walk() if node.kind == MENTION] + second.all("I")
    earlier = context.plans[0].dsynts.walk()
    return any(_corefer(context, node, noun) for noun in nouns if noun.category == "noun" for node in earlier)


def _topic(_: GuardContext, tree: DSyntS, sentence: DSyntS) -> bool:
    """Whether no other noun comes first: it is the first subject or its owner, or the subject is "I" or "you"."""
    clause = sentence
    while not clause.child("I") and (first := clause.child("COORD")):
        clause = first
    if not (subject := clause.child("I")):
        return False
    return tree is subject or tree is subject.child("POSS") or (subject.category == "pronoun" and clause is sentence)


def _embeddable(context: GuardContext, tree: DSyntS) -> bool:
    """A full clause, without a cue word, a tag or the words of a style, that is not itself a request to be told."""
    is_clause = tree.child("I") and tree.features.form == "finite"
    return bool(is_clause) and not (
        context.plans[0].styles or tree.child("FRONT") or tree.child("APPEND") or tree.child("III")
    )


def _holds_value(_: GuardContext, tree: DSyntS) -> bool:
    return any(True for node in tree.walk() if node.value is not None)


def _has(_: GuardContext, tree: DSyntS, name: str) -> bool:
    if name in FLAGS:
        return bool(getattr(tree.features, FLAGS[name][0]) == FLAGS[name][1])
    return tree.child(name) is not None  # type: ignore[arg-type]


def _described(context: GuardContext, name: DSyntS) -> bool:
    nodes = context.plans[0].dsynts.walk()
    return any(node.kind != MENTION for node in nodes if node.category == "noun" and node.referent == name.referent)


def _tense_of(verb: DSyntS) -> tuple[str, str | None, bool]:
    return verb.features.tense, verb.features.modal, verb.features.perfect


def _is_statement(context: GuardContext, tree: DSyntS) -> bool:
    """A declarative clause, a coordination of such, or a reason's value that is a clause by itself."""
    if tree.category == "conjunction":
        return bool(tree.child("I")) or all(_is_statement(context, conjunct) for conjunct in tree.all("COORD"))
    if tree.category == "value":
        return tree.kind == "reason"
    is_clause = (
        tree.category == "verb"
        and (tree.features.mood, tree.features.form) == ("declarative", "finite")
        and tree.child("I")
    )
    return bool(is_clause) and all(child.features.mood == "declarative" for child in tree.all("APPEND"))


def _value_in(context: GuardContext, tree: DSyntS) -> ValueShape | None:
    """The shape of the first value that the tree says."""
    number = next((node.value for node in tree.walk() if node.value is not None), -1)
    values = (value for plan in context.plans for act in plan.acts for value in act.values)
    return next((value for value in values if value.number == number), None)


def _is_less(context: GuardContext, first: DSyntS, second: DSyntS) -> bool:
    one, two = _value_in(context, first), _value_in(context, second)
    slots = {act.slot for plan in context.plans for act in plan.acts if one in act.values or two in act.values}
    return bool(
        one and two and len(slots) == 1 and None not in (one.rank, two.rank) and (one.rank or 0) < (two.rank or 0)
    )


def _is_equal(context: GuardContext, first: DSyntS, second: DSyntS) -> bool:
    one, two = _value_in(context, first), _value_in(context, second)
    return bool(one and two and one.equals is not None and one.equals == two.equals)


def _acts_in(tree: DSyntS) -> int:
    return len({node.act for node in tree.walk()} - {None})


def _common_verbs(context: GuardContext, first: DSyntS, second: DSyntS) -> Iterator[DSyntS]:
    above_second = context.lexicon.above(second.lemma, "verb")
    for lemma in context.lexicon.above(first.lemma, "verb") if first.lemma != second.lemma else ():
        if lemma in above_second and (entry := context.lexicon.entry(lemma, "verb")):
            yield evolve(first, lemma=lemma, source=entry.source)


def _reworded(_: GuardContext, old: DSyntS, new: DSyntS) -> Iterator[DSyntS]:
    yield new.changed(old.features, old.children + new.children)


_TESTS: dict[str, Callable[..., bool]] = {
    "same-act": lambda context: context.plans[0].types == context.plans[-1].types,
    "user-does": _user_does,
    "introduces": lambda _, tree: any(node.kind != MENTION for node in tree.walk() if node.referent),
    "strands": _strands,
    "ends-in-noun": _ends_in_noun,
    "repeats": _repeats,
    "embeddable": _embeddable,
    "opening": lambda context: context.discourse.opening,
    "corefer": _corefer,
    "same-word": lambda _, first, second: first.lemma == second.lemma,
    "same-tense": lambda _, first, second: _tense_of(first) == _tense_of(second),
    "tensed": lambda _, tree: _tense_of(tree) not in (("present", None, False), ("present", "would", False)),
    "is-a": lambda context, tree, name: name in context.lexicon.above(tree.lemma, tree.category),
    "type": lambda _, tree, name: tree.kind == name,
    "has": _has,
    "at-most": lambda _, tree, count: _acts_in(tree) <= int(count),
    "wh": lambda context, tree: context.lexicon.language.is_wh(tree) or bool(context.lexicon.language.find_wh(tree)),
    "mentions": lambda _, tree, thing: any(node.referent == thing.referent for node in tree.walk()),
    "given": lambda context, tree: tree.referent is not None and tree.referent == context.discourse.given,
    "topic": _topic,
    "bound": lambda context: context.plans[0].bound,
    "classifies": lambda _, tree: tree.lemma == "be" and any(node.referent for node in tree.all("II")),
    "refers": lambda _, tree: tree.referent is not None,
    "marked": lambda _, tree: tree.act is not None,
    "described": _described,
    "follows-noun": lambda context, tree: not context.lexicon.language.precedes_noun(tree),
    "says": lambda _, tree, word: any(node.lemma == word.lemma for node in tree.walk()),
    "statement": _is_statement,
    "named": lambda _, tree: (tree.referent or "").endswith(NAMED),
    "ranked": lambda _, tree: tree.kind == MENTION and any(n.kind == ORDINAL for n in tree.all("ATTR")),
    "of-record": lambda context: all(act.labelled or act.domain.of_record for act in context.plans[0].acts),
    "less": _is_less,
    "equal": _is_equal,
    "holds-word": lambda _, tree, word: any(node.lemma == word for node in tree.walk()),
    "holds-value": _holds_value,
    "alike": lambda context, first, second: _holds_value(context, first) == _holds_value(context, second),
}
_MAKERS: dict[str, Callable[..., Iterator[DSyntS]]] = {"common-verb": _common_verbs, "reword": _reworded}
