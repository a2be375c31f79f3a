"""The grammar's `<inference>` rules: conditions on what was observed, and the entries that they give."""

import re
from collections.abc import Collection, Iterable, Mapping

from attrs import evolve, frozen

from nlgpipe.errors import quoted, suggestion
from nlgpipe.grammar.inference.vocabulary import Vocabulary
from nlgpipe.grammar.xml import Element

OBSERVATIONS = ("head", "cue", "name", "named", "unit", "thing", "task", "verb", "object", "sibling", "neutral", "is")
_VARIABLE = re.compile(r"\{([\w-]+)\}")


@frozen
class Observed:
    """For each observation, the words that it found; and the words that fill a rule's `{variables}`."""

    facts: Mapping[str, Collection[str]]
    variables: Mapping[str, str]


def check_conditions(rule: Element, words: Vocabulary) -> None:
    for condition in (*rule.words("if"), *rule.words("unless")):
        for test in condition.split(","):
            name, _, choices = test.partition(":")
            if name not in OBSERVATIONS:
                raise rule.error(f"{quoted(name)} is not an observation{suggestion(name, OBSERVATIONS)}")
            for choice in choices.split("|"):
                if choice.startswith("@") and choice[1:] not in words.lists:
                    raise rule.error(f"there is no word list {quoted(choice[1:])}{suggestion(choice[1:], words.lists)}")


def first_match(rules: Iterable[Element], observed: Observed, words: Vocabulary) -> Element | None:
    """The first rule whose conditions hold, with its variables filled. A phrase that lacks one is left out."""

    def passes(test: str) -> bool:
        name, _, choices = test.partition(":")
        found = observed.facts.get(name, ())
        options = (words[c[1:]] if c.startswith("@") else {c.replace("_", " ")} for c in choices.split("|"))
        return any(not option.isdisjoint(found) for option in options) if choices else any(found)

    def holds(condition: str) -> bool:
        return any(map(passes, condition.split(",")))

    for rule in rules:
        if all(map(holds, rule.words("if"))) and not any(map(holds, rule.words("unless"))):
            phrases = (_filled(phrase, observed.variables) for phrase in rule.children)
            attributes = {
                name: text
                for name, value in rule.attributes.items()
                if name not in ("if", "unless") and (text := _text(value, observed.variables))
            }
            return evolve(rule, attributes=attributes, children=tuple(filter(None, phrases)))
    return None


def _filled(phrase: Element, variables: Mapping[str, str]) -> Element | None:
    attributes = {name: _text(value, variables) for name, value in phrase.attributes.items()}
    text = _text(phrase.text, variables)
    return evolve(phrase, text=text, attributes=attributes) if text and all(attributes.values()) else None


def _text(template: str, variables: Mapping[str, str]) -> str:
    if not all(variables.get(name) for name in _VARIABLE.findall(template)):
        return ""
    return " ".join(_VARIABLE.sub(lambda found: variables[found[1]], template).split())
