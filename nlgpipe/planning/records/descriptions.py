"""A nested thing as one noun phrase: "2 Blue Mugs at $9.50 each", "a credit card (Visa, ending in 4242)"."""

import re
from collections.abc import Callable, Iterator
from functools import lru_cache

from nlgpipe.grammar.records import Pattern, RecordRules, Words
from nlgpipe.grammar.types import YES
from nlgpipe.lang.wording import realize_phrase
from nlgpipe.planning.records.selection import Entries, Leaf, Node, Thing
from nlgpipe.planning.records.text import Text, filled, listed
from nlgpipe.planning.sentence.filling import with_values
from nlgpipe.planning.text.shape import ActShape
from nlgpipe.planning.text.values import NOTHING, polarity

_AMOUNT = re.compile(r"[$£€¥₹]\d[\d,.]*|\d[\d,.]* ?(?:[$£€¥₹]|[A-Z]{3})")
# A value that reads as a modifier of its field's noun: "fixed", "16GB", "stainless steel"
_QUALITY = re.compile(r"[\w'.-]{2,20}(?: [\w'-]{1,20})?")
_MEASURED = re.compile(r"\d[\d.,]*[ -]?[^\W\d]+")


def identifying_field(rules: RecordRules, words: str, thing: Thing, noun: Words) -> str | None:
    """The field that the word list has earliest, alone or after the thing's noun: "id" or "order_id" for an order."""
    found = {}
    for field, node in thing.fields.items():
        if isinstance(node, Leaf) and node.kind in ("text", "number") and (own := rules.words_of(field)):
            bare = next((own[n:] for n in range(len(own) - 1, 0, -1) if own[:n] == noun[-n:]), own)
            if words == "numbers" and rules.has_ending("variants", noun) and rules.has("goods", own[:-1]):
                bare = own[-1:]
            if (place := rules.place_in(words, bare)) is not None:
                found[field] = place
    return min(found, key=found.__getitem__, default=None)


class Describer:
    """`read` takes a thing's noun and a field. It gives the field as an act, if a grammar words it, and its text."""

    def __init__(self, rules: RecordRules, read: Callable[[Words, str, Leaf], tuple[ActShape | None, Text]]) -> None:
        self.rules, self.read = rules, read

    def entries(self, entries: Entries, noun: Words, field: str, conjunction: str = "and") -> Text:
        """The whole of a list that is not empty."""
        return listed(self.rules, self.each(entries, noun, field), conjunction)

    def each(self, entries: Entries, noun: Words, field: str) -> list[Text]:
        """A text for each entry, and then one for the rest: "3 more". Things that read alike are counted."""
        texts: list[Text] = []
        alike: dict[str, list[tuple[Node, Text]]] = {}
        for item in entries.items:
            text = self.description(item, noun, field)
            is_countable = isinstance(item, Thing) and not identifying_field(self.rules, "quantities", item, noun)
            alike.setdefault(text.text if is_countable and _has_article(text) else item.path, []).append((item, text))
        for (item, text), *same in alike.values():
            texts.append(self.description(item, noun, field, 1 + len(same)) if same else text)
        rest = [self._filled("rest", count=Text.of(entries.path, str(entries.rest)))] if entries.rest else []
        return texts + rest

    def description(self, node: Node, noun: Words, field: str, times: int = 1) -> Text:
        if isinstance(node, Leaf):
            return self.read(noun, field, node)[1] if node.kind != "null" else self._filled("unknown", noun=_said(noun))
        if isinstance(node, Entries):
            inner = self.entries(node, noun, field) if node.items or node.rest else self._none(noun)
            return self._filled("group", entries=inner)
        fields = dict(node.fields)
        head, is_counted = self._head(noun, fields, times)
        details, after = list[Text](), []
        for name, child in fields.items():
            if phrase := self._phrase(noun, name, child, is_counted):
                after.append(phrase)
            else:
                details += self._details(noun, name, child)
        text = self._filled("detailed", thing=head, details=listed(self.rules, details, None)) if details else head
        for pattern, hole, value in after:
            text = self._filled(pattern, thing=text, **{hole: value})
        return text

    def _head(self, noun: Words, fields: dict[str, Node], times: int) -> tuple[Text, bool]:
        """The thing by its name, kind, number or noun, and whether there are several. Takes those out of `fields`."""
        rules, lexicon = self.rules, self.rules.lexicon

        def take(words: str) -> Leaf | None:
            field = identifying_field(rules, words, Thing("", fields), noun)
            if words == "kinds" and not field:
                field = next((f for f in fields if rules.words_of(f)[1:] == ("type",)), None)
            leaf = fields.get(field or "")
            if not (field and isinstance(leaf, Leaf)) or (words == "quantities" and not leaf.value.text.isdecimal()):
                return None
            text = self.read(noun, field, leaf)[1]
            if words == "kinds" and not is_kind(rules, text.text):
                return None
            del fields[field]
            return Leaf(leaf.path, leaf.kind, text)

        count, name = take("quantities"), take("names")
        count = Leaf("", "number", Text(str(times))) if times > 1 else count
        if name and not (count or rules.has_ending("goods", noun)):
            return name.value, False
        if not (name := name or take("kinds")) and not count and (number := take("numbers")):
            return self._filled("numbered", noun=_said(noun), number=number.value), False
        text = name.value if name else Text(_said(noun))
        if count and count.value.text != "1":
            plural = lexicon.plural_of_item(text.text)
            return self._filled(
                "counted", count=count.value, things=Text.of(name.path, plural) if name else plural
            ), True
        is_brand = name and text.text.islower() and not lexicon.lemmas(lexicon.head_of(text.text))
        if lexicon.takes_article(text.text) and not is_brand:
            return self._filled("one", thing=text), False
        return self._filled("counted", count=count.value, things=text) if count else text, False

    def _phrase(self, noun: Words, field: str, node: Node, is_counted: bool) -> tuple[str, str, Text] | None:
        """What follows the brackets, as a pattern, its hole and the text for it: a written modifier, or a price."""
        if not isinstance(node, Leaf) or node.kind in ("null", "boolean"):
            return None
        act, text = self.read(noun, field, node)
        if act and (modifier := _modifier(act, is_counted)):
            return "modified", "modifier", filled(modifier, **dict.fromkeys(modifier.names, text))
        words = self.rules.words_of(field)
        if not _is_figure(node):
            return None
        if self.rules.has_ending("unit-prices", words):
            return "priced-each" if is_counted else "priced", "price", text
        # "2 mugs for $9" would not say whether that is each.
        if not is_counted and words in (("price",), ("amount",)):
            return "priced" if words == ("price",) else "amounting", words[0], text
        return None

    def _details(self, noun: Words, field: str, node: Node) -> Iterator[Text]:
        rules, words = self.rules, self.rules.words_of(field)
        label = rules.noun_of(field) or field
        if isinstance(node, Entries) and not (node.items or node.rest):
            yield self._filled("has-no", noun=label)
        elif not isinstance(node, Leaf):
            own = rules.singular(words)
            inner = self.entries(node, own, field) if isinstance(node, Entries) else self.description(node, own, field)
            is_one = isinstance(node, Entries) and len(node.items) + node.rest == 1
            yield self._filled("label", noun=_said(own) if is_one and own != words else label, value=inner)
        elif node.kind == "null":
            yield self._filled("unknown", noun=label)
        elif (polar := polarity(node.value.text)) or node.value.text in NOTHING:
            yield self._polar(words, label, polar is YES)
        else:
            yield self._valued(words, label, node, self.read(noun, field, node)[1])

    def _polar(self, words: Words, label: str, holds: bool) -> Text:
        """As in "waterproof", "not available" and "no lid"."""
        has_verb = words[1:] and words[0] in ("is", "has")
        label = label.partition(" ")[1] if has_verb else label
        classes = self.rules.lexicon.lemmas(words[-1]) if words else {}
        is_noun = words[:1] == ("has",) or ("noun" in classes and "adjective" not in classes and words[0] != "is")
        return Text(label) if holds else self._filled("has-no" if is_noun else "is-not", noun=label)

    def _valued(self, words: Words, label: str, leaf: Leaf, value: Text) -> Text:
        rules, text = self.rules, value.text
        is_code = rules.has_ending("codes", words)
        if rules.has_ending("last-digits", words):
            return self._filled("ending", value=value)
        if leaf.kind == "number" and words != rules.singular(words) and text != "1" and not is_code:
            return self._filled("quality", value=value, noun=label)
        if leaf.kind == "text" and (rules.has("self-evident", words) or text.lower() in words):
            return value
        if _is_figure(leaf) or (" " not in text and (is_code or len(text) < 4) and len(text) < 40):
            return self._filled("figure", noun=label, value=value)
        is_modifier = (
            leaf.kind == "text"
            and not is_code
            and _QUALITY.fullmatch(text)
            and (text.islower() or text.isupper() or _MEASURED.fullmatch(text))
            and not rules.lexicon.language.category_of(text.partition(" ")[0])
            and not text.startswith("not ")
            and set(text.lower().split()).isdisjoint(words)
        )
        return self._filled("quality" if is_modifier else "label", noun=label, value=value)

    def _none(self, noun: Words) -> Text:
        return self._filled("has-no", noun=self.rules.lexicon.plural(_said(noun)))

    def _filled(self, pattern: str, **parts: Text | str) -> Text:
        return filled(self.rules.patterns[pattern], **parts)


def is_kind(rules: RecordRules, text: str) -> bool:
    """Whether a value can stand for its thing, as "refund" and "gift card" can and "express" cannot."""
    classes = rules.lexicon.lemmas(text.rpartition(" ")[2])
    return text.islower() and text.count(" ") < 3 and ("noun" in classes or not classes) and "adjective" not in classes


def _is_figure(leaf: Leaf) -> bool:
    return leaf.kind in ("number", "money") or bool(_AMOUNT.fullmatch(leaf.value.text))


def _has_article(text: Text) -> bool:
    """Whether a description starts with words of the grammar's, and not with a name or a number."""
    return not text.spans or text.spans[0][1] > 0


def _said(noun: Words) -> str:
    return " ".join(noun)


@lru_cache(maxsize=1024)
def _modifier(act: ActShape, is_counted: bool) -> Pattern | None:
    """The slot's first modifier that suits the class, with a hole if it says the value itself."""
    assert act.slot
    slot, kind = act.slot, act.values[0].kind
    phrases = [phrase for phrase in slot.phrases if phrase.role == "modifier" and not phrase.variant.styles]
    wanted = {kind.name, "counted"} if is_counted else {kind.name}
    fitting = [p for p in phrases if p.when & wanted] or [p for p in phrases if not p.when and not kind.plain]
    for phrase in fitting:
        if tree := with_values(phrase.tree, act, 0) if phrase.has_value else phrase.tree:
            return Pattern(realize_phrase(tree, slot.lexicon), ("value",) * phrase.has_value)
    return None
