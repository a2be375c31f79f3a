"""The grammar's `<inference>` rules: conditions on what was observed, and the entries that they give."""

import re
from collections.abc import Collection, Iterable, Mapping

from attrs import evolve, frozen

from nlgpipe.errors import quoted, suggestion
from nlgpipe.grammar.inference.vocabulary import Vocabulary
from nlgpipe.grammar.xml import Element

OBSERVATIONS = (
    "head",
    "cue",
    "name",
    "named",
    "unit",
    "thing",
    "task",
    "verb",
    "object",
    "sibling",
    "neutral",
    "is",
    "type",
)
_VARIABLE = re.compile(r"\{([\w-]+)\}")


@frozen
class Observed:
    """For each observation, the words that it found; and the words that fill a rule's `{variables}`."""

    facts: Mapping[str, Collection[str]]
    variables: Mapping[str, str]


def check_conditions(rule: Element, words: Vocabulary, observations: Collection[str] = OBSERVATIONS) -> None:
    for condition in (*rule.words("if"), *rule.words("unless")):
        for test in condition.split(","):
            name, _, choices = test.partition(":")
            if name not in observations:
                raise rule.error(f"{quoted(name)} is not an observation{suggestion(name, observations)}")
            for choice in choices.split("|"):
                if choice.startswith("@") and choice[1:] not in words.lists:
                    raise rule.error(f"there is no word list {quoted(choice[1:])}{suggestion(choice[1:], words.lists)}")


def first_match(rules: Iterable[Element], observed: Observed, words: Vocabulary) -> Element | None:
    """The first rule whose conditions hold, with its variables filled."""
    return next((filled(rule, observed, words) for rule in rules if holds(rule, observed, words)), None)


def holds(element: Element, observed: Observed, words: Vocabulary) -> bool:
    def passes(test: str) -> bool:
        name, _, choices = test.partition(":")
        found = observed.facts.get(name, ())
        options = (words[c[1:]] if c.startswith("@") else {c.replace("_", " ")} for c in choices.split("|"))
        return any(not option.isdisjoint(found) for option in options) if choices else any(found)

    def is_met(condition: str) -> bool:
        return any(map(passes, condition.split(",")))

    return all(map(is_met, element.words("if"))) and not any(map(is_met, element.words("unless")))


def filled(rule: Element, observed: Observed, words: Vocabulary) -> Element:
    """A rule or a concept as an entry. A phrase is left out if its conditions fail, or a variable of it is empty."""
    phrases = [_with_values(phrase, observed.variables) for phrase in rule.children if holds(phrase, observed, words)]
    attributes = {name: text for name, text in _with_values(rule, observed.variables).attributes.items() if text}
    return evolve(
        rule, attributes=attributes, children=tuple(p for p in phrases if p.text and all(p.attributes.values()))
    )


def _with_values(element: Element, variables: Mapping[str, str]) -> Element:
    kept = {name: _text(value, variables) for name, value in element.attributes.items() if name not in ("if", "unless")}
    return evolve(element, text=_text(element.text, variables), attributes=kept)


def _text(template: str, variables: Mapping[str, str]) -> str:
    if not all(variables.get(name) for name in _VARIABLE.findall(template)):
        return ""
    return " ".join(_VARIABLE.sub(lambda found: variables[found[1]], template).split()).replace(" ?", "?")
