"""Conditions that can never hold, such as an unknown slot type, found without building any tree."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from difflib import get_close_matches

from nlgpipe.acts.names import key
from nlgpipe.errors import quoted, suggestion
from nlgpipe.grammar.acts import Form, Variant
from nlgpipe.grammar.domain import Domain, Phrase, Slot
from nlgpipe.grammar.layers import Grammar
from nlgpipe.grammar.operations import Operation, Rewrite
from nlgpipe.lang.lexicon import Lexicon
from nlgpipe.planning.sentence.parts import MENTION
from nlgpipe.tools.authoring.faults import Fault
from nlgpipe.tools.authoring.lint.sample_acts import TENSES

# A phrase where it is used. One that is inherited has several uses, and need be sound in only one.
Use = tuple[Domain, Slot | None, Phrase]

_STATES = (
    *("bare", "missing", "open", "literal", "single", "several"),
    *("polar", "yes", "no", "dontcare", "indifferent", "none", "blank", "secret", "text", "valued"),
    *("empty", "introduced", "comparative", "superlative", "same", "paging"),
)


def form_faults(form: Form, grammar: Grammar, domains: Sequence[Domain]) -> Iterator[Fault]:
    classes = (value_class.name for slot_type in grammar.types.values() for value_class in slot_type.classes)
    categories = (name for domain in domains for slot in domain.slots.values() for name in slot.categories)
    yield from _unknown(form.values, [*_STATES, *classes, *categories], "state or class of values", form.source)
    yield from _unknown(form.types, grammar.types, "slot type", form.source)
    yield from _styles(form.variant.styles, form.variant.avoid, form.source)


def phrase_faults(use: Use, grammar: Grammar) -> Iterator[Fault]:
    domain, slot, phrase = use
    acts = [*grammar.acts, *(act.family for act in grammar.acts.values())]
    yield from _unknown(phrase.acts, acts, "act or class of acts", phrase.source)
    for name in sorted(phrase.intents - domain.intents.keys()):
        hint = suggestion(name, (intent.name for intent in domain.intents.values()))
        yield Fault(phrase.source, f"{quoted(name)} is no intent of {domain.name}{hint}")
    yield from _styles(phrase.variant.styles, phrase.variant.avoid, phrase.source)
    if slot:
        yield from _values(phrase, slot, domain, grammar)
    elif phrase.when:
        yield Fault(phrase.source, 'an intent has no value, so "when" means nothing here')


def slot_faults(slot: Slot, domain: Domain) -> Iterator[Fault]:
    if slot.follows and slot.follows not in domain.slots:
        hint = suggestion(slot.follows, (other.name for other in domain.slots.values()))
        yield Fault(slot.source, f"{quoted(slot.name)} follows {quoted(slot.follows)}, which is no slot{hint}")


def rule_faults(operation: Operation, rule: Rewrite, grammar: Grammar, domains: Sequence[Domain]) -> Iterator[Fault]:
    both: tuple[Variant, ...] = (operation.variant, rule.variant)
    for variant, source in zip(both, (operation.source, rule.source), strict=True):
        yield from _styles(variant.styles, operation.variant.avoid | variant.avoid, source)
    lexicons = {grammar.lexicon, *(domain.lexicon for domain in domains)}
    for guard in rule.guards:
        if guard.name == "type":
            yield from _unknown(guard.arguments[1:], [*grammar.types, MENTION], "slot type", guard.source)
        if guard.name == "is-a" and not any(_is_word(guard.arguments[1], lexicon) for lexicon in lexicons):
            classes = {name for lexicon in lexicons for word in lexicon.words.values() for name in word.classes}
            yield from _unknown(guard.arguments[1:], sorted(classes), "word or class of words", guard.source)
        opposites = (g for g in rule.guards if (g.name, g.arguments, g.negated) == (guard.name, guard.arguments, False))
        if guard.negated and any(opposites):
            yield Fault(guard.source, f"the rule can never fire: {guard.text} is both required and forbidden")
    for argument in rule.arguments:
        for term in argument.pattern.walk():
            if len(dict(term.settings)) < len(set(term.settings)):
                yield Fault(
                    argument.source, "the rule can never fire: its pattern has features that exclude each other"
                )


def _is_word(word: str, lexicon: Lexicon) -> bool:
    return bool(lexicon.lemmas(word) or lexicon.language.category_of(word))


def _values(phrase: Phrase, slot: Slot, domain: Domain, grammar: Grammar) -> Iterator[Fault]:
    """Checks `when`. Any word may be a value, so it is a fault only if the schema lacks it or it looks like a typo."""
    service = grammar.services.get(key(domain.name))
    listed = next((s for s in service.slots if key(s.name) == key(slot.name)), None) if service else None
    polar = ("yes", "no") if slot.type.name == "boolean" else ()
    valid = [*polar, *(value_class.name for value_class in slot.type.classes), *slot.values]
    valid = list(dict.fromkeys([*valid, *(listed.values if listed else ()), "dontcare", "empty", *TENSES]))
    for name in sorted(phrase.when - set(map(key, valid))):
        if name in ("yes", "no"):
            yield Fault(phrase.source, f'when="{name}" needs a slot of type="boolean"')
        elif polar and name in ("true", "false"):
            yield Fault(
                phrase.source, f'write when="{"yes" if name == "true" else "no"}", whatever the value is called'
            )
        elif (listed and listed.categorical and listed.values) or _is_nearly(name, valid):
            yield Fault(phrase.source, f"{quoted(name)} is no value or class of {slot.name}{suggestion(name, valid)}")


def _is_nearly(name: str, valid: Iterable[str]) -> bool:
    return not name.isdecimal() and bool(get_close_matches(name, list(map(key, valid)), n=1, cutoff=0.75))


def _styles(wanted: frozenset[str], avoided: frozenset[str], source: str) -> Iterator[Fault]:
    if wanted and wanted <= avoided:
        yield Fault(source, f"this can never be used: it is both for and against the style {' '.join(sorted(wanted))}")


def _unknown(names: Iterable[str], valid: Collection[str], kind: str, source: str) -> Iterator[Fault]:
    for name in sorted(names):
        if name not in valid:
            yield Fault(source, f"{quoted(name)} is no {kind}{suggestion(name, valid)}")
