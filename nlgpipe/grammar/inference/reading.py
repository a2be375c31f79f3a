"""A slot's name and description, read side by side, and which of them to believe."""

import re
from collections.abc import Iterator

from attrs import evolve, frozen

from nlgpipe.grammar.inference import nouns
from nlgpipe.grammar.inference.nouns import Nominal
from nlgpipe.grammar.inference.tasks import Surroundings
from nlgpipe.grammar.inference.vocabulary import Vocabulary
from nlgpipe.grammar.schemas import SchemaSlot


@frozen
class Reading:
    """A slot's words, and the noun that each of its two sources gives it. `best` tells its type."""

    slot: SchemaSlot
    name: list[str]
    description: list[str]
    by_name: Nominal
    by_description: Nominal
    best: Nominal


def read(slot: SchemaSlot, around: Surroundings, words: Vocabulary) -> Reading:
    name, description = words.of_name(slot.name), words.of_description(slot.description)
    if re.match(rf"(?i){re.escape(''.join(around.prefix))}[-.:/]", slot.name) and name[len(around.prefix) :]:
        name = name[len(around.prefix) :]
    own = around.things | words["occasion"] | {task.noun for task in around.tasks if task.transactional}
    named, described = nouns.of_name(name, around.things, words), nouns.of_description(description, own, words)
    plural = named.text if named.sound and words.is_plural(named.text.rpartition(" ")[2]) else ""
    if named.counted.endswith(f" {described.counted}"):
        described = evolve(described, text=named.text, counted=named.counted)
    elif described.counted == "times":
        described = evolve(described, text=f"number of {plural}", counted=plural) if plural else Nominal()
    # The description wins, unless its noun tells no type and the name's does, or the name says whose name this is.
    is_vague = not (described.text and words.has_type(described.head))
    is_things_name = (named.named or named.head) in around.things and (described.named or is_vague)
    tells_more = (named.sound and words.has_type(named.head) and is_vague) or (
        words.is_person(plural) and not described.named
    )
    best = named if not described.head or ((is_things_name or tells_more) and not described.counted) else described
    return Reading(slot, name, description, named, described, best)


def noun_choices(reading: Reading, words: Vocabulary, *, understood: bool) -> Iterator[str]:
    """Best first. Unless a rule has `understood` the slot's role, its noun alone has to tell it."""
    described, named = reading.by_description, reading.by_name
    core, per, period = described.text.partition(" per ")
    bare = " ".join(word for word in core.split() if word not in words["hedge"])
    is_fragment = not understood and bare in words["generic"] | words.rewrites("suffixes").keys()
    is_fragment = is_fragment and bool(described.qualifiers - words["neutral"] - words["occasion"] - set(core.split()))
    is_fragment = is_fragment or (not understood and words.is_span(described.counted.rpartition(" ")[2]))
    fuller = described.head == named.head and " " in named.text and (" " not in core or " of the " in core)
    informative = " " in named.text or named.head not in words["generic"]
    if named.sound and (reading.best is named or not core or fuller or (is_fragment and informative)):
        yield named.text if " per " in named.text or described.head != named.head else named.text + per + period
    gloss = described.gloss and f'"{described.gloss}"'
    if is_fragment or not core:
        yield gloss
    yield from (described.text, named.text if named.sound else "", gloss, named.text)
