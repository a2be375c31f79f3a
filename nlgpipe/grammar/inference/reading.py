"""A slot's name and description as words, with the unit and the period that they state."""

import re

from attrs import frozen

from nlgpipe.grammar.inference.tasks import Surroundings
from nlgpipe.grammar.inference.vocabulary import Vocabulary
from nlgpipe.grammar.schemas import SchemaSlot

_YES_OR_NO = ({"true", "false"}, {"yes", "no"}, {"y", "n"})


@frozen
class Reading:
    """`polar` is whether it is a yes/no slot, or None if the schema does not show that.

    `own` has the stems of the service's thing, which go without saying. `entities` are other nouns that the schema
    shows to be things: "the voucher" in a description, or the object of an intent.
    """

    slot: SchemaSlot
    around: Surroundings
    name: list[str]
    description: list[str]
    own: frozenset[str]
    entities: frozenset[str]
    polar: bool | None
    unit: str
    per: str

    @property
    def numeric(self) -> bool:
        return bool(self.slot.values) and all(re.fullmatch(r"\d+(\.\d+)?", value) for value in self.slot.values)


def read(slot: SchemaSlot, around: Surroundings, words: Vocabulary) -> Reading:
    description = words.of_description(slot.description or slot.title)
    name = words.of_name(slot.name, description)
    if re.match(rf"(?i){re.escape(''.join(around.prefix))}[-.:/]", slot.name) and name[len(around.prefix) :]:
        name = name[len(around.prefix) :]
    own = frozenset(words.content([*around.things, *around.thing.split()]))
    if name[2:] and words.stem(name[-1]) in own:
        # "Priority of the ticket" is "ticket priority".
        before = name[: -2 if name[-2] in ("the", "this") else -1]
        name = [name[-1], *before[:-1]] if before[1:] and before[-1] == "of" and not words.is_plural(name[-1]) else name
    unit = slot.unit or _unit(slot, name, words)
    per = _per(description, words, unit) or _per(name, words, unit)
    runs = (words.run(description[at:]) for at, word in enumerate(description) if at and word in ("the", "this"))
    entities = frozenset([*(words.lemma(run[-1]) for run in runs if run), *(task.noun for task in around.tasks)])
    entities |= words["entities"] | words["vehicle"] | words["premises"] | words["collected"]
    return Reading(slot, around, name, description, own, entities, _is_polar(slot, name, words), unit, per)


def _is_polar(slot: SchemaSlot, name: list[str], words: Vocabulary) -> bool | None:
    if not (values := {value.lower() for value in slot.values} - {"dontcare"}):
        asks = re.match(r"(?i)(\w+ ){0,3}whether\b(?!.*\bor\b(?! not))", slot.description[:600])
        return slot.type == "boolean" if slot.type else True if asks else None
    # Outside a list of categories, "No" may be somebody's name, or Norway.
    head = words.lemma(name[-1]) if name else ""
    is_text = any(head in words[kind] for kind in ("name", "city", "creator", "answer"))
    if is_text and not (slot.categorical or slot.type == "boolean" or name[0] in ("is", "has", "in", "near")):
        return False
    return any(pair <= values or values < pair for pair in _YES_OR_NO)


def _unit(slot: SchemaSlot, name: list[str], words: Vocabulary) -> str:
    """The one unit that the description names outside its examples, or else the one that the name has."""
    stated = re.split(r"e\.g\.|such as|for example|default", slot.description[:600].lower())[0]
    for text in (" ".join(re.findall(r"km/h|[^\W\d_]+(?:-[a-z]+)?|[%$£€]|°\w", stated)), " ".join(name).lower()):
        found = {old: new for old, new in words.rewrites("measures").items() if f" {old} " in f" {text} "}
        whole = {new for old, new in found.items() if not any(f" {old} " in f" {o} " != f" {old} " for o in found)}
        if whole:
            return whole.pop() if len(whole) == 1 else ""
    for first in (stated.partition(" ")[0].strip(","), *name[:1]):
        # "Hours" may be opening hours, and "days of the week" are no length of time.
        if (
            words.is_span(first)
            and first not in ("hours", "times")
            and not {"week", "weekdays"} & {*name, *stated.split()}
        ):
            return first
    return words.rewrites("suffixes").get(name[-1], "") if name[1:] else ""


def _per(text: list[str], words: Vocabulary, unit: str) -> str:
    """What a price or an allowance is for: "per night", "in total"."""
    for index, word in enumerate(text if " per " not in unit else ()):
        run = words.run(text[index + 1 :])
        is_period = word == "a" and len(run) == 1 == len(text) - index - 1 and run[0] in words["time-unit"]
        if run and (word == "per" or (index and (word in ("each", "every") or is_period))):
            noun = words.lemma(run[0] if word == "per" else next((w for w in run if w in words["time-unit"]), run[0]))
            return f"per {words.rewrites('measures').get(noun, noun).removesuffix('s') if len(noun) < 4 else noun}"
    return next(filter(None, map(words.rewrites("periods").get, text)), "")
