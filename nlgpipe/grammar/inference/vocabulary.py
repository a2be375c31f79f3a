"""Names and descriptions as lists of English words."""

import re
from collections.abc import Iterable, Sequence
from itertools import pairwise

from nlgpipe.grammar.xml import Element
from nlgpipe.lang.en import closed_classes as closed
from nlgpipe.lang.en.phrases import AUXILIARIES
from nlgpipe.lang.lexicon import Lexicon

ARTICLES = ("a", "an", "the")

_NAME_WORD = re.compile(r"[A-Z]+(?![a-z])|[^\W\d_][^\W\dA-Z_]*|\d+")
_DESCRIPTION_WORD = re.compile(r"[^\W_]+(?:['-][^\W_]+)*|,")
_LONGEST = 40


class Vocabulary:
    """The lexicon, and the grammar's word lists. `_` in a list joins the words of a phrase, and `=` rewrites one."""

    def __init__(self, sections: Iterable[Element], lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        self.lists: dict[str, set[str]] = {}
        for words in (words for section in sections for words in section.all("words")):
            self.lists.setdefault(words["name"], set()).update(word.replace("_", " ") for word in words.text.split())
        self._rewrites: dict[str, dict[str, str]] = {}
        self.spellings = self.rewrites("spellings")
        self._listed = frozenset(word for words in self.lists.values() for word in words)

    def __getitem__(self, name: str) -> set[str]:
        return self.lists.get(name, set())

    def rewrites(self, name: str) -> dict[str, str]:
        if name not in self._rewrites:
            self._rewrites[name] = {old: new for old, _, new in (entry.partition("=") for entry in sorted(self[name]))}
        return self._rewrites[name]

    def of_name(self, name: str) -> list[str]:
        """`checkInDate`, `check_in_date` and `checkindate` give the same words."""
        whole = name if re.search(r"[a-z]", name) else name.lower()
        words = [w if w.isupper() and len(w) > 1 else w.lower() for w in _NAME_WORD.findall(whole)]
        parts = [part for word in words for part in self.segments(word)]
        # At the end of a name, "min" is minutes and not a minimum.
        has_unit = len(parts) > 1 and parts[-1].lower() in self.rewrites("suffixes")
        return [*self.respelled(parts[:-1]), parts[-1].lower()] if has_unit else self.respelled(parts)

    def of_description(self, text: str) -> list[str]:
        """The words of the first sentence, less its brackets and examples. Of "this/that", the first is kept."""
        units = self.rewrites("suffixes")
        text = re.sub(r"\(in ([^()]*)\)", r"in \1", text[:600].replace("’", "'").replace("#", "number"))
        text = re.sub(r"\((\w+)\)", lambda found: f"in {u}" if (u := units.get(found[1].lower())) else "", text)
        text = re.sub(r"(?<=\w)/(?=(hour|day|night|week|month|year|person)\b)", " per ", text)
        text = re.sub(r"\([^()]*\)|(?<=\w)/[\w-]+|\b(e\.g\.|i\.e\.|such as|for example).*", " ", text)
        text = re.sub(r"(?i)\b(who|what|where|when|that|there|it)'s\b", r"\1 is", text)
        text = text.replace("'ll ", " will ").replace("'re ", " are ").replace("'d ", " would ")
        text = re.split(r"[.?!;](?: |$)|: | [-–—] ", text.strip())[0]
        words = _DESCRIPTION_WORD.findall(text)[:_LONGEST]
        shouts = all(word.upper() == word for word in words)
        return self.respelled([w if w[1:] != w[1:].lower() and not shouts else w.lower() for w in words])

    def respelled(self, words: list[str]) -> list[str]:
        return [new for word in words for new in self.spellings.get(word.lower(), word).split()]

    def segments(self, word: str) -> list[str]:
        """An unknown word as the fewest known ones that it is run together from: "pricerange"."""
        if len(word) < 6 or len(word) > _LONGEST or self.knows(word):
            return [word]
        best: dict[int, list[str]] = {0: []}
        for end in range(2, len(word) + 1):
            ways = [[*best[start], word[start:end]] for start in best if self.is_segment(word[start:end])]
            if ways:
                best[end] = min(ways, key=lambda way: (len(way), -sum(map(self.is_listed, way)), -min(map(len, way))))
        found = best.get(len(word), [word])
        return found if len(found) <= 3 and any(map(self.is_listed, found)) else [word]

    def is_segment(self, word: str) -> bool:
        return self.knows(word) if len(word) > 3 else len(word) > 1 and self.is_listed(word)

    def is_listed(self, word: str) -> bool:
        listed = self.lemma(word) in self._listed or self.verb(word) in self._listed
        return listed or self.is_function_word(word) or word in self.spellings

    def knows(self, word: str) -> bool:
        parts = word.lower().removesuffix("'s").split("-")
        return all(self.lexicon.lemmas(part) or self.is_listed(part) for part in parts)

    def is_function_word(self, word: str) -> bool:
        return word in ARTICLES or word in AUXILIARIES or word in ("be", "not", "your", ",") or self.is_closed(word)

    def is_closed(self, word: str) -> bool:
        return closed.category_of(word) not in (None, "text") or word in closed.PARTICLES

    def lemma(self, word: str) -> str:
        word = word.lower().removesuffix("'s")
        return self.lexicon.singular(word) or word

    def is_noun(self, word: str) -> bool:
        """Unknown words count, as most are nouns."""
        classes = self.lexicon.lemmas(word.lower())
        return not self.is_function_word(word) and ("noun" in classes or not classes or word.endswith("ing"))

    def is_plural(self, word: str) -> bool:
        return self.lexicon.singular(word) is not None

    def is_finite_verb(self, word: str) -> bool:
        verb = self.verb(word)
        return bool(verb and self.lexicon.verb_form(verb, "third-person") == word)

    def is_span(self, noun: str) -> bool:
        """Whether it is the plural of a unit of time, and so no date: "months of warranty"."""
        return self.is_plural(noun) and self.lemma(noun) in self["time-unit"] | self["time"]

    def has_type(self, noun: str) -> bool:
        """Whether the noun is in one of the lists that tell a slot's type."""
        return any(self.lemma(noun) in self[name] for name in self["typing"])

    def verb(self, word: str) -> str | None:
        return self.lexicon.lemmas(word).get("verb")

    def is_participle(self, word: str) -> bool:
        verb = self.verb(word)
        return bool(verb and verb != word and self.lexicon.verb_form(verb, "past-participle") == word)

    def is_person(self, noun: str) -> bool:
        noun = self.lemma(noun.rpartition(" ")[2])
        return "person" in self.lexicon.above(noun, "noun") or bool(re.search(r"...(ist|ician|trician)$", noun))

    def run(self, words: Sequence[str]) -> list[str]:
        """The words of the noun phrase that these words begin with, after its article and up to its head."""
        words = words[1:] if words and (words[0] in ARTICLES or words[0] in ("this", "that", "your")) else words
        run: list[str] = []
        for index, word in enumerate(words):
            following = words[index + 1] if index + 1 < len(words) else ""
            if run and following and f"{run[-1]} {word}" in self["joined"] and self.is_noun(following):
                run[-1] += f"-{word}"
                continue
            verbal = self.is_participle(word) or (
                word.endswith("ing") and word not in self["ing-noun"] and self.verb(word)
            )
            after_head = bool(run) and self.is_noun(run[-1]) and not (following and self.is_noun(following))
            if self.is_function_word(word) or (verbal and after_head):
                break
            run.append(word)
        while run and not self.is_noun(run[-1]):
            run.pop()
        return run

    def cues(self, words: Sequence[str]) -> set[str]:
        """The words, their lemmas and their pairs."""
        parts = [part for word in words for part in word.lower().split("-")]
        lemmas = {lemma for word in parts for lemma in self.lexicon.lemmas(word).values()}
        pairs = {f"{self.verb(a) or a} {b}" for a, b in pairwise(parts)}
        return {*parts, *map(self.lemma, parts), *lemmas, *pairs, *map(" ".join, pairwise(parts))}

    def indefinite(self, words: Sequence[str]) -> str:
        """A noun phrase with "a" where it needs one."""
        bare = self.lexicon.singular(words[-1]) or self.lexicon.is_mass(words[-1]) or words[-1].endswith("ing")
        bare = bare or (len(words) > 1 and words[-1] in self["amenity"])
        return " ".join(words) if bare and words[-1] not in self["ing-count-noun"] else "a " + " ".join(words)
