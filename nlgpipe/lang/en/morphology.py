"""Inflection: a grammar's entries first, then the tables, then the regular rules."""

import re

from nlgpipe.lang.dsynts import Category
from nlgpipe.lang.en import closed_classes as closed
from nlgpipe.lang.en import tables
from nlgpipe.lang.lexicon import Degree, Lexicon, VerbForm

_VERB_COLUMNS: tuple[VerbForm, ...] = ("past", "past-participle", "present-participle", "third-person")
_BE = dict(zip(_VERB_COLUMNS, ("was", "been", "being", "is"), strict=True))
_REGULAR_ENDING = re.compile(r"(?:i?e[sd]|s|ing)$")
_LONGEST_ITEM = 200
# What follows an item's name: "Mug (large)", "Mug, blue", "Mug - blue".
_QUALIFIER = re.compile(r" ?[(\[,:|]| [-–—/] ")
# The head of "point of interest", "mother-in-law" and "passer-by" is not last.
_AFTER_HEAD = re.compile(r" (?:of|for|with|without|in|on|at|to|by|from|per) \S|-(?:in|of)-|(?<=er)-(?:by|up|on)$", re.I)


class EnglishLexicon(Lexicon):
    def pronoun_for(self, noun: str) -> str:
        entries = (self.entry(name, "noun") for name in self.above(noun, "noun"))
        return next((word.pronoun for word in entries if word and word.pronoun), "it")

    def head_of(self, noun: str) -> str:
        return _around_head(noun)[1] if " " in noun else noun

    def plural(self, noun: str) -> str:
        word = self.words.get((noun, "noun"))
        if word and ("plural" in word.forms or word.mass or word.number):
            return word.forms.get("plural", noun)
        before, head, after = _around_head(noun)
        if head != noun:
            return before + self.plural(head) + after
        if noun in closed.PREPOSITIONS or noun in closed.PARTICLES:
            return noun + "s"
        if noun.istitle():
            is_name = noun.endswith("y") and not self.lemmas(noun.lower())
            return noun + "s" if is_name else self.plural(noun.lower()).capitalize()
        if noun.isupper():
            return noun + ("es" if noun.endswith("S") else "s")
        spellings = [form for cell in tables.inflections(noun, "noun") for form in cell]
        return next((form for form in spellings if form != noun), spellings[0] if spellings else _with_s(noun))

    def countable(self, noun: str) -> str:
        word = self.entry(noun, "noun")
        if not word or not (word.mass or word.number == "plural"):
            return noun
        return f"{word.counter or 'set'} of {noun}" if word.counter or not word.mass else f"{noun} option"

    def plural_of_item(self, text: str) -> str:
        if not (found := self._countable_head(text)):
            return text
        before, head, after = found
        if head.isupper() and (head, "noun") not in self.words:
            return before + self.plural(head.lower()).upper() + after
        return before + self.plural(head) + after

    def takes_article(self, text: str) -> bool:
        return self._countable_head(text) is not None

    def _countable_head(self, text: str) -> tuple[str, str, str] | None:
        """An item's name around its head noun, if that is surely a singular that can be counted."""
        name = _QUALIFIER.split(text, maxsplit=1)[0] if len(text) <= _LONGEST_ITEM else ""
        before, head, _ = _around_head(name)
        word, first, previous = head.lower(), name.lower().partition(" ")[0], before.lower().split()[-1:]
        if not head.isalpha() or first in closed.ARTICLES or first in closed.POSSESSIVE or previous in (["and"], ["&"]):
            return None
        entry = self.entry(word, "noun")
        if entry and (entry.mass or entry.number == "plural" or {"substance", "variant"} & set(entry.classes)):
            return None
        is_acronym = head.isupper() and (head, "noun") in self.words
        halves = (word[at:] for at in range(1, len(word) - 2) if _is_joint(head, at))
        noun = word if self.lemmas(word) else next((half for half in halves if "noun" in self.lemmas(half)), "")
        is_singular = len(noun) > 2 and self.lemmas(noun).get("noun") == noun and not self.singular(noun)
        return (before, head, text[len(before) + len(head) :]) if is_acronym or is_singular else None

    def degree(self, adjective: str, degree: Degree) -> str:
        word = self.words.get((adjective, "adjective"))
        if word and degree in word.forms:
            return word.forms[degree]
        cells = tables.inflections(adjective, "adjective") or tables.inflections(adjective, "adverb")
        spellings = cells[degree == "superlative"] if cells else ()
        syllables = len(re.findall(r"[aeiouy]+", re.sub(r"(?<=[^l])e$|(?<=[aeiou]l)e$", "", adjective)))
        if spellings and (syllables == 1 or re.search(r"(y|le|ow|er|et)$", adjective)):
            return spellings[0]
        return f"{'more' if degree == 'comparative' else 'most'} {adjective}"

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
        if not found.keys() & {"noun", "verb"} and (ending := _REGULAR_ENDING.search(word)):
            stem = word[: ending.start()]
            for lemma in (stem, stem + "e", stem + "y", stem[:-1]):
                if (lemma, "noun") in self.words and word == _with_s(lemma):
                    found["noun"] = lemma
                if (lemma, "verb") in self.words and any(self.verb_form(lemma, f) == word for f in _VERB_COLUMNS):
                    found["verb"] = lemma
        return found

    def singular(self, word: str) -> str | None:
        if (entry := self.words.get((word, "noun"))) and (entry.mass or entry.number):
            return word if entry.number == "plural" else None
        before, head, after = _around_head(word)
        if head != word and " " not in word and not self.lemmas(word):
            is_particle = head.endswith("s") and (head[:-1] in closed.PREPOSITIONS or head[:-1] in closed.PARTICLES)
            return (noun := head[:-1] if is_particle else self.singular(head)) and before + noun + after
        if acronym := re.fullmatch(r"([A-Z][A-Z\d]*S)es|([A-Z][A-Z\d]+)s", word):
            return acronym[1] or acronym[2]
        known = self.lemmas(word)
        guess = (
            re.sub(r"(?<=[cs]h)es$|(?<=ss)es$|(?<=x)es$|s$", "", word)
            if re.search(r"[a-zA-Z]{2}[^sui]s$", word)
            else None
        )
        lemma = known.get("noun") if known else guess
        return lemma if lemma and lemma != word and self.plural(lemma) == word else None


def _around_head(noun: str) -> tuple[str, str, str]:
    """("main ", "point", " of contact") for "main point of contact"."""
    end = next((found.start() for found in _AFTER_HEAD.finditer(noun) if _follows_head(found)), len(noun))
    start = max(noun.rfind(" ", 0, end), noun.rfind("-", 0, end)) + 1
    return noun[:start], noun[start:end], noun[end:]


def _follows_head(link: re.Match[str]) -> bool:
    """Not so the prepositions of "check in date", "power-up", "all-in-one" and "point-of-sale terminal"."""
    word = link.string[: link.start()].rpartition(" ")[2].lower()
    classes = tables.lemmas(word)
    if link[0][0] == "-" and (" " in link.string[link.start() :] or "noun" not in classes or closed.category_of(word)):
        return False
    return bool(re.match(r" (of|for|with|without) |-(in|of)-", link[0], re.I)) or "verb" not in classes


def _is_joint(word: str, at: int) -> bool:
    """Whether a second word may start here, as in "smartwatch" and "MacBook"."""
    return (word[at - 1].islower() and word[at].isupper()) or (at > 2 and bool(tables.lemmas(word[:at].lower())))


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
