"""Why a rule made nothing, in a linguist's words."""

from nlgpipe.grammar.notation import format_tree
from nlgpipe.grammar.operations import Guard, Rewrite
from nlgpipe.grammar.rewrite import Bound, Place
from nlgpipe.planning.sentence.applying import Refusal, matches
from nlgpipe.planning.sentence.sptree import SpTree
from nlgpipe.tools.authoring.misfit import misfit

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
    "user-does": "the user is the subject of the verb found in {}",
    "ends-in-noun": "the last modifier of {} holds a common noun",
    "introduces": "{} introduces or names a thing",
    "topic": "{} is the first thing that {} speaks of",
    "mentions": "{} speaks of {}",
    "alike": "{} and {} both hold a slot's value, or neither does",
    "says": "{} holds the word {}",
}


def progress(rule: Rewrite, plans: tuple[SpTree, ...], refusal: Refusal) -> tuple[int, int]:
    """How far a rule got. The refusal that came last is the one worth explaining."""
    if guard := _guard(rule, refusal):
        return _STEPS.index("guard"), rule.guards.index(guard)
    side = refusal.step.startswith("second")
    fitted = misfit(rule.arguments[side].pattern, plans[side].dsynts).progress if "pattern" in refusal.step else 0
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
        why = misfit(rule.arguments[side].pattern, plans[side].dsynts).reason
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
