"""Why a rule did not apply to some trees, in a linguist's words."""

from attrs import frozen

from nlgpipe.grammar.notation import FLAGS, Term, format_tree
from nlgpipe.grammar.operations import Guard, Rewrite
from nlgpipe.grammar.rewrite import Bound, Place, match
from nlgpipe.lang.dsynts import DSyntS
from nlgpipe.planning.sentence.applying import Refusal, matches
from nlgpipe.planning.sentence.sptree import SpTree

# In the order in which a rule is tried.
_STEPS = (
    *("entities", "first acts", "first pattern", "second acts", "second pattern"),
    *("shared variables", "guard", "conservation"),
)
_MEANINGS = {
    "same-act": "both trees say the same type of act",
    "repeats": "the second tree names a subject or a thing that the first has already",
    "opening": "the sentence opens the turn",
    "corefer": "{} and {} speak of the same thing",
    "same-word": "{} and {} are the same word",
    "common-verb": "{} and {} are different verbs with a more general one above both in the lexicon",
    "is-a": "{} is, or in the lexicon comes under, {}",
    "type": "{} is of the type {}",
    "has": "{} has {}",
    "at-most": "{} says at most {} acts",
    "wh": "{} is or holds a question word",
    "given": "{} is what the sentence before spoke of",
    "refers": "{} stands for one of the turn's entities",
    "marked": "{} carries the content of an act",
    "described": "the first tree has a noun that describes {}",
    "follows-noun": "{} is a modifier that follows its noun",
    "bound": "the first tree is a bound phrase, and no sentence yet",
    "classifies": "{} says what kind of thing something is",
    "embeddable": "{} is a full clause without a cue word, a tag or the words of a style",
    "strands": "{} leaves a preposition behind its question word",
    "holds-value": "{} holds a slot's value",
    "same-tense": "{} and {} have the same tense and modal",
    "tensed": "{} is past, future or perfect, or has a modal other than would",
    "user-does": "the user is the subject of the verb found in {}",
    "ends-in-noun": "the last modifier of {} holds a common noun",
    "introduces": "{} introduces or names a thing",
    "topic": "{} is the first thing that {} speaks of",
    "mentions": "{} speaks of {}",
    "alike": "{} and {} both hold a slot's value, or neither does",
    "says": "{} holds the word {}",
    "holds-word": "{} holds the word {}",
    "statement": "{} is a declarative clause",
    "named": "{} stands for a thing whose name will be put in",
    "ranked": "{} is a mention with an ordinal",
    "of-record": "the first tree is about a record's own thing, or one of several things",
    "less": "the value in {} is less than the value in {}",
    "equal": "the values in {} and {} are equal",
}

_RELATIONS = {
    "I": "subject",
    "II": "object",
    "III": "indirect object",
    "ATTR": "modifier",
    "DET": "determiner",
    "POSS": "possessor",
    "ADV": "adverb",
    "REL": "relative clause",
    "APPEND": "appendage",
    "COORD": "conjunct",
    "FRONT": "fronted phrase",
    "COLON": "phrase after a colon",
}
_FLAG_OF = {setting: name for name, setting in FLAGS.items()}


def progress(rule: Rewrite, plans: tuple[SpTree, ...], refusal: Refusal) -> tuple[int, int]:
    """A sort key: how far the rule got before it was refused. The furthest refusal is the one to explain."""
    if guard := _guard(rule, refusal):
        return _STEPS.index("guard"), rule.guards.index(guard)
    side = refusal.step.startswith("second")
    fitted = (
        _pattern_mismatch(rule.arguments[side].pattern, plans[side].dsynts).progress if "pattern" in refusal.step else 0
    )
    return _STEPS.index(refusal.step), fitted


def reason(rule: Rewrite, plans: tuple[SpTree, ...], refusal: Refusal) -> str:
    if guard := _guard(rule, refusal):
        names = (f"?{name}" if f"?{name}" in guard.text else f'"{name}"' for name in guard.arguments)
        meaning = _MEANINGS.get(guard.name, "this holds").format(*names)
        if guard.negated:
            return f"<unless>{guard.text}</unless> blocks the rule, because {meaning}"
        return f"<when>{guard.text}</when> is not met: it needs that {meaning}"
    name, _, step = refusal.step.partition(" ")
    side = name == "second"
    if step == "acts":
        has = " and ".join(sorted(act.name for act in plans[side].types))
        return f"the {name} tree says {has}, and the rule takes only {refusal.text.replace(' ', ', ')}"
    if step == "pattern":
        why = _pattern_mismatch(rule.arguments[side].pattern, plans[side].dsynts).reason
        return f"the {name} tree does not fit {refusal.text}: {why}"
    if refusal.step == "shared variables":
        return f"each tree fits its pattern, but {_clash(rule, plans)}"
    return {
        "entities": 'the acts are about different entities, and the operation is not across-entities="true"',
        "conservation": "the result would leave out what an act says, or say it twice",
    }[refusal.step]


def _guard(rule: Rewrite, refusal: Refusal) -> Guard | None:
    written = (refusal.step, refusal.source, refusal.text)
    return next((g for g in rule.guards if ("unless" if g.negated else "when", g.source, g.text) == written), None)


def _clash(rule: Rewrite, plans: tuple[SpTree, ...]) -> str:
    first, second = (matches(rule.arguments[side], plans[side])[0] for side in (0, -1))
    if not (name := next((name for name in first if first[name] != second.get(name, first[name])), None)):
        return "?first and ?second stand for the whole trees, and a pattern gives one of these names to a part"
    return f"?{name} is {_written(first[name])} in the first and {_written(second[name])} in the second"


def _written(bound: Bound) -> str:
    if isinstance(bound, tuple):
        return ", ".join(f"{relation}: {format_tree(node)}" for relation, node in bound) or "nothing"
    return format_tree(bound.tree if isinstance(bound, Place) else bound)


@frozen
class _PatternMismatch:
    """`progress` counts what did fit, so that the nearest miss can be shown."""

    progress: int
    reason: str


def _pattern_mismatch(pattern: Term, tree: DSyntS) -> _PatternMismatch:
    """The first thing that keeps a tree from a pattern which it does not match."""
    word = _named(tree)
    if pattern.category and pattern.category != tree.category:
        found = "a value" if tree.category == "value" else f"{_a(tree.category)}, {word}"
        return _PatternMismatch(0, f"the pattern wants {_a(pattern.category)} where the tree has {found}")
    if pattern.kind == "word" and pattern.name != tree.lemma:
        return _PatternMismatch(1, f'the pattern wants "{pattern.name}" where the tree has {word}')
    for name, wanted in pattern.settings:
        if (actual := getattr(tree.features, name)) != wanted:
            state = f"is [{_FLAG_OF[name, actual]}]" if (name, actual) in _FLAG_OF else "is not so marked"
            return _PatternMismatch(2, f"the pattern wants [{_FLAG_OF[name, wanted]}], and {word} {state}")
    if pattern.inside:
        return _mismatch_inside(pattern.inside, tree)
    if pattern.children is None:
        return _PatternMismatch(3, f"{word} has dependents, and the pattern wants the word alone")
    return _mismatch_below(pattern, tree)


def _mismatch_inside(pattern: Term, tree: DSyntS) -> _PatternMismatch:
    if any(match(pattern, node) for node in tree.walk()):
        return _PatternMismatch(
            9, "the phrase that fits is in a relative clause, which a pattern reaches only by naming REL"
        )
    nearest = max((_pattern_mismatch(pattern, node) for node in tree.walk()), key=lambda found: found.progress)
    if not nearest.progress:
        return _PatternMismatch(0, f"the tree has no {pattern.category}")
    return _PatternMismatch(nearest.progress, f"no phrase in it fits; at the nearest, {nearest.reason}")


def _mismatch_below(pattern: Term, tree: DSyntS) -> _PatternMismatch:
    left, progress, word = list(tree.children), 3, _named(tree)
    children = pattern.children or ()
    for relation, child in ((relation, child) for relation, child in children if child.kind != "rest"):
        if not (edges := [edge for edge in left if edge[0] == relation]):
            another = "further " * any(label == relation for label, _ in tree.children)
            return _PatternMismatch(progress, f"{word} has no {another}{_role(relation)}")
        if not (fitting := [edge for edge in edges if match(child, edge[1])]):
            nearest = max((_pattern_mismatch(child, node) for _, node in edges), key=lambda found: found.progress)
            return _PatternMismatch(
                progress + 1 + nearest.progress, f"in the {_role(relation)} of {word}, {nearest.reason}"
            )
        left.remove(fitting[0])
        progress += 4
    rests = {relation for relation, child in children if child.kind == "rest"}
    for relation, node in left:
        if not rests & {None, relation}:
            return _PatternMismatch(progress, f"the pattern has no place for the {_role(relation)} {format_tree(node)}")
    return _PatternMismatch(progress, "a variable that the pattern has twice would stand for different words")


def _named(node: DSyntS) -> str:
    return "the value" if node.value is not None else f'"{node.lemma}"'


def _role(relation: str | None) -> str:
    return f"{_RELATIONS.get(relation or '', 'dependent')} ({relation})"


def _a(category: str) -> str:
    noun = {"text": "sequence of sentences", "canned": "fixed phrase"}.get(category, category)
    return f"{'an' if noun[0] in 'aeiou' else 'a'} {noun}"
