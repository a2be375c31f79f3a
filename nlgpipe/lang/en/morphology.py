"""Inflection: a grammar's entries first, then the tables, then the regular rules."""

import re

from nlgpipe.lang.dsynts import Category
from nlgpipe.lang.en import tables
from nlgpipe.lang.lexicon import Lexicon, VerbForm

_VERB_COLUMNS: tuple[VerbForm, ...] = ("past", "past-participle", "present-participle", "third-person")
_BE = dict(zip(_VERB_COLUMNS, ("was", "been", "being", "is"), strict=True))


class EnglishLexicon(Lexicon):
    def pronoun_for(self, noun: str) -> str:
        entries = (self.entry(name, "noun") for name in self.above(noun, "noun"))
        return next((word.pronoun for word in entries if word and word.pronoun), "it")

    def plural(self, noun: str) -> str:
        if (word := self.words.get((noun, "noun"))) and "plural" in word.forms:
            return word.forms["plural"]
        before, space, head = noun.rpartition(" ")
        if space:
            return f"{before} {self.plural(head)}"
        if self.is_mass(noun):
            return noun
        spellings = [form for cell in tables.inflections(noun, "noun") for form in cell]
        return next((form for form in spellings if form != noun), spellings[0] if spellings else _with_s(noun))

    def verb_form(self, verb: str, form: VerbForm) -> str:
        head, space, particle = verb.partition(" ")
        word = self.words.get((head, "verb"))
        if word and form in word.forms:
            return word.forms[form] + space + particle
        if head == "be":
            return _BE[form] + space + particle
        cells = dict(zip(_VERB_COLUMNS, tables.inflections(head, "verb"), strict=False))
        spellings = cells.get(form) or (cells.get("past") if form == "past-participle" else None)
        return (spellings[0] if spellings else _regular(head, form)) + space + particle

    def lemmas(self, word: str) -> dict[Category, str]:
        found = dict(tables.lemmas(word))
        for category in ("verb", "noun", "adjective", "adverb"):
            if (word, category) in self.words:
                found[category] = word
        found |= {entry.category: entry.lemma for entry in self._irregular.get(word, ())}
        if not found.keys() & {"noun", "verb"} and word.endswith("s"):
            found |= {c: word[:-1] for c in ("noun", "verb") if (word[:-1], c) in self.words}
        return found

    def singular(self, word: str) -> str | None:
        known = self.lemmas(word)
        lemma = known.get("noun") if known else word[:-1] if re.search(r"[a-z]{2}[^sui]s$", word) else None
        return lemma if lemma and lemma != word and self.plural(lemma) == word else None


def _with_s(word: str) -> str:
    if re.search(r"(s|x|z|ch|sh)$", word):
        return word + "es"
    return word[:-1] + "ies" if re.search(r"[^aeiou]y$", word) else word + "s"


def _regular(verb: str, form: VerbForm) -> str:
    if form == "third-person":
        return _with_s(verb)
    if re.fullmatch(r"[^aeiou]*[aeiou][^aeiouwxy]", verb):
        verb += verb[-1]
    if form == "present-participle":
        return re.sub(r"(?<=[^e])e$", "", verb) + "ing"
    return re.sub(r"(?<=[^aeiou])y$", "i", verb).removesuffix("e") + "ed"
