"""A turn's wording and values as a locale writes them."""

import re
from collections.abc import Sequence
from functools import lru_cache

from attrs import evolve

from nlgpipe.grammar.layers import Grammar
from nlgpipe.lang.locales import inherits_from, is_english, list_separators
from nlgpipe.lang.wording import Wording
from nlgpipe.output import lists
from nlgpipe.output.formats import LocalFormats
from nlgpipe.output.slots import Treatment
from nlgpipe.planning.records.text import InnerSpan
from nlgpipe.planning.text.shape import Shape

# What is in quotation marks is someone else's, and a capital inside a sentence marks a name.
_WORD = re.compile(r"“[^”]*”|(?<![\w@/_])(?:[a-z]{3,}|(?:^|(?<=[.?!] ))[A-Z][a-z]{2,})(?![\w@/_]|\.\w)")
_WORDS_KEPT = 4096


class Writer:
    """`tag` is the locale, or empty for none."""

    def __init__(self, grammar: Grammar, tag: str) -> None:
        self._tag, self._patterns = tag, grammar.records.patterns
        self.formats = LocalFormats(tag, grammar.speech.units)
        self._british = lru_cache(_WORDS_KEPT)(grammar.speech.british) if inherits_from(tag, "en-001") else None

    def wording(self, wording: Wording, shape: Shape) -> Wording:
        """With the locale's spelling and its comma before "and". A template for a locale is left as it was written."""
        if not self._tag or wording.locale:
            return wording
        parts = [self._respelled(part) if isinstance(part, str) else part for part in wording.parts]
        for gaps in lists.in_wording(wording, shape):
            parts[gaps[-1]] = self._last_gap(str(parts[gaps[-1]]), len(gaps) + 1)
        return evolve(wording, parts=tuple(parts))

    def composed(
        self, text: str, spans: Sequence[InnerSpan], treatments: Sequence[Treatment]
    ) -> tuple[str, tuple[InnerSpan, ...]]:
        """A value that is made of fields and of our words between them, and where each field now stands."""
        ends = [0, *(span[2] for span in spans)]
        gaps = [self._respelled(text[end : span[1]]) for end, span in zip(ends, spans, strict=False)]
        for entries in lists.in_value(spans) if self._tag else ():
            gaps[entries[-1]] = self._last_gap(gaps[entries[-1]], len(entries) + 1)
        whole, moved = "", []
        for gap, (path, _, _, value), treatment in zip(gaps, spans, treatments, strict=True):
            start = len(whole) + len(gap)
            whole += gap + self.formats.written(value, *treatment)
            moved.append((path, start, len(whole), value))
        return whole + self._respelled(text[ends[-1] :]), tuple(moved)

    def _last_gap(self, gap: str, size: int) -> str:
        """The grammar's " and " or " or " becomes the locale's: ", and " in en-US, " y " in Spanish."""
        for name in ("and", "or"):
            ours = "".join(part for part in self._patterns[name].wording.parts if isinstance(part, str))
            before, found, after = gap.rpartition(ours)
            if found:
                theirs = list_separators(self._tag, min(size, 3), alternatives=name == "or")[-2]
                is_own_word = is_english(self._tag) and not theirs.endswith(ours)
                return gap if is_own_word else before.removesuffix(",") + theirs + after
        return gap

    def _respelled(self, text: str) -> str:
        if not (british := self._british):
            return text

        def respell(found: re.Match[str]) -> str:
            word = found[0]
            return word if word[0] == "“" else british(word) if word.islower() else british(word.lower()).capitalize()

        return _WORD.sub(respell, text)
