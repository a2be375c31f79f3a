"""A domain: the thing it is about, its intents, and how each slot is worded."""

import re
from collections.abc import Iterator, Mapping
from typing import Literal

from attrs import evolve, frozen

from nlgpipe.acts.names import key
from nlgpipe.acts.typed import spoken_money
from nlgpipe.errors import GrammarError, TurnError, quoted, suggestion
from nlgpipe.grammar.acts import Variant
from nlgpipe.grammar.types import SlotType, ValueClass, WhPhrase
from nlgpipe.grammar.xml import Element
from nlgpipe.lang.dsynts import Category, DSyntS
from nlgpipe.lang.language import PhraseKind
from nlgpipe.lang.lexicon import Lexicon, Word

# How the text of each element is read.
PHRASE_KINDS: dict[str, PhraseKind] = {
    "modifier": "modifier",
    "adjective": "adjective",
    "object": "noun_phrase",
    "predicate": "predicate",
    "action": "action",
    "clause": "clause",
    "question": "question",
    "goal": "goal",
    "success": "clause",
    "failure": "clause",
}
WORD_TAGS: dict[str, Category] = {"verb": "verb", "noun": "noun", "adj": "adjective", "adv": "adverb"}
_FORMS = (
    "plural",
    "counted",
    "past",
    "past-participle",
    "present-participle",
    "third-person",
    "comparative",
    "superlative",
)
_DATE_FIELDS = re.compile(r"(?:(?:y{1,4}|[ML]{1,5}|dd?|E{1,6})(?![A-Za-z])|[^A-Za-z']|yyyyMMdd)+")
_ABOUT = {"adjective": "thing", "object": "task"}


@frozen(eq=False)
class Phrase:
    """A slot's or an intent's words in one role. Empty conditions always hold."""

    role: str
    text: str
    tree: DSyntS
    has_value: bool
    when: frozenset[str]
    about: str
    acts: frozenset[str]
    intents: frozenset[str]
    variant: Variant
    source: str


@frozen(eq=False)
class Slot:
    name: str
    type: SlotType
    noun: DSyntS
    unit: DSyntS | None
    phrases: tuple[Phrase, ...]
    wh: tuple[WhPhrase, ...]
    # The values that have phrases of their own, by their keys.
    categories: Mapping[str, ValueClass]
    values: tuple[str, ...]
    aliases: tuple[str, ...]
    identifies: bool
    # The noun phrase in which an identifying value names its thing: "order X".
    mention: DSyntS | None
    # What the thing itself is with a lower or a higher value: "cheap", "fast".
    less: str
    more: str
    secret: bool
    follows: str
    currency: str
    twelve_hour: bool
    order: float
    guessed: bool
    source: str
    lexicon: Lexicon
    speak: str = ""
    date_pattern: str = ""

    @property
    def prefers_more(self) -> bool:
        """Whether a comparison speaks of the highest value, and not of the lowest."""
        return not self.less and bool(self.more or self.type.more)


@frozen(eq=False)
class Intent:
    name: str
    # A task changes something, a search finds things to offer, and a report looks up facts.
    purpose: Literal["task", "search", "report"]
    thing: DSyntS | None
    phrases: tuple[Phrase, ...]
    source: str


@frozen(eq=False)
class Domain:
    """`thing` is what the domain offers; where it is not known, `named` is false and it is the general domain's."""

    name: str
    thing: DSyntS
    mention: DSyntS
    named: bool
    slots: Mapping[str, Slot]
    intents: Mapping[str, Intent]
    lexicon: Lexicon
    source: str
    # Whether it was made for a record's own `thing`
    of_record: bool = False

    @property
    def sole_transaction(self) -> Intent | None:
        found = [intent for intent in self.intents.values() if intent.purpose == "task"]
        return found[0] if len(found) == 1 else None


def read_words(element: Element) -> Iterator[Word]:
    for entry in (entry for lexicon in element.all("lexicon") for entry in lexicon.children):
        for lemma in entry["lemma"].split(","):
            yield Word(
                lemma.strip(),
                WORD_TAGS[entry.tag],
                entry.words("is-a"),
                {form: entry[form] for form in _FORMS if entry[form]},
                entry.flag("mass") if entry["mass"] else None,
                entry["pronoun"] or None,
                entry["number"] or None,
                entry["counter"] or None,
                entry.source,
            )


def read_domain(element: Element, lexicon: Lexicon, types: Mapping[str, SlotType], default_thing: str) -> Domain:
    lexicon = lexicon.extended(list(read_words(element)))
    thing = read_noun(element["thing"] or default_thing, lexicon, element)
    mention = read_noun(element["mention"] or f"the {element['thing'] or default_thing}", lexicon, element)
    slots = [read_slot(e, lexicon, types, order) for order, e in enumerate(element.all("slot"))]
    return Domain(
        element["name"],
        thing,
        mention,
        bool(element["thing"]),
        {key(alias): slot for slot in slots for alias in slot.aliases} | {key(slot.name): slot for slot in slots},
        {key(e["name"]): read_intent(e, lexicon) for e in element.all("intent")},
        lexicon,
        element.source,
    )


def read_slot(element: Element, lexicon: Lexicon, types: Mapping[str, SlotType], order: float) -> Slot:
    if not (slot_type := types.get(element["type"] or "text")):
        raise element.error(f"{quoted(element['type'])} is not a slot type{suggestion(element['type'], types)}")
    phrases = tuple(read_phrase(child, lexicon) for child in element.children)
    for phrase in phrases if slot_type.name != "boolean" else ():
        if phrase.variant.weight and not (phrase.has_value or phrase.when or phrase.role == "question"):
            hint = 'write a capital X for the value, name the values in when="…", or make the slot type="boolean"'
            raise GrammarError(f"{phrase.source}: {quoted(phrase.text)} has no X; {hint}")
    if element["currency"]:
        try:
            spoken_money(1, element["currency"])
        except TurnError as error:
            raise element.error(str(error)) from None
    built_in = {
        "yes",
        "no",
        "dontcare",
        "empty",
        "past",
        "future",
        *(key(value_class.name) for value_class in slot_type.classes),
    }
    wh = slot_type.wh
    if element["wh"]:
        same = [phrase for phrase in wh if phrase.text == element["wh"]]
        wh = tuple(same) or (WhPhrase(element["wh"], source=element.source),)
        lexicon.language.read(element["wh"], "noun_phrase", lexicon, element.source)
    mention = None
    if text := element["mention"]:
        mention = read_phrase(Element("object", text=text, source=element.source), lexicon)
        if not mention.has_value:
            raise element.error(f'the mention {quoted(text)} has no X; write one for the value, as in "order X"')
    return Slot(
        name=element["name"],
        type=slot_type,
        noun=read_noun(element["noun"] or '"' + re.sub(r'[-_"]+', " ", element["name"]) + '"', lexicon, element),
        unit=read_phrase(Element("object", text=f"X {element['unit']}", source=element.source), lexicon).tree
        if element["unit"]
        else None,
        phrases=phrases,
        wh=wh,
        categories={name: ValueClass(name) for phrase in phrases for name in sorted(phrase.when - built_in)},
        values=tuple(value.strip() for value in element["values"].split("|") if value.strip()),
        aliases=element.words("aliases"),
        identifies=element.flag("identifies") or bool(mention),
        mention=mention.tree if mention else None,
        less=element["less"],
        more=element["more"],
        secret=element.flag("secret"),
        follows=key(element["follows"]),
        currency=element["currency"],
        twelve_hour=element["clock"] == "12",
        order=order,
        guessed=element.flag("guessed"),
        source=element.source,
        lexicon=lexicon,
        speak=element["speak"].strip(),
        date_pattern=element["date-pattern"] and _date_pattern(element),
    )


def _date_pattern(element: Element) -> str:
    pattern = element["date-pattern"]
    fields = re.sub(r"'[^']*'", "", pattern)
    if not _DATE_FIELDS.fullmatch(fields) or not re.search("[dMLy]", fields):
        raise element.error(
            f'{quoted(pattern)} is not a date pattern such as "EEEE d MMMM y"; its letters are y, M, d and E, '
            "and any others go in single quotes"
        )
    return pattern


def read_intent(element: Element, lexicon: Lexicon) -> Intent:
    return Intent(
        element["name"],
        "task" if element.flag("transactional") else "report" if element.flag("reports") else "search",
        read_noun(element["thing"], lexicon, element) if element["thing"] else None,
        tuple(read_phrase(child, lexicon) for child in element.children if child.tag != "slot"),
        element.source,
    )


def read_phrase(element: Element, lexicon: Lexicon) -> Phrase:
    tree = lexicon.language.read(element.text, PHRASE_KINDS[element.tag], lexicon, element.source)
    values = sum(node.category == "value" for node in tree.walk())
    if values > (element.tag not in ("goal", "success", "failure")):
        raise element.error(f"{quoted(element.text)} has an X too many; X stands for a slot's value, once")
    return Phrase(
        element.tag,
        element.text,
        tree,
        bool(values),
        frozenset(key(name) for name in element["when"].split("|") if name.strip()),
        element["about"] or _ABOUT.get(element.tag, "both"),
        frozenset(element.words("acts")),
        frozenset(map(key, element.words("intents"))),
        Variant.read(element),
        element.source,
    )


def reads_back(phrase: Phrase, lexicon: Lexicon) -> bool:
    """Whether the phrase's tree is realized as the words that it was read from."""
    return lexicon.language.misreading(phrase.text, PHRASE_KINDS[phrase.role], phrase.tree, lexicon) is None


def read_noun(text: str, lexicon: Lexicon, element: Element) -> DSyntS:
    """A noun phrase without a value: an X in it is only a letter."""
    tree = lexicon.language.read(text, "noun_phrase", lexicon, element.source)
    tree = tree.map(lambda node: evolve(node, category="noun") if node.category == "value" else node)
    owner = tree.child("POSS")
    is_common = owner and owner.lemma.islower() and not lexicon.language.category_of(owner.lemma)
    if owner and is_common and not (owner.features.article or owner.children):
        # Like any slot's noun, "patient's name" is written without its article.
        definite = owner.changed(owner.features._replace(article="definite"))
        return tree.changed(children=tuple((r, definite if node is owner else node) for r, node in tree.children))
    return tree
