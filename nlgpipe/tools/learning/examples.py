"""Example replies, from a corpus or from a template file."""

import re
from collections.abc import Iterator
from pathlib import Path

from attrs import evolve, frozen

from nlgpipe.acts.names import key
from nlgpipe.acts.strings import parse_acts
from nlgpipe.acts.turn import Act, Turn
from nlgpipe.errors import TurnError
from nlgpipe.grammar.xml import Element, read_xml
from nlgpipe.realizers.template.signature import ANY_TEXT
from nlgpipe.tools.corpus.reading import Skipped, read_entries

PLACEHOLDER = re.compile(r"\{([^\n{}]+)\}")


@frozen(eq=False)
class Example:
    """A turn and a reply that says it.

    In a `template`, the text and the acts have `{slot}` for a value, so its words are meant for any value. If the acts
    are `guessed` from the placeholders, the text may say more than they do.
    """

    place: str
    turn: Turn
    text: str
    template: bool = False
    guessed: bool = False


@frozen
class Unusable:
    place: str
    reason: str


class _Unread(Skipped):
    """Keeps every turn that could not be read, for the report."""

    def __init__(self) -> None:
        super().__init__()
        self.found: list[Unusable] = []

    def add(self, problem: str) -> None:
        place, _, reason = problem.partition(": ")
        self.found.append(Unusable(place, reason))


def from_corpus(path: Path, file_format: str | None) -> Iterator[Example | Unusable]:
    unread = _Unread()
    for entry in read_entries(path, file_format, unread, references=True):
        yield from unread.found
        unread.found.clear()
        yield Example(entry.place, entry.turn, entry.reference)
    yield from unread.found


def from_templates(path: Path) -> Iterator[Example | Unusable]:
    """Each `<say>` of a `<template>`, or of a phrase bank's `<turn>`."""
    if (root := read_xml(path)).tag != "templates":
        raise root.error(f"this file holds <{root.tag}>, not <templates>; a grammar goes with --grammar")
    for template in root.all("template", "turn"):
        for say in template.all("say"):
            try:
                yield _example(template, say, template["domain"] or root["domain"])
            except TurnError as error:
                yield Unusable(say.source, str(error))


def _example(template: Element, say: Element, domain: str) -> Example:
    if say["status"].strip() == "rejected":
        raise TurnError("it was rejected")
    if template.all("and"):
        raise TurnError("it is about several things")
    placeholders = PLACEHOLDER.findall(say.text)
    acts = tuple(_with_placeholders(act, placeholders) for act in parse_acts(template["acts"]))
    turn = Turn(acts, domain=domain or None, intent=template["intent"] or None, style=say.words("style"))
    return Example(say.source, turn, say.text, template=True)


def _with_placeholders(act: Act, placeholders: list[str]) -> Act:
    """A template's acts name only classes of values. A class that has no placeholder, such as yes, is the value."""
    own = [f"{{{name}}}" for name in placeholders if key(name.partition("#")[0]) == key(act.slot or "")]
    if own and act.values == ("one",):
        return evolve(act, values=(f"{own[0]}=1",))
    if not own and ANY_TEXT in act.values:
        raise TurnError(f"it has no placeholder for {act.slot}")
    return evolve(act, values=tuple(dict.fromkeys(own))) if own else act
