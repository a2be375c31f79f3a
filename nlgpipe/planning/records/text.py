"""A value that is made of several of a record's values, such as "2 Blue Mugs", and where each stands in it."""

from collections.abc import Sequence
from typing import NamedTuple

from nlgpipe.grammar.records import Pattern, RecordRules

# A path, the start and end of its value, and that value, which may be a `Moment` or `Money`
InnerSpan = tuple[str, int, int, str]


class Text(NamedTuple):
    text: str
    spans: tuple[InnerSpan, ...] = ()

    @classmethod
    def of(cls, path: str, text: str) -> "Text":
        return cls(text, ((path, 0, len(text), text),))

    def then(self, separator: str, other: "Text") -> "Text":
        return Text(self.text + separator + other.text, self.spans + _moved(other, len(self.text) + len(separator)))


def filled(pattern: Pattern, **parts: Text | str) -> Text:
    """A plain string is the grammar's own words, and gets no span."""
    texts = [Text(part) if isinstance(part := parts[name], str) else part for name in pattern.names]
    text, places = pattern.wording.fill([part.text for part in texts])
    return Text(text, tuple(span for number, start, _ in places for span in _moved(texts[number], start)))


def listed(rules: RecordRules, texts: Sequence[Text], conjunction: str | None = "and") -> Text:
    """As in "a, b and c". Without a conjunction, as in "a, b, c"."""
    whole = texts[0]
    for text in texts[1:-1] if conjunction else texts[1:]:
        whole = filled(rules.patterns["details"], first=whole, next=text)
    return filled(rules.patterns[conjunction], first=whole, last=texts[-1]) if conjunction and texts[1:] else whole


def _moved(text: Text, by: int) -> tuple[InnerSpan, ...]:
    return tuple([(path, start + by, end + by, value) for path, start, end, value in text.spans])
