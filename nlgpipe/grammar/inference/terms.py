"""The words of programs: a vocabulary that also knows their abbreviations, acronyms and units."""

import re
from collections.abc import Sequence
from itertools import takewhile

from nlgpipe.grammar.inference.vocabulary import Vocabulary

_NOTE = re.compile(r"^\W*(?:(?i:optional|required|deprecated)\b\W+)*")
_ASIDE = re.compile(
    r",? (?:e\.g\.|i\.e\.|such as|for example|like |formatted|in (?:the )?format|in [\w -]{1,12} format|defaults?\b"
    r"|must be|should be|if not|if any|one of).*|, .*",
    re.IGNORECASE,
)
_LONGEST_DESCRIPTION = 600


class Terms(Vocabulary):
    def in_name(self, name: str, description: str = "") -> list[str]:
        """`repo_url` gives "repository", "URL". An unknown word is spelled as the description has it."""
        if name.lower() in self["technical"] | self["acronyms"] or name.lower() in self.rewrites("abbreviations"):
            return self._expanded([name.lower()], description)
        words = self._joined(self.of_name(re.sub(r"(?<=[A-Z]{2})s(?![a-z])", "S", name)), description)
        return self._expanded(words, description)

    def _joined(self, words: list[str], description: str) -> list[str]:
        """Two words are one in "check-in date", and where the description has them so, as "CycloneDX"."""
        found: list[str] = []
        for index, word in enumerate(words):
            last = found[-1] if found else ""
            brand = last and re.search(
                rf"\b(?=[A-Z]\w*[a-z][A-Z])(?i:{re.escape(last + word)})\b", description[:_LONGEST_DESCRIPTION]
            )
            if brand and not (self.lexicon.lemmas(last) and self.lexicon.lemmas(word)):
                found[-1] = brand[0]
            elif f"{last} {word}" in self["joined"] and words[-1] in ("date", "time") and words[index + 1 :]:
                found[-1] += f"-{word}"
            else:
                found.append(word)
        return found

    def with_one_verb(self, words: list[str]) -> list[str]:
        """With one verb for two at the start that mean one thing: "set or update", "create or update"."""
        if words[1:2] != ["or"] or not words[2:]:
            return words
        verbs = {self.verb(words[0]), self.verb(words[2])}
        if verbs <= self["revising"]:
            return [words[0], *words[3:]]
        pair = " or ".join(sorted(map(str, verbs)))
        return [one, *words[3:]] if (one := self.rewrites("verb-spellings").get(pair)) else words

    def of_description(self, text: str) -> list[str]:
        text = first_sentence(text)
        return self._expanded(super().of_description(text), text)

    def _expanded(self, words: list[str], description: str) -> list[str]:
        found: list[str] = []
        for word in words:
            lower = word.lower()
            if lower in self["acronyms"]:
                found.append(word.upper())
            elif lower in self.rewrites("abbreviations") and (len(word) > 1 or len(words) == 1):
                found += self.rewrites("abbreviations")[lower].split()
            elif self.knows(word):
                found.append(word)
            else:
                spelled = re.search(rf"(?<=[ (]){re.escape(word)}\b", description[:_LONGEST_DESCRIPTION], re.IGNORECASE)
                found.append(spelled[0] if spelled else word)
        return found

    def segments(self, word: str, description: Sequence[str] = ()) -> list[str]:
        """Short parts are too often chance: "oncall" is no "on call"."""
        parts = super().segments(word, description)
        return [word] if any(map(self.is_function_word, parts)) else parts

    def run(self, words: Sequence[str]) -> list[str]:
        return super().run(list(takewhile(lambda word: word not in self["phrase-ends"], words)))

    def is_noun(self, word: str) -> bool:
        return super().is_noun(word) or word.removesuffix("s") in self["tool-verbs-or-nouns"] | self["technical"]

    def knows(self, word: str) -> bool:
        one = word.removesuffix("s")
        return super().knows(word) or one in self["tool-verbs-or-nouns"] or (len(one) > 5 and super().knows(one))

    def is_nominal(self, words: Sequence[str]) -> bool:
        """Whether the words make an English noun phrase. One with a capital is taken for a name or an acronym."""
        if not words or any(self.is_function_word(word) and word not in ("of", "per", "and") for word in words):
            return False
        known = all(word != word.lower() or (len(word) > 1 and self.knows(word)) or word.isdecimal() for word in words)
        return known and self.is_noun(words[-1]) and not self.is_function_word(words[0]) and not words[0].isdecimal()

    def is_tool_verb(self, word: str) -> bool:
        return word in self["tool-verbs"] or word in self["tool-verbs-or-nouns"]

    def is_countable(self, noun: str) -> bool:
        is_gerund = noun.endswith("ing") and noun not in self["ing-count-noun"]
        return not (is_gerund or noun in self["mass"] or self.lexicon.is_mass(noun) or noun in self["bare-objects"])

    def is_plural(self, word: str) -> bool:
        is_listed = word.endswith("s") and word[:-1] in self["tool-verbs-or-nouns"] | self["technical"]
        return super().is_plural(word) or is_listed or bool(re.fullmatch(r"[A-Z]{2,}s", word))

    def singular(self, words: Sequence[str]) -> tuple[str, ...]:
        if not (words and self.is_plural(words[-1])):
            return tuple(words)
        return (*words[:-1], self.lexicon.singular(words[-1]) or words[-1][:-1])

    def plural(self, words: Sequence[str]) -> tuple[str, ...]:
        is_plural = self.is_plural(words[-1]) or words[-1].endswith(("ics", "als"))
        return tuple(words) if is_plural else (*words[:-1], self.lexicon.plural(words[-1]))

    def unit_in(self, description: str) -> str:
        """The unit or currency that a description gives for certain: "seconds" for "The wait, in seconds"."""
        spellings = {unit.lower(): unit for unit in self["units"]} | self.rewrites("unit-spellings")
        spellings |= self.rewrites("currency-codes")
        units = "|".join(sorted(map(re.escape, spellings), key=len, reverse=True))
        pattern = rf"(?:\bin |\()({units})\b(?! ?(?:or\b|since|from|per\b|/|, (?:or |{units})))"
        found = re.search(pattern, first_sentence(description).lower())
        return spellings[found[1]] if found else ""


def first_sentence(description: str) -> str:
    """Without its markup, and a note such as "Optional." before it."""
    text = re.sub(r"<[^<>]*>|[`*]|\]\([^()]*\)|\[", "", description[:_LONGEST_DESCRIPTION])
    text = _NOTE.sub("", text)
    return " ".join(re.split(r"(?<!\be\.g)(?<!\bi\.e)(?<!\b[A-Z])\.(?:\s|$)|\n\s*\n|\n\s*(?=[-A-Z:])", text)[0].split())


def short_description(description: str) -> str:
    """What a paragraph says that the thing is, without its examples, formats and defaults."""
    return _ASIDE.sub("", re.sub(r" ?\([^()]*\)", "", first_sentence(description)))
